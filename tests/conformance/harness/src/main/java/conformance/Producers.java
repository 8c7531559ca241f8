package conformance;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A scenario's producers and the actions that write records, on real KafkaProducers. */
final class Producers implements AutoCloseable {
    private static final int RECORD_SIZE = 100;
    private static final Duration TICK = Duration.ofMillis(100);

    private final class Stream {
        private final Fields spec;
        private KafkaProducer<byte[], byte[]> client;
        /** Each key with the sum of the weights up to and including its own; empty without keys. */
        private final NavigableMap<Double, String> keys = new TreeMap<>();
        private int turn;
        /** Counts the changes of rate, so that a tick planned under an earlier rate does nothing. */
        private int epoch;

        Stream(Fields spec) {
            this.spec = spec;
            Object mode = spec.has("keys") ? spec.get("keys") : "even";
            if (mode instanceof Integer count) {
                IntStream.range(0, count).forEach(index -> addKey("key-" + index, 1));
            } else if (!List.of("even", "none").contains(mode)) {
                spec.map("keys").asText().forEach((key, weight) -> addKey(key, Double.parseDouble(weight)));
            }
        }

        void setRate(Duration now, double rate) {
            epoch++;
            if (rate > 0) {
                planTick(now, rate, 1, epoch);
            }
        }

        private void addKey(String key, double weight) {
            keys.putIfAbsent(weight + (keys.isEmpty() ? 0 : keys.lastKey()), key);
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
            // From the metadata that it has cached.
            int known = client.partitionsFor(topic).size();
            for (long i = 0; i < count; i++) {
                Integer partition = even ? Integer.valueOf(turn) : null;
                String key = keys.isEmpty() ? null : keys.higherEntry(random.nextDouble(keys.lastKey())).getValue();
                send(client, topic, partition, key, spec.integer("record-size", RECORD_SIZE));
                turn = (turn + 1) % known;
            }
        }
    }

    private final String bootstrap;
    private final Agenda agenda;
    private final Map<String, Integer> partitions = new HashMap<>();
    /** For each topic, how many records produce actions have dealt over its partitions. */
    private final Map<String, Integer> dealt = new HashMap<>();
    private final Random random = new Random();
    private final Map<String, Stream> streams = new HashMap<>();
    private final List<KafkaProducer<byte[], byte[]>> clients = new ArrayList<>();
    private final AtomicReference<Exception> failure = new AtomicReference<>();
    private final KafkaProducer<byte[], byte[]> direct;

    /** Writes the records that the topics hold at time 0, and plans each producer's first tick. */
    Producers(Scenario scenario, String bootstrap, Agenda agenda) {
        this.bootstrap = bootstrap;
        this.agenda = agenda;
        scenario.topics().forEach(topic -> partitions.put(topic.name(), topic.partitions()));
        // It holds its records until a flush, so that a partition's share of a produce action arrives at once.
        direct = connect(Map.of("linger.ms", 60_000, "batch.size", 500_000));
        // These come in full batches of the default size.
        KafkaProducer<byte[], byte[]> filler = connect(Map.of("linger.ms", 60_000));
        for (Scenario.Topic topic : scenario.topics()) {
            for (int partition = 0; partition < topic.partitions(); partition++) {
                for (int i = 0; i < topic.records().get(partition); i++) {
                    send(filler, topic.name(), partition, null, RECORD_SIZE);
                }
                // Another partition's full batch would take this one's along, half filled.
                filler.flush();
            }
        }
        for (Fields spec : scenario.producers()) {
            streams.put(spec.text("name"), new Stream(spec));
            streams.get(spec.text("name")).setRate(Duration.ZERO, Double.parseDouble(spec.text("rate")));
        }
        flush();
    }

    /** They connect only now, so that their metadata ages from time 0. */
    void begin() {
        streams.values().forEach(stream -> stream.client = connect(
                Map.of("metadata.max.age.ms", stream.spec.duration("metadata-max-age", "5m").toMillis())));
        flush();
    }

    void setRate(Duration now, Fields arguments) {
        streams.get(arguments.text("producer")).setRate(now, Double.parseDouble(arguments.text("rate")));
    }

    /** Only produce actions follow at once. A running producer has to find out for itself. */
    void addPartitions(String topic, int total) {
        partitions.put(topic, total);
    }

    void produce(Fields arguments) {
        String topic = arguments.text("topic");
        String key = arguments.text("key", null);
        for (int i = 0; i < arguments.integer("count"); i++) {
            Integer partition = null;
            if (arguments.has("partition")) {
                partition = arguments.integer("partition");
            } else if (key == null) {
                partition = (dealt.merge(topic, 1, Integer::sum) - 1) % partitions.get(topic);
            }
            send(direct, topic, partition, key, RECORD_SIZE);
        }
        direct.flush();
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
    private KafkaProducer<byte[], byte[]> connect(Map<String, Object> settings) {
        Map<String, Object> config = new HashMap<>(settings);
        config.put("bootstrap.servers", bootstrap);
        KafkaProducer<byte[], byte[]> client =
                new KafkaProducer<>(config, new ByteArraySerializer(), new ByteArraySerializer());
        clients.add(client);
        partitions.keySet().forEach(client::partitionsFor);
        send(client, Cluster.WARM_UP_TOPIC, 0, null, RECORD_SIZE);
        return client;
    }

    private void send(KafkaProducer<byte[], byte[]> client, String topic, Integer partition, String key, int size) {
        byte[] keyBytes = key == null ? null : key.getBytes(StandardCharsets.UTF_8);
        client.send(new ProducerRecord<>(topic, partition, keyBytes, new byte[size]),
                (metadata, exception) -> failure.compareAndSet(null, exception));
    }
}
