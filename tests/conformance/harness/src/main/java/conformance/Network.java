package conformance;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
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

/** Loopback proxies in front of the brokers, which can silently drop or delay the traffic of chosen client ids. */
final class Network {
    enum Cut { EVERYTHING, COORDINATOR }

    private static final Set<ApiKeys> FOR_COORDINATOR = EnumSet.of(
            ApiKeys.JOIN_GROUP, ApiKeys.SYNC_GROUP, ApiKeys.HEARTBEAT, ApiKeys.LEAVE_GROUP, ApiKeys.OFFSET_COMMIT,
            ApiKeys.OFFSET_FETCH, ApiKeys.CONSUMER_GROUP_HEARTBEAT);

    /** Catches the next such message. Without a delay, it is dropped. */
    record Trap(String clientId, String api, boolean response, Duration delay) { }

    private interface Loop {
        void run() throws IOException, InterruptedException;
    }

    private final class Connection {
        private final Socket client;
        private final Socket broker;
        private volatile String clientId = "";
        /** A consumer keeps a connection for its coordinator alone. */
        private volatile boolean toCoordinator;
        /** Nothing can follow a frame that was lost, as on any TCP stream. */
        private volatile boolean broken;
        /** The APIs of the requests that await their answers, by correlation id. */
        private final Map<Integer, ApiKeys> asked = new ConcurrentHashMap<>();

        Connection(Socket client, Socket broker) {
            this.client = client;
            this.broker = broker;
        }

        void pump(Socket from, Socket to) throws IOException, InterruptedException {
            boolean blocked = false;
            try (from; to) {
                to.setTcpNoDelay(true);
                DataInputStream input = new DataInputStream(new BufferedInputStream(from.getInputStream()));
                while (true) {
                    byte[] frame = input.readNBytes(input.readInt());
                    ApiKeys api = from == client ? readRequest(frame) : asked.remove(ByteBuffer.wrap(frame).getInt());
                    Trap trap = blocked ? null : takeTrap(clientId, api, from == broker);
                    if (trap != null && trap.delay() != null) {
                        Thread.sleep(trap.delay().toMillis());
                    }
                    blocked |= trap != null && trap.delay() == null;
                    if (passes() && !blocked) {
                        to.getOutputStream().write(
                                ByteBuffer.allocate(4 + frame.length).putInt(frame.length).put(frame).array());
                    }
                }
            }
        }

        private ApiKeys readRequest(byte[] frame) {
            RequestHeader header = RequestHeader.parse(ByteBuffer.wrap(frame));
            clientId = header.clientId();
            toCoordinator |= FOR_COORDINATOR.contains(header.apiKey());
            asked.put(header.correlationId(), header.apiKey());
            return header.apiKey();
        }

        private synchronized boolean passes() {
            Cut cut = cuts.get(clientId);
            broken |= cut == Cut.EVERYTHING || cut == Cut.COORDINATOR && toCoordinator;
            return !broken;
        }
    }

    private final Map<String, Cut> cuts = new ConcurrentHashMap<>();
    private final List<Trap> traps = new ArrayList<>();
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

    synchronized void set(Trap trap) {
        traps.add(trap);
    }

    private synchronized Trap takeTrap(String clientId, ApiKeys api, boolean response) {
        Trap found = traps.stream().filter(trap -> trap.clientId().equals(clientId) && trap.api().equals(api.name)
                && trap.response() == response).findFirst().orElse(null);
        traps.remove(found);
        return found;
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
            } catch (IOException | InterruptedException closed) {
                // One side has closed its socket, which is how every connection ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
