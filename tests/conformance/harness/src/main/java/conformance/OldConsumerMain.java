package conformance;

import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** A bare poll loop on calls that every Java client since 2.0 has. It obeys some of ConsumerMain's lines. */
public final class OldConsumerMain {
    private final Properties config = new Properties();
    private final CountDownLatch started = new CountDownLatch(1);
    private List<String> topics = List.of();
    private volatile String order = "";

    private OldConsumerMain() { }

    public static void main(String[] arguments) throws InterruptedException {
        OldConsumerMain process = new OldConsumerMain();
        Child.obey(process::obey);
        System.out.println(Child.READY);
        process.started.await();
        System.out.println(ConsumerMain.ENDED + process.run());
        Runtime.getRuntime().halt(0);
    }

    private String run() throws InterruptedException {
        try (var consumer = new KafkaConsumer<>(config, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
            consumer.subscribe(topics);
            while (!"stop".equals(order)) {
                if ("hang".equals(order)) {
                    Thread.sleep(20);
                } else {
                    consumer.poll(Duration.ofMillis(100));
                }
            }
            return "stopped";
        } catch (KafkaException e) {
            e.printStackTrace();
            return "failed";
        }
    }

    private void obey(String line) {
        String[] words = line.split(" ", 3);
        switch (words[0]) {
            case "subscribe" -> topics = List.of(words[1].split(","));
            case "config" -> config.put(words[2].split("=", 2)[0], words[2].split("=", 2)[1]);
            case "start" -> started.countDown();
            default -> order = words[0];
        }
    }
}
