package conformance;

import conformance.AppBehaviour.Commit;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** The application that the model simulates: poll, process each record, commit. It reports on stdout. */
final class App implements ConsumerRebalanceListener {
    private KafkaConsumer<byte[], byte[]> consumer;
    private volatile AppBehaviour behaviour;
    private boolean polling;
    private boolean hung;
    private boolean stopping;

    static KafkaConsumer<byte[], byte[]> newConsumer(Map<String, Object> config) {
        Map<String, Object> observed = new HashMap<>(config);
        observed.put("interceptor.classes", CommitReporter.class.getName());
        return new KafkaConsumer<>(observed, new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    static void report(String event, Object details) {
        System.out.println("@" + event + " " + details);
    }

    void run(Map<String, Object> config, List<String> topics) throws InterruptedException {
        try {
            consumer = newConsumer(config);
            consumer.subscribe(topics, this);
            while (beginPoll()) {
                handle(poll());
            }
            consumer.close();
            report("stopped", "");
        } catch (KafkaException e) {
            reportException(e);
            report("failed", "");
        }
    }

    void behave(AppBehaviour next) {
        behaviour = next;
    }

    synchronized void stop() {
        stopping = true;
        interruptPoll();
    }

    synchronized void hang() {
        hung = true;
        interruptPoll();
        notifyAll();
    }

    synchronized void resume() {
        hung = false;
        notifyAll();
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
        if (polling) {
            consumer.wakeup();
        }
    }

    private synchronized boolean beginPoll() throws InterruptedException {
        while (hung) {
            wait();
        }
        polling = !stopping;
        return polling;
    }

    private ConsumerRecords<byte[], byte[]> poll() {
        try {
            return consumer.poll(Duration.ofSeconds(1));
        } catch (WakeupException e) {
            return ConsumerRecords.empty();
        } finally {
            synchronized (this) {
                polling = false;
            }
        }
    }

    private void handle(ConsumerRecords<byte[], byte[]> batch) throws InterruptedException {
        if (batch.isEmpty()) {
            return;
        }
        for (TopicPartition partition : batch.partitions()) {
            var records = batch.records(partition);
            report("handed", partition + " " + records.get(0).offset() + " " + records.size());
        }
        if (behaviour.commit() == Commit.BEFORE_PROCESSING) {
            commit(consumer::commitSync);
        }
        long clock = System.nanoTime();
        for (ConsumerRecord<byte[], byte[]> record : batch) {
            clock = workUntil(clock + behaviour.processing().toNanos());
            TopicPartition partition = new TopicPartition(record.topic(), record.partition());
            report("processed", partition + " " + record.offset());
            if (behaviour.commit() == Commit.EACH_RECORD) {
                commit(() -> consumer.commitSync(Map.of(partition, new OffsetAndMetadata(record.offset() + 1))));
                clock = System.nanoTime();
            }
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

    /**
     * Waits for a deadline, which a hang moves back by its length, and returns it. Deadlines follow on from
     * each other so that late wake-ups do not add up over a batch.
     */
    private synchronized long workUntil(long planned) throws InterruptedException {
        long deadline = planned;
        while (hung || System.nanoTime() < deadline) {
            long now = System.nanoTime();
            if (hung) {
                wait();
                deadline += System.nanoTime() - now;
            } else {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - now);
            }
        }
        return deadline;
    }

    private static void commit(Runnable attempt) {
        try {
            attempt.run();
        } catch (WakeupException e) {
            // The wake-up was meant for a poll that returned first.
            commit(attempt);
        } catch (CommitFailedException | RebalanceInProgressException e) {
            reportException(e);
        }
    }

    private static void reportException(Exception exception) {
        report("exception", exception.getClass().getSimpleName());
    }

    private static String names(Collection<TopicPartition> partitions) {
        return partitions.stream().map(TopicPartition::toString).collect(Collectors.joining(" "));
    }
}
