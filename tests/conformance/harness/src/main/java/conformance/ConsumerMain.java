package conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.KafkaConsumer;

/**
 * A consumer process. It warms up, says that it is ready, and runs its members once told to start. Arguments:
 * the bootstrap address, a session timeout that the brokers accept, and the group protocols and the clients
 * to warm up.
 */
public final class ConsumerMain implements App.Host {
    /** The process's last line begins with this, and goes on with "stopped", "failed" or "killed". */
    static final String ENDED = "#ended ";

    private final CountDownLatch started = new CountDownLatch(1);
    private final Map<String, App> apps = new LinkedHashMap<>();
    private final List<App> open = new ArrayList<>();
    private final Map<String, Object> springProperties = new HashMap<>();
    private volatile SpringApp spring;
    private List<String> topics = List.of();
    private String outcome = "stopped";

    private ConsumerMain() { }

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        ConsumerMain process = new ConsumerMain();
        Child.obey(process::obey);
        for (String protocol : arguments[2].split(",")) {
            Map<String, Object> config = warmUpConfig(arguments[0], arguments[1], protocol);
            if ("share".equals(protocol)) {
                ShareApp.warmUp(arguments[0]);
            } else if (arguments[3].contains("spring")) {
                SpringApp.warmUp(config);
            } else {
                warmUp(config);
            }
        }
        System.out.println(Child.READY);
        process.started.await();
        process.open.addAll(process.apps.values());
        if (process.springProperties.isEmpty()) {
            process.apps.values().forEach(app -> new Thread(() -> app.run(process.topics)).start());
        } else {
            process.spring = new SpringApp(List.copyOf(process.open), process::end);
            process.spring.start(process.springProperties, process.topics);
        }
    }

    @Override
    public void crash() {
        end("failed");
    }

    private synchronized void end(String how) {
        outcome = how;
        List.copyOf(open).forEach(this::closed);
    }

    @Override
    public synchronized void closeAndFail() {
        outcome = "failed";
        open.forEach(App::stop);
    }

    @Override
    public synchronized void closed(App app) {
        app.report(outcome, "");
        open.remove(app);
        if (open.isEmpty()) {
            System.out.println(ENDED + outcome);
            Runtime.getRuntime().halt(0);
        }
    }

    private static Map<String, Object> warmUpConfig(String bootstrap, String sessionTimeout, String protocol) {
        // With a client id of its own, it leaves alone the counter behind the default client ids.
        Map<String, Object> config = new HashMap<>(Map.of(
                "bootstrap.servers", bootstrap, "group.id", "warm-up-" + UUID.randomUUID(), "client.id", "warm-up",
                "auto.offset.reset", "earliest", "group.protocol", protocol, "fetch.max.wait.ms", "50"));
        if ("classic".equals(protocol)) {
            config.putAll(Map.of("session.timeout.ms", sessionTimeout, "heartbeat.interval.ms", "100"));
        }
        return config;
    }

    /** Takes a consumer through its whole life in a group of its own, so that no class loads on the clock. */
    private static void warmUp(Map<String, Object> config) {
        try (KafkaConsumer<byte[], byte[]> consumer = App.newConsumer("warm-up", config)) {
            consumer.subscribe(List.of(Cluster.WARM_UP_TOPIC));
            int records = 0;
            while (records == 0) {
                records = consumer.poll(Duration.ofMillis(300)).count();
            }
            consumer.poll(Duration.ofMillis(300));
            consumer.commitSync();
        }
    }

    /** A line is "subscribe TOPICS", "spring KEY VALUE", "start", or a command with the member that it is for. */
    private void obey(String line) {
        String[] command = line.split(" ", 3);
        switch (command[0]) {
            case "subscribe" -> topics = List.of(command[1].split(","));
            case "spring" -> springProperties.put(command[1], command[2]);
            case "start" -> started.countDown();
            default -> obey(apps.computeIfAbsent(command[1], name -> new App(name, this)), command);
        }
    }

    private void stop(App app) {
        if (spring == null) {
            app.stop();
        } else {
            spring.stop();
        }
    }

    private void obey(App app, String[] command) {
        switch (command[0]) {
            case "config" -> {
                String[] setting = command[2].split("=", 2);
                app.configure(setting[0], setting[1]);
            }
            case "option" -> {
                String[] setting = command[2].split("=", 2);
                app.option(setting[0], setting[1]);
            }
            case "app" -> app.behave(AppBehaviour.decode(command[2]));
            case "stop" -> stop(app);
            case "hang" -> app.hang();
            case "resume" -> app.work().hang(false);
            case "throw" -> app.work().throwOnce();
            case "poison" -> app.work().poison(command[2]);
            default -> throw new IllegalArgumentException("unknown command: " + command[0]);
        }
    }
}
