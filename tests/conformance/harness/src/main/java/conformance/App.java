package conformance;

import conformance.AppBehaviour.Commit;
import conformance.AppBehaviour.OnError;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.consumer.SubscriptionPattern;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The application that the model simulates, for one member: poll, process each record, commit. */
final class App implements ConsumerRebalanceListener {
    /** The process that the member lives in. */
    interface Host {
        /** Ends the process at once, as failed. */
        void crash();

        /** Stops every member, after which the process ends as failed. */
        void closeAndFail();

        void closed(App app);
    }

    private final String name;
    private final Host host;
    private final Map<String, Object> config = new HashMap<>();
    /** What the scenario says of the application, where it cannot change under a running process. */
    private final Map<String, Object> options = new HashMap<>();
    private final Work work = new Work();
    private KafkaConsumer<byte[], byte[]> consumer;
    private Workers workers;
    private volatile AppBehaviour behaviour;
    /** What ends the poll() that is under way, if one is. */
    private Runnable wakeup;
    private boolean stopping;

    App(String name, Host host) {
        this.name = name;
        this.host = host;
    }

    static KafkaConsumer<byte[], byte[]> newConsumer(String member, Map<String, Object> config) {
        Map<String, Object> observed = new HashMap<>(config);
        // Under the consumer protocol an interceptor hears of a commit only at the next poll, so the log is read.
        if (!"consumer".equals(config.get("group.protocol"))) {
            observed.put("interceptor.classes", CommitReporter.class.getName());
            observed.put(CommitReporter.MEMBER, member);
        }
        return new KafkaConsumer<>(observed, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    static void report(String member, String event, Object details) {
        System.out.println("@" + member + " " + event + " " + details);
    }

    void report(String event, Object details) {
        report(name, event, details);
    }

    void run(List<String> topics) {
        try {
            if (options.containsKey("type")) {
                new ShareApp(this, host, config, new Fields(options)).run(topics);
            } else {
                consume(topics, new Fields(options));
            }
            host.closed(this);
        } catch (KafkaException | InterruptedException e) {
            reportException(e);
            host.crash();
        }
    }

    private void consume(List<String> topics, Fields own) throws InterruptedException {
        workers = new Workers(behaviour.workers(), work, this::process);
        consumer = newConsumer(name, config);
        if (!own.has("subscribe-pattern")) {
            consumer.subscribe(topics, this);
        } else if ("broker".equals(own.text("pattern-matched-by", "client"))) {
            consumer.subscribe(new SubscriptionPattern(own.text("subscribe-pattern")), this);
        } else {
            consumer.subscribe(Pattern.compile(own.text("subscribe-pattern")), this);
        }
        while (beginPoll(consumer::wakeup)) {
            handle(poll());
        }
        workers.awaitDrained();
        consumer.close(CloseOptions.groupMembershipOperation(
                AppBehaviour.named(CloseOptions.GroupMembershipOperation.class, own.text("on-close", "default"))));
    }

    void option(String key, String value) {
        options.put(key, value);
    }

    AppBehaviour behaviour() {
        return behaviour;
    }

    void configure(String key, String value) {
        config.put(key, value);
    }

    void behave(AppBehaviour next) {
        behaviour = next;
    }

    String name() {
        return name;
    }

    Duration processing() {
        return behaviour.processing();
    }

    Work work() {
        return work;
    }

    synchronized void stop() {
        stopping = true;
        interruptPoll();
    }

    synchronized void hang() {
        work.hang(true);
        interruptPoll();
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        report("assigned", names(partitions));
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        report("revoked", names(partitions));
        if (behaviour.commitOnRevoke()) {
            commit(consumer::commitSync);
        }
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        report("lost", names(partitions));
    }

    private void interruptPoll() {
        if (wakeup != null) {
            wakeup.run();
        }
    }

    boolean beginPoll(Runnable interrupt) throws InterruptedException {
        while (true) {
            work.awaitResume();
            synchronized (this) {
                if (!work.isHung()) {
                    wakeup = stopping ? null : interrupt;
                    return !stopping;
                }
            }
        }
    }

    private ConsumerRecords<byte[], byte[]> poll() {
        try {
            return consumer.poll(Duration.ofSeconds(1));
        } catch (WakeupException e) {
            return ConsumerRecords.empty();
        } finally {
            endPoll();
        }
    }

    synchronized void endPoll() {
        wakeup = null;
    }

    private void handle(ConsumerRecords<byte[], byte[]> batch) throws InterruptedException {
        if (batch.isEmpty()) {
            return;
        }
        reportHanded(batch);
        if (behaviour.commit() == Commit.BEFORE_PROCESSING) {
            commit(consumer::commitSync);
        }
        if (!goThrough(batch)) {
            return;
        }
        if (behaviour.commit() == Commit.SYNC) {
            commit(consumer::commitSync);
        } else if (behaviour.commit() == Commit.ASYNC) {
            consumer.commitAsync((offsets, failure) -> {
                if (failure != null) {
                    reportException(failure);
                }
            });
        }
    }

    /** False if an error cut the batch short. */
    private boolean goThrough(ConsumerRecords<byte[], byte[]> batch) throws InterruptedException {
        Work.Shift shift = work.new Shift(true);
        for (ConsumerRecord<byte[], byte[]> record : batch) {
            TopicPartition partition = new TopicPartition(record.topic(), record.partition());
            if (behaviour.workers() > 0) {
                workers.add(partition + " " + record.offset());
            } else if (!process(shift, partition + " " + record.offset())) {
                return false;
            }
            if (behaviour.commit() == Commit.EACH_RECORD) {
                commit(() -> consumer.commitSync(Map.of(partition, new OffsetAndMetadata(record.offset() + 1))));
                shift.restart();
            }
        }
        return true;
    }

    /** False if the record threw and the rest of its batch is given up. */
    private boolean process(Work.Shift shift, String record) throws InterruptedException {
        while (!shift.process(record, behaviour.processing())) {
            report("exception", RuntimeException.class.getSimpleName());
            OnError onError = behaviour.onError();
            if (onError == OnError.CRASH) {
                host.crash();
            } else if (onError == OnError.CLOSE) {
                workers.drop();
                host.closeAndFail();
            }
            if (onError != OnError.RETRY) {
                return onError == OnError.SKIP_RECORD;
            }
            // Every further try would fail in the same way, and is not worth a line each.
            while (work.isPoisoned(record) && behaviour.onError() == OnError.RETRY) {
                Thread.sleep(10);
                shift.restart();
            }
        }
        report("processed", record);
        return true;
    }

    private void commit(Runnable attempt) {
        try {
            attempt.run();
        } catch (WakeupException e) {
            // The wake-up was meant for a poll that returned first.
            commit(attempt);
        } catch (CommitFailedException | RebalanceInProgressException | TimeoutException e) {
            reportException(e);
        }
    }

    void reportHanded(ConsumerRecords<?, ?> batch) {
        for (TopicPartition partition : batch.partitions()) {
            var records = batch.records(partition);
            report("handed", partition + " " + records.get(0).offset() + " " + records.size());
        }
    }

    void reportException(Throwable exception) {
        report("exception", exception.getClass().getSimpleName());
    }

    static String names(Collection<TopicPartition> partitions) {
        return partitions.stream().map(TopicPartition::toString).collect(Collectors.joining(" "));
    }
}
