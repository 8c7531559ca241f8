package conformance;

import conformance.AppBehaviour.Commit;
import conformance.AppBehaviour.OnError;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.AcknowledgeType;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaShareConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The application that the model simulates for a member of a share group: poll, process, acknowledge. */
final class ShareApp {
    private final App app;
    private final App.Host host;
    private final KafkaShareConsumer<byte[], byte[]> consumer;
    private final boolean explicit;
    private final Duration renewEvery;
    private final Deque<ConsumerRecord<byte[], byte[]>> inHand = new ArrayDeque<>();
    private Duration untilRenewal;

    ShareApp(App app, App.Host host, Map<String, Object> config, Fields options) {
        this.app = app;
        this.host = host;
        consumer = newConsumer(config);
        explicit = "explicit".equals(config.get("share.acknowledgement.mode"));
        renewEvery = options.duration("renew-every", "30d");
        consumer.setAcknowledgementCommitCallback((offsets, failure) -> {
            if (failure != null) {
                offsets.keySet().forEach(partition -> app.report("acknowledgement-failed",
                        partition.topicPartition() + " " + failure.getClass().getSimpleName()));
            }
        });
    }

    /** Takes a share consumer through its whole life in a group of its own, so that no class loads on the clock. */
    static void warmUp(String bootstrap) throws InterruptedException, ExecutionException {
        String group = "warm-up-" + UUID.randomUUID();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", bootstrap))) {
            Cluster.configureGroup(admin, group, new Fields(Map.of("share.auto.offset.reset", "earliest")));
        }
        try (var consumer = newConsumer(
                Map.of("bootstrap.servers", bootstrap, "group.id", group, "client.id", "warm-up"))) {
            consumer.subscribe(List.of(Cluster.WARM_UP_TOPIC));
            int records = 0;
            while (records == 0) {
                records = consumer.poll(Duration.ofMillis(300)).count();
            }
            consumer.commitSync();
        }
    }

    void run(List<String> topics) throws InterruptedException {
        consumer.subscribe(topics);
        while (app.beginPoll(consumer::wakeup)) {
            try {
                consumer.poll(Duration.ofSeconds(1)).forEach(inHand::add);
            } catch (WakeupException e) {
                continue;
            } finally {
                app.endPoll();
            }
            if (!inHand.isEmpty()) {
                reportDeliveries();
                goThrough();
            }
        }
        consumer.close();
    }

    private static KafkaShareConsumer<byte[], byte[]> newConsumer(Map<String, Object> config) {
        return new KafkaShareConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    private static String partitionOf(ConsumerRecord<?, ?> record) {
        return record.topic() + "-" + record.partition();
    }

    /** One line for each run of neighbours that have been delivered equally often. */
    private void reportDeliveries() {
        List<ConsumerRecord<byte[], byte[]>> records = List.copyOf(inHand);
        int first = 0;
        for (int next = 1; next <= records.size(); next++) {
            ConsumerRecord<?, ?> head = records.get(first);
            if (next == records.size() || !partitionOf(records.get(next)).equals(partitionOf(head))
                    || records.get(next).offset() != head.offset() + next - first
                    || !records.get(next).deliveryCount().equals(head.deliveryCount())) {
                app.report("delivered", partitionOf(head) + " " + head.offset() + " " + (next - first) + " "
                        + head.deliveryCount().orElseThrow());
                first = next;
            }
        }
    }

    private void goThrough() throws InterruptedException {
        Work.Shift shift = app.work().new Shift(true);
        untilRenewal = renewEvery;
        while (!inHand.isEmpty()) {
            String record = partitionOf(inHand.element()) + " " + inHand.element().offset();
            if (process(shift, record)) {
                app.report("processed", record);
                finish(AcknowledgeType.ACCEPT);
            } else if (!giveUp()) {
                return;
            }
        }
        if (app.behaviour().commit() == Commit.SYNC) {
            commit();
        }
    }

    /** False if the record throws. */
    private boolean process(Work.Shift shift, String record) throws InterruptedException {
        Duration left = app.processing();
        while (left.compareTo(untilRenewal) > 0) {
            if (!shift.process(record, untilRenewal)) {
                return false;
            }
            left = left.minus(untilRenewal);
            untilRenewal = renewEvery;
            renew();
        }
        untilRenewal = untilRenewal.minus(left);
        return shift.process(record, left);
    }

    /** The poll() hands the renewed records back, after which they can be acknowledged again. */
    private void renew() {
        inHand.forEach(record -> consumer.acknowledge(record, AcknowledgeType.RENEW));
        commit();
        int back = consumer.poll(Duration.ofMillis(200)).count();
        if (back != inHand.size()) {
            throw new KafkaException("a renewal gave back " + back + " records of " + inHand.size());
        }
    }

    /** Deals with a record that threw. False if the process is to end. */
    private boolean giveUp() {
        app.report("exception", RuntimeException.class.getSimpleName());
        OnError onError = app.behaviour().onError();
        switch (onError) {
            case CRASH -> host.crash();
            case CLOSE -> host.closeAndFail();
            case RELEASE -> finish(AcknowledgeType.RELEASE);
            case REJECT -> finish(AcknowledgeType.REJECT);
            case SKIP_RECORD -> finish(AcknowledgeType.ACCEPT);
            default -> throw new IllegalArgumentException("a share consumer of the harness cannot " + onError);
        }
        return onError != OnError.CLOSE;
    }

    private void finish(AcknowledgeType type) {
        ConsumerRecord<byte[], byte[]> record = inHand.remove();
        if (explicit) {
            consumer.acknowledge(record, type);
        }
        if (app.behaviour().commit() == Commit.EACH_RECORD) {
            commit();
        }
    }

    private void commit() {
        try {
            consumer.commitSync();
        } catch (WakeupException e) {
            // The wake-up was meant for a poll that returned first.
            commit();
        }
    }
}
