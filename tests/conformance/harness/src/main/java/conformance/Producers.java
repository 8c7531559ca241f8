package conformance;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A scenario's producers and the actions that write records, on real KafkaProducers. */
final class Producers implements AutoCloseable {
    private static final int RECORD_SIZE = 100;
    private static final Duration TICK = Duration.ofMillis(100);

    private final class Stream {
        private final Fields spec;
        private final KafkaProducer<byte[], byte[]> client = connect();
        private long sent;
        /** Counts the changes of rate, so that a tick planned under an earlier rate does nothing. */
        private int epoch;

        Stream(Fields spec) {
            this.spec = spec;
            if (!List.of("even", "none").contains(spec.text("keys", "even"))) {
                throw new IllegalArgumentException("the harness supports only 'keys: even' and 'keys: none'");
            }
        }

        void setRate(Duration now, double rate) {
            epoch++;
            if (rate > 0) {
                planTick(now, rate, 1, epoch);
            }
        }

        private void planTick(Duration since, double rate, long tick, int plannedIn) {
            double perTick = Math.max(1, rate * TICK.toMillis() / 1000);
            agenda.at(since.plusNanos(Math.round(tick * perTick / rate * 1e9)), () -> {
                if (epoch == plannedIn) {
                    append((long) (tick * perTick) - (long) ((tick - 1) * perTick));
                    planTick(since, rate, tick + 1, plannedIn);
                }
            });
        }

        private void append(long count) {
            String topic = spec.text("topic");
            boolean even = "even".equals(spec.text("keys", "even"));
            for (long i = 0; i < count; i++) {
                Integer partition = even ? Integer.valueOf((int) (sent % partitions.get(topic))) : null;
                send(client, topic, partition, null, spec.integer("record-size", RECORD_SIZE));
                sent++;
            }
        }
    }

    private final String bootstrap;
    private final Agenda agenda;
    private final Map<String, Integer> partitions = new HashMap<>();
    private final Map<String, Stream> streams = new HashMap<>();
    private final List<KafkaProducer<byte[], byte[]>> clients = new ArrayList<>();
    private final AtomicReference<Exception> failure = new AtomicReference<>();
    private final KafkaProducer<byte[], byte[]> direct;

    /** Writes the records that the topics hold at time 0, and plans each producer's first tick. */
    Producers(Scenario scenario, String bootstrap, Agenda agenda) {
        this.bootstrap = bootstrap;
        this.agenda = agenda;
        scenario.topics().forEach(topic -> partitions.put(topic.name(), topic.partitions()));
        direct = connect();
        for (Scenario.Topic topic : scenario.topics()) {
            for (int partition = 0; partition < topic.partitions(); partition++) {
                for (int i = 0; i < topic.records().get(partition); i++) {
                    send(direct, topic.name(), partition, null, RECORD_SIZE);
                }
            }
        }
        for (Fields spec : scenario.producers()) {
            streams.put(spec.text("name"), new Stream(spec));
            streams.get(spec.text("name")).setRate(Duration.ZERO, Double.parseDouble(spec.text("rate")));
        }
        flush();
    }

    void setRate(Duration now, Fields arguments) {
        streams.get(arguments.text("producer")).setRate(now, Double.parseDouble(arguments.text("rate")));
    }

    void produce(Fields arguments) {
        String topic = arguments.text("topic");
        byte[] key = arguments.has("key") ? arguments.text("key").getBytes(StandardCharsets.UTF_8) : null;
        for (int i = 0; i < arguments.integer("count"); i++) {
            Integer partition = null;
            if (arguments.has("partition") || key == null) {
                partition = arguments.integer("partition", i % partitions.get(topic));
            }
            send(direct, topic, partition, key, RECORD_SIZE);
        }
    }

    /** Returns once the brokers have everything that was sent. */
    void flush() {
        clients.forEach(KafkaProducer::flush);
        if (failure.get() != null) {
            throw new IllegalStateException("a record could not be written", failure.get());
        }
    }

    @Override
    public void close() {
        clients.forEach(client -> client.close(Duration.ZERO));
    }

    /** A producer that already has its id, its metadata and a connection. */
    private KafkaProducer<byte[], byte[]> connect() {
        KafkaProducer<byte[], byte[]> client = new KafkaProducer<>(
                Map.of("bootstrap.servers", bootstrap), new ByteArraySerializer(), new ByteArraySerializer());
        clients.add(client);
        partitions.keySet().forEach(client::partitionsFor);
        send(client, Cluster.WARM_UP_TOPIC, 0, null, RECORD_SIZE);
        return client;
    }

    private void send(KafkaProducer<byte[], byte[]> client, String topic, Integer partition, byte[] key, int size) {
        client.send(new ProducerRecord<>(topic, partition, key, new byte[size]),
                (metadata, exception) -> failure.compareAndSet(null, exception));
    }
}
