package conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry.ConfigSource;
import org.apache.kafka.clients.admin.ListConfigResourcesOptions;
import org.apache.kafka.clients.admin.ListShareGroupOffsetsSpec;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.GroupType;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** A scenario at rest on a real broker, for the tools to work on. Kafka creates __consumer_offsets itself. */
final class ToolsCluster {
    private final String bootstrap;
    private final Admin admin;
    private final List<String> memberIds = new ArrayList<>();

    ToolsCluster(Scenario scenario, String bootstrap) throws InterruptedException, ExecutionException {
        this.bootstrap = bootstrap;
        admin = Admin.create(Map.of("bootstrap.servers", bootstrap));
        while (admin.describeCluster().nodes().get().isEmpty()) {
            Thread.sleep(100);
        }
        admin.createTopics(scenario.topics().stream()
                .map(topic -> new NewTopic(topic.name(), topic.partitions(), (short) 1).configs(topic.config()))
                .toList()).all().get();
        scenario.topics().forEach(this::fill);
        for (Scenario.Group group : scenario.groups()) {
            Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
            group.committed().forEach((name, offset) ->
                    offsets.put(Cluster.partition(name), new OffsetAndMetadata(Long.parseLong(offset))));
            admin.alterConsumerGroupOffsets(group.id(), offsets).all().get();
            group.consumers().forEach(consumer -> join(group, consumer));
        }
    }

    List<String> memberIds() {
        return memberIds;
    }

    Map<String, String> topicIds() throws InterruptedException, ExecutionException {
        Map<String, String> ids = new TreeMap<>();
        admin.listTopics(new ListTopicsOptions().listInternal(true)).listings().get()
                .forEach(topic -> ids.put(topic.name(), topic.topicId().toString()));
        return ids;
    }

    /** All that a tool can change: partition counts, committed offsets, and the settings of topics and groups. */
    Map<String, String> state() throws InterruptedException, ExecutionException {
        Map<String, String> facts = new TreeMap<>();
        List<ConfigResource> resources = new ArrayList<>(admin.listConfigResources(
                Set.of(ConfigResource.Type.GROUP), new ListConfigResourcesOptions()).all().get());
        admin.describeTopics(admin.listTopics().names().get()).allTopicNames().get().forEach((name, topic) -> {
            facts.put("topic " + name + " partitions", String.valueOf(topic.partitions().size()));
            resources.add(new ConfigResource(ConfigResource.Type.TOPIC, name));
        });
        admin.describeConfigs(resources).all().get().forEach((resource, config) -> config.entries().stream()
                .filter(entry -> Set.of(ConfigSource.DYNAMIC_TOPIC_CONFIG, ConfigSource.DYNAMIC_GROUP_CONFIG)
                        .contains(entry.source()))
                .forEach(entry -> facts.put((resource.type() == ConfigResource.Type.TOPIC ? "topic " : "group ")
                        + resource.name() + " " + entry.name(), entry.value())));
        for (var group : admin.listGroups().all().get()) {
            String name = "group " + group.groupId();
            facts.put(name, group.groupState().orElseThrow().toString());
            if (group.type().orElseThrow() == GroupType.SHARE) {
                admin.listShareGroupOffsets(Map.of(group.groupId(), new ListShareGroupOffsetsSpec()))
                        .partitionsToOffsetInfo(group.groupId()).get().forEach((partition, info) ->
                                facts.put(name + " " + partition, String.valueOf(info.startOffset())));
                continue;
            }
            admin.listConsumerGroupOffsets(group.groupId()).partitionsToOffsetAndMetadata().get()
                    .forEach((partition, offset) -> facts.put(name + " " + partition, String.valueOf(offset.offset())));
        }
        return facts;
    }

    private void fill(Scenario.Topic topic) {
        try (var producer = new KafkaProducer<>(Map.of("bootstrap.servers", bootstrap, "enable.idempotence", false),
                new StringSerializer(), new StringSerializer())) {
            for (int partition = 0; partition < topic.partitions(); partition++) {
                for (int sent = 0; sent < topic.records().get(partition); sent++) {
                    producer.send(new ProducerRecord<>(topic.name(), partition, null, "record"));
                }
            }
        }
    }

    /** The member then lives on its heartbeats, as the recording is over well within max.poll.interval.ms. */
    private void join(Scenario.Group group, Fields spec) {
        Settings settings = group.settings().with(spec);
        Map<String, Object> config = new HashMap<>(settings.clientConfig(spec.text("name"), spec.text("name")));
        config.putAll(Map.of("bootstrap.servers", bootstrap, "group.id", group.id()));
        var consumer = new KafkaConsumer<>(config, new StringDeserializer(), new StringDeserializer());
        consumer.subscribe(settings.subscribe());
        while (consumer.assignment().isEmpty()) {
            consumer.poll(Duration.ofMillis(100));
        }
        consumer.poll(Duration.ofMillis(500));
        memberIds.add(consumer.groupMetadata().memberId());
    }
}
