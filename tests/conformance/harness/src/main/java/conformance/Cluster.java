package conformance;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsResult;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.SharePartitionOffsetInfo;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.coordinator.group.GroupConfig;

/** A real KRaft cluster on loopback, holding a scenario's topics and committed offsets. */
final class Cluster implements AutoCloseable {
    static final String WARM_UP_TOPIC = "warm-up";

    private final Scenario scenario;
    private final Brokers brokers;
    private final Journal journal;
    private final Admin admin;
    /** Each topic's partition count, in the scenario's order. */
    private final Map<String, Integer> partitions = new LinkedHashMap<>();
    private final Map<String, Long> deleted = new HashMap<>();

    Cluster(Scenario scenario, Path folder, Journal journal) throws IOException {
        this.scenario = scenario;
        this.journal = journal;
        scenario.topics().forEach(topic -> partitions.put(topic.name(), topic.partitions()));
        brokers = new Brokers(scenario, folder, journal);
        admin = Admin.create(Map.of("bootstrap.servers", bootstrap(), "default.api.timeout.ms", 120_000));
    }

    static TopicPartition partition(String name) {
        int dash = name.lastIndexOf('-');
        return new TopicPartition(name.substring(0, dash), Integer.parseInt(name.substring(dash + 1)));
    }

    String bootstrap() {
        return brokers.bootstrap();
    }

    Brokers brokers() {
        return brokers;
    }

    /** Returns once every partition has a leader and every group's coordinator answers. */
    void createTopicsAndOffsets() throws InterruptedException, ExecutionException {
        awaitBrokers();
        int offsetsPartitions =
                Integer.parseInt(scenario.brokerConfig().getOrDefault("offsets.topic.num.partitions", "50"));
        NewTopic offsetsTopic = placed("__consumer_offsets", offsetsPartitions, 0);
        if ("1".equals(scenario.brokerConfig().get("offsets.topic.replication.factor"))) {
            Map<Integer, List<Integer>> leaders = new HashMap<>(offsetsTopic.replicasAssignments());
            leaders.replaceAll((partition, replicas) -> replicas.subList(0, 1));
            offsetsTopic = new NewTopic(offsetsTopic.name(), leaders);
        }
        List<NewTopic> topics = new ArrayList<>(List.of(
                placed(WARM_UP_TOPIC, 1, 0), offsetsTopic.configs(Map.of("cleanup.policy", "compact"))));
        for (Scenario.Topic topic : scenario.topics()) {
            int first = scenario.topics().indexOf(topic);
            topics.add(placed(topic.name(), topic.partitions(), first).configs(topic.config()));
        }
        CreateTopicsResult created = admin.createTopics(topics);
        created.all().get();
        for (String topic : partitions.keySet()) {
            journal.nameTopic(created.topicId(topic).get().toString(), topic);
        }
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
            admin.listConsumerGroupOffsets(group.id()).all().get();
            configureGroup(group.id(), group.settings().config());
        }
    }

    /** Gives a group those of these settings that are its own, as kafka-configs would. */
    void configureGroup(String group, Fields config) throws InterruptedException, ExecutionException {
        configureGroup(admin, group, config);
    }

    static void configureGroup(Admin admin, String group, Fields config)
            throws InterruptedException, ExecutionException {
        List<AlterConfigOp> changes = config.asText().entrySet().stream()
                .filter(entry -> GroupConfig.CONFIG_DEF.names().contains(entry.getKey()))
                .map(entry -> new AlterConfigOp(
                        new ConfigEntry(entry.getKey(), entry.getValue()), AlterConfigOp.OpType.SET))
                .toList();
        if (!changes.isEmpty()) {
            admin.incrementalAlterConfigs(Map.of(new ConfigResource(ConfigResource.Type.GROUP, group), changes))
                    .all().get();
        }
    }

    void addTopic(String topic, int count) throws InterruptedException, ExecutionException {
        CreateTopicsResult created = admin.createTopics(List.of(placed(topic, count, partitions.size())));
        journal.nameTopic(created.topicId(topic).get().toString(), topic);
        partitions.put(topic, count);
    }

    void deleteTopic(String topic) throws InterruptedException, ExecutionException {
        offsets(OffsetSpec.latest()).forEach((partition, end) -> {
            if (partition(partition).topic().equals(topic)) {
                deleted.put(partition, end);
            }
        });
        partitions.put(topic, 0);
        admin.deleteTopics(List.of(topic)).all().get();
    }

    /** Where the partitions of deleted topics ended. */
    Map<String, Long> deleted() {
        return deleted;
    }

    Entry administer(Scenario.Action action) throws InterruptedException, ExecutionException {
        return Administrator.perform(admin, action, scenario.isShareGroup(action.arguments().text("group")),
                offsets(OffsetSpec.latest()).keySet());
    }

    /** Tells the ledger which records Kafka has written to this dead-letter topic of a share group. */
    void readDeadLetters(String topic, Ledger ledger) {
        try (var reader = new KafkaConsumer<>(Map.of("bootstrap.servers", bootstrap(), "auto.offset.reset", "earliest"),
                new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            reader.assign(IntStream.range(0, partitions.get(topic))
                    .mapToObj(partition -> new TopicPartition(topic, partition)).toList());
            reader.poll(Duration.ofSeconds(1)).forEach(letter -> {
                Function<String, String> header = name -> new String(
                        letter.headers().lastHeader("__dlq.errors." + name).value(), StandardCharsets.UTF_8);
                ledger.deadLettered(header.apply("topic") + "-" + header.apply("partition"),
                        Integer.parseInt(header.apply("offset")));
            });
        }
    }

    void addPartitions(String topic, int total) throws InterruptedException, ExecutionException {
        int first = List.copyOf(partitions.keySet()).indexOf(topic);
        List<List<Integer>> added = IntStream.range(partitions.put(topic, total), total)
                .mapToObj(partition -> replicas(first + partition)).toList();
        admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(total, added))).all().get();
    }

    /** The first or the log-end offset of every partition of the scenario, in the scenario's order. */
    Map<String, Long> offsets(OffsetSpec which) throws InterruptedException, ExecutionException {
        Map<TopicPartition, OffsetSpec> request = new LinkedHashMap<>();
        partitions.forEach((topic, count) -> IntStream.range(0, count)
                .forEach(partition -> request.put(new TopicPartition(topic, partition), which)));
        var answers = admin.listOffsets(request).all().get();
        Map<String, Long> ends = new LinkedHashMap<>();
        request.keySet().forEach(partition -> ends.put(partition.toString(), answers.get(partition).offset()));
        return ends;
    }

    /** For a share group, its start offsets. */
    Map<String, Long> committed(String group) throws InterruptedException, ExecutionException {
        Map<String, Long> offsets = new TreeMap<>();
        if (scenario.isShareGroup(group)) {
            shareOffsets(group).forEach((partition, info) -> offsets.put(partition, info.startOffset()));
            return offsets;
        }
        admin.listConsumerGroupOffsets(group).partitionsToOffsetAndMetadata().get()
                .forEach((partition, offset) -> offsets.put(partition.toString(), offset.offset()));
        return offsets;
    }

    Map<String, SharePartitionOffsetInfo> shareOffsets(String group) throws InterruptedException, ExecutionException {
        Map<String, SharePartitionOffsetInfo> known = new TreeMap<>();
        admin.listShareGroupOffsets(Map.of(group, new ListShareGroupOffsetsSpec())).partitionsToOffsetInfo(group).get()
                .forEach((partition, info) -> known.put(partition.toString(), info));
        known.values().removeIf(Objects::isNull);
        return known;
    }

    int coordinator(String group) throws InterruptedException, ExecutionException {
        if (scenario.isShareGroup(group)) {
            return admin.describeShareGroups(List.of(group)).all().get().get(group).coordinator().id();
        }
        return admin.describeConsumerGroups(List.of(group)).all().get().get(group).coordinator().id();
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }

    private void awaitBrokers() throws InterruptedException, ExecutionException {
        var nodes = admin.describeCluster().nodes();
        while (!nodes.isDone() || nodes.get().size() < scenario.brokers()) {
            if (!brokers.allAlive()) {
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
            offsets(OffsetSpec.latest());
            return true;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof UnknownTopicOrPartitionException) {
                return false;
            }
            throw e;
        }
    }

    private NewTopic placed(String name, int count, int first) {
        Map<Integer, List<Integer>> replicas = new HashMap<>();
        for (int partition = 0; partition < count; partition++) {
            replicas.put(partition, replicas(first + partition));
        }
        return new NewTopic(name, replicas);
    }

    /**
     * Kafka would start its round of the brokers at a random one; this starts where the model does. Followers
     * matter only when a broker dies, and otherwise would only load the machine.
     */
    private List<Integer> replicas(int turn) {
        return IntStream.range(0, scenario.count("kill-broker") > 0 ? scenario.brokers() : 1)
                .mapToObj(step -> (turn + step) % scenario.brokers() + 1).toList();
    }
}
