package conformance;

import java.io.IOException;
import java.io.Writer;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** A real KRaft cluster on loopback, holding a scenario's topics and committed offsets. */
final class Cluster implements AutoCloseable {
    static final String WARM_UP_TOPIC = "warm-up";

    private static final String LOOPBACK = "127.0.0.1";

    private final Scenario scenario;
    /** The controller's port, then each broker's at the index of its id. */
    private final List<Integer> ports;
    private final List<Jvm> brokers = new ArrayList<>();
    private final Admin admin;

    Cluster(Scenario scenario, Path folder, Journal journal) throws IOException {
        this.scenario = scenario;
        ports = freePorts(scenario.brokers() + 1);
        String clusterId = Uuid.randomUuid().toString();
        for (int id = 1; id <= scenario.brokers(); id++) {
            Path file = folder.resolve("broker-" + id + ".properties");
            try (Writer writer = Files.newBufferedWriter(file)) {
                brokerConfig(id, folder).store(writer, null);
            }
            brokers.add(new Jvm(folder, BrokerMain.class, List.of(file.toString(), clusterId), journal::brokerSaid));
        }
        admin = Admin.create(Map.of("bootstrap.servers", bootstrap(), "default.api.timeout.ms", 120_000));
    }

    static TopicPartition partition(String name) {
        int dash = name.lastIndexOf('-');
        return new TopicPartition(name.substring(0, dash), Integer.parseInt(name.substring(dash + 1)));
    }

    String bootstrap() {
        return LOOPBACK + ":" + ports.get(1);
    }

    /** Returns once every partition has a leader and every group's coordinator answers. */
    void createTopicsAndOffsets() throws InterruptedException, ExecutionException {
        awaitBrokers();
        int offsetsPartitions =
                Integer.parseInt(scenario.brokerConfig().getOrDefault("offsets.topic.num.partitions", "50"));
        List<NewTopic> topics = new ArrayList<>(List.of(
                placed(WARM_UP_TOPIC, 1, 0),
                placed("__consumer_offsets", offsetsPartitions, 0).configs(Map.of("cleanup.policy", "compact"))));
        for (Scenario.Topic topic : scenario.topics()) {
            int first = scenario.topics().indexOf(topic);
            topics.add(placed(topic.name(), topic.partitions(), first).configs(topic.config()));
        }
        admin.createTopics(topics).all().get();
        // A broker takes up new partitions a moment after the controller has created them.
        while (!answers()) {
            Thread.sleep(100);
        }
        for (Scenario.Group group : scenario.groups()) {
            Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
            group.committed().forEach(
                    (name, offset) -> offsets.put(partition(name), new OffsetAndMetadata(Long.parseLong(offset))));
            if (!offsets.isEmpty()) {
                admin.alterConsumerGroupOffsets(group.id(), offsets).all().get();
            }
            committed(group.id());
        }
    }

    /** The log-end offset of every partition of the scenario, in the scenario's order. */
    Map<String, Long> logEnds() throws InterruptedException, ExecutionException {
        Map<TopicPartition, OffsetSpec> request = new LinkedHashMap<>();
        for (Scenario.Topic topic : scenario.topics()) {
            for (int partition = 0; partition < topic.partitions(); partition++) {
                request.put(new TopicPartition(topic.name(), partition), OffsetSpec.latest());
            }
        }
        var answers = admin.listOffsets(request).all().get();
        Map<String, Long> ends = new LinkedHashMap<>();
        request.keySet().forEach(partition -> ends.put(partition.toString(), answers.get(partition).offset()));
        return ends;
    }

    Map<String, Long> committed(String group) throws InterruptedException, ExecutionException {
        Map<String, Long> offsets = new TreeMap<>();
        admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get()
                .forEach((partition, offset) -> offsets.put(partition.toString(), offset.offset()));
        return offsets;
    }

    int coordinator(String group) throws InterruptedException, ExecutionException {
        return admin.describeConsumerGroups(List.of(group)).all().get().get(group).coordinator().id();
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private void awaitBrokers() throws InterruptedException, ExecutionException {
        var nodes = admin.describeCluster().nodes();
        while (!nodes.isDone() || nodes.get().size() < brokers.size()) {
            if (!brokers.stream().allMatch(Jvm::isAlive)) {
                throw new IllegalStateException("a broker did not start");
            }
            if (nodes.isDone()) {
                nodes = admin.describeCluster().nodes();
            }
            Thread.sleep(100);
        }
    }

    private boolean answers() throws InterruptedException, ExecutionException {
        try {
            logEnds();
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return false;
            }
            throw e;
        }
    }

    /** Kafka would start its round of the brokers at a random one; this starts where the model does. */
    private NewTopic placed(String name, int partitions, int first) {
        Map<Integer, List<Integer>> replicas = new HashMap<>();
        for (int partition = 0; partition < partitions; partition++) {
            replicas.put(partition, List.of((first + partition) % scenario.brokers() + 1));
        }
        return new NewTopic(name, replicas);
    }

    private Properties brokerConfig(int id, Path folder) {
        String listener = "PLAINTEXT://" + LOOPBACK + ":" + ports.get(id);
        String controller = LOOPBACK + ":" + ports.get(0);
        Properties config = new Properties();
        config.putAll(scenario.brokerConfig());
        config.putAll(Map.of(
                "node.id", String.valueOf(id),
                "process.roles", id == 1 ? "broker,controller" : "broker",
                "listeners", id == 1 ? listener + ",CONTROLLER://" + controller : listener,
                "advertised.listeners", listener,
                "controller.listener.names", "CONTROLLER",
                "controller.quorum.voters", "1@" + controller,
                "log.dirs", folder.resolve("broker-" + id).toString(),
                "offsets.topic.replication.factor", "1",
                "auto.create.topics.enable", "false",
                "log.cleaner.dedupe.buffer.size", "2097152"));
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
