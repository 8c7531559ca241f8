package conformance;

import java.io.IOException;
import java.io.Writer;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.common.Uuid;

/** The processes of a KRaft cluster on loopback. Broker 1 is also the controller, unless it is to be killed. */
final class Brokers {
    static final String LOOPBACK = "127.0.0.1";

    /** The id of a node that is only the controller. */
    private static final int LONE_CONTROLLER = 0;

    private final int controllerId;
    private final Scenario scenario;
    private final Path folder;
    private final Journal journal;
    private final String clusterId = Uuid.randomUuid().toString();
    /** The controller's port, each broker's at the index of its id, and then those of their proxies. */
    private final List<Integer> ports;
    private final Map<Integer, Child> processes = new HashMap<>();
    private final Network network = new Network();

    Brokers(Scenario scenario, Path folder, Journal journal) throws IOException {
        this.scenario = scenario;
        this.folder = folder;
        this.journal = journal;
        ports = freePorts(2 * scenario.brokers() + 1);
        controllerId = scenario.killsBroker(1) ? LONE_CONTROLLER : 1;
        if (controllerId == LONE_CONTROLLER) {
            start(LONE_CONTROLLER);
        }
        for (int id = 1; id <= scenario.brokers(); id++) {
            if (advertisedPort(id) != ports.get(id)) {
                network.forward(advertisedPort(id), ports.get(id));
            }
            start(id);
        }
    }

    String bootstrap() {
        return IntStream.rangeClosed(1, scenario.brokers()).mapToObj(id -> LOOPBACK + ":" + advertisedPort(id))
                .collect(Collectors.joining(","));
    }

    Network network() {
        return network;
    }

    boolean allAlive() {
        return processes.values().stream().allMatch(Child::isAlive);
    }

    void start(int id) throws IOException {
        Path file = folder.resolve("broker-" + id + ".properties");
        try (Writer writer = Files.newBufferedWriter(file)) {
            config(id).store(writer, null);
        }
        processes.put(id, new Child(Cast.broker(folder, List.of(file.toString(), clusterId)),
                line -> journal.brokerSaid(id, line)));
    }

    void kill(int id) throws InterruptedException {
        processes.remove(id).kill();
    }

    /** Clients go through a proxy only in a scenario that disturbs their traffic. */
    private int advertisedPort(int id) {
        return ports.get(scenario.disturbsNetwork() ? scenario.brokers() + id : id);
    }

    private Properties config(int id) {
        String listener = "PLAINTEXT://" + LOOPBACK + ":" + ports.get(id);
        String controller = LOOPBACK + ":" + ports.get(0);
        Properties config = new Properties();
        config.putAll(scenario.brokerConfig());
        config.putAll(Map.of(
                "node.id", String.valueOf(id),
                "process.roles", id == controllerId ? "broker,controller" : "broker",
                "listeners", id == controllerId ? listener + ",CONTROLLER://" + controller : listener,
                "advertised.listeners", "PLAINTEXT://" + LOOPBACK + ":" + advertisedPort(id),
                "controller.listener.names", "CONTROLLER",
                "controller.quorum.voters", controllerId + "@" + controller,
                "log.dirs", folder.resolve("broker-" + id).toString(),
                "offsets.topic.replication.factor", "1",
                "auto.create.topics.enable", "false",
                "log.cleaner.dedupe.buffer.size", "2097152"));
        config.putAll(Map.of(
                "share.coordinator.state.topic.num.partitions", "1",
                "share.coordinator.state.topic.min.isr", "1",
                "share.coordinator.state.topic.replication.factor",
                String.valueOf(scenario.count("kill-broker") > 0 ? scenario.brokers() : 1)));
        if (id == LONE_CONTROLLER) {
            config.putAll(Map.of("process.roles", "controller", "listeners", "CONTROLLER://" + controller));
            config.remove("advertised.listeners");
        }
        // Retention is otherwise not checked in a broker's first 30 s.
        config.put("log.initial.task.delay.ms", "0");
        if (scenario.count("kill-broker") > 0) {
            // A broker's session runs from its last heartbeat, which this keeps close to the kill.
            config.put("broker.heartbeat.interval.ms", "200");
        }
        return Cast.oldBroker() ? onZooKeeper(config, listener, controller) : config;
    }

    /** ZooKeeper takes the controller's port, so there can be only one broker. */
    private static Properties onZooKeeper(Properties config, String listener, String controller) {
        config.keySet().removeAll(
                List.of("node.id", "process.roles", "controller.listener.names", "controller.quorum.voters"));
        config.putAll(Map.of("broker.id", "1", "listeners", listener, "zookeeper.connect", controller,
                "zookeeper.connection.timeout.ms", "60000"));
        return config;
    }

    private static List<Integer> freePorts(int count) throws IOException {
        // Below the range that the system hands to outgoing connections, which could take a port first.
        Random random = new Random();
        List<Integer> ports = new ArrayList<>();
        while (ports.size() < count) {
            int port = random.nextInt(20_000, 30_000);
            if (!ports.contains(port) && isFree(port)) {
                ports.add(port);
            }
        }
        return ports;
    }

    private static boolean isFree(int port) throws IOException {
        try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getByName(LOOPBACK))) {
            return probe.isBound();
        } catch (BindException e) {
            return false;
        }
    }
}
