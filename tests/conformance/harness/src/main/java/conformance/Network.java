package conformance;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.utils.Utils;

/** Loopback proxies in front of the brokers, which can silently drop the traffic of chosen client ids. */
final class Network {
    enum Cut { EVERYTHING, COORDINATOR }

    private static final Set<ApiKeys> FOR_COORDINATOR = EnumSet.of(
            ApiKeys.JOIN_GROUP, ApiKeys.SYNC_GROUP, ApiKeys.HEARTBEAT, ApiKeys.LEAVE_GROUP, ApiKeys.OFFSET_COMMIT,
            ApiKeys.OFFSET_FETCH, ApiKeys.CONSUMER_GROUP_HEARTBEAT);

    private interface Loop {
        void run() throws IOException;
    }

    private final class Connection {
        private final Socket client;
        private final Socket broker;
        private volatile String clientId = "";
        /** A consumer keeps a connection for its coordinator alone. */
        private volatile boolean toCoordinator;
        /** Nothing can follow a frame that was lost, as on any TCP stream. */
        private volatile boolean broken;

        Connection(Socket client, Socket broker) {
            this.client = client;
            this.broker = broker;
        }

        void pump(Socket from, Socket to) throws IOException {
            try (from; to) {
                to.setTcpNoDelay(true);
                DataInputStream input = new DataInputStream(new BufferedInputStream(from.getInputStream()));
                while (true) {
                    byte[] frame = input.readNBytes(input.readInt());
                    if (from == client) {
                        RequestHeader header = RequestHeader.parse(ByteBuffer.wrap(frame));
                        clientId = header.clientId();
                        toCoordinator |= FOR_COORDINATOR.contains(header.apiKey());
                    }
                    if (passes()) {
                        to.getOutputStream().write(
                                ByteBuffer.allocate(4 + frame.length).putInt(frame.length).put(frame).array());
                    }
                }
            }
        }

        private synchronized boolean passes() {
            Cut cut = cuts.get(clientId);
            broken |= cut == Cut.EVERYTHING || cut == Cut.COORDINATOR && toCoordinator;
            return !broken;
        }
    }

    private final Map<String, Cut> cuts = new ConcurrentHashMap<>();
    private final List<Connection> connections = new CopyOnWriteArrayList<>();

    /** Passes whatever arrives at one loopback port on to another, for as long as the harness runs. */
    void forward(int port, int brokerPort) throws IOException {
        InetAddress loopback = InetAddress.getByName(Brokers.LOOPBACK);
        ServerSocket server = new ServerSocket(port, 50, loopback);
        inBackground(() -> {
            while (true) {
                Socket client = server.accept();
                inBackground(() -> {
                    try (client) {
                        Connection connection = new Connection(client, new Socket(loopback, brokerPort));
                        connections.add(connection);
                        inBackground(() -> connection.pump(connection.broker, client));
                        connection.pump(client, connection.broker);
                    }
                });
            }
        });
    }

    void disconnect(Collection<String> clientIds, Cut cut) {
        clientIds.forEach(id -> cuts.put(id, cut));
    }

    /** Also resets the connections that lost something, so that their client notices at once. */
    void reconnect(Collection<String> clientIds) {
        cuts.keySet().removeAll(clientIds);
        connections.stream().filter(connection -> connection.broken && clientIds.contains(connection.clientId))
                .forEach(connection -> Utils.closeQuietly(connection.client, "a broken connection"));
    }

    private static void inBackground(Loop loop) {
        Thread thread = new Thread(() -> {
            try {
                loop.run();
            } catch (IOException closed) {
                // One side has closed its socket, which is how every connection ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
