package conformance;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/**
 * A consumer process. It warms up, says that it is ready, and runs the application once told to start.
 * Arguments: the bootstrap address, and a session timeout that the brokers accept.
 */
public final class ConsumerMain {
    private final Map<String, Object> config = new HashMap<>();
    private final CountDownLatch started = new CountDownLatch(1);
    private final App app = new App();
    private List<String> topics = List.of();

    private ConsumerMain() { }

    public static void main(String[] arguments) throws InterruptedException {
        ConsumerMain process = new ConsumerMain();
        Jvm.obey(process::obey);
        warmUp(arguments[0], arguments[1]);
        System.out.println(Jvm.READY);
        process.started.await();
        process.config.put("bootstrap.servers", arguments[0]);
        process.app.run(process.config, process.topics);
        Runtime.getRuntime().halt(0);
    }

    /** Takes a consumer through its whole life in a group of its own, so that no class loads on the clock. */
    private static void warmUp(String bootstrap, String sessionTimeout) {
        // With a client id of its own, it leaves alone the counter behind the default client ids.
        Map<String, Object> config = Map.of(
                "bootstrap.servers", bootstrap, "group.id", "warm-up-" + UUID.randomUUID(), "client.id", "warm-up",
                "auto.offset.reset", "earliest", "session.timeout.ms", sessionTimeout,
                "heartbeat.interval.ms", "100", "fetch.max.wait.ms", "50");
        try (KafkaConsumer<byte[], byte[]> consumer = App.newConsumer(config)) {
            consumer.subscribe(List.of(Cluster.WARM_UP_TOPIC));
            int records = 0;
            while (records == 0) {
                records = consumer.poll(Duration.ofMillis(300)).count();
            }
            consumer.poll(Duration.ofMillis(300));
            consumer.commitSync();
        }
    }

    private void obey(String line) {
        String[] command = line.split(" ", 2);
        switch (command[0]) {
            case "config" -> {
                String[] setting = command[1].split("=", 2);
                config.put(setting[0], setting[1]);
            }
            case "subscribe" -> topics = List.of(command[1].split(" "));
            case "app" -> app.behave(AppBehaviour.decode(command[1]));
            case "start" -> started.countDown();
            case "stop" -> app.stop();
            case "hang" -> app.hang();
            case "resume" -> app.resume();
            default -> throw new IllegalArgumentException("unknown command: " + line);
        }
    }
}
