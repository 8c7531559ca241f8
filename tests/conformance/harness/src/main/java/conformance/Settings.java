package conformance;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.consumer.StickyAssignor;

/** What a consumer subscribes to, its Kafka config and its application's behaviour. */
record Settings(List<String> subscribe, Fields config, Fields app, int concurrency, boolean share) {
    static final Settings NONE = new Settings(List.of(), new Fields(null), new Fields(null), 1, false);

    private static final Map<String, String> ASSIGNORS = Map.of(
            "range", RangeAssignor.class.getName(),
            "roundrobin", RoundRobinAssignor.class.getName(),
            "sticky", StickyAssignor.class.getName(),
            "cooperative-sticky", CooperativeStickyAssignor.class.getName());

    private static final Map<String, String> SPRING_KEYS = Map.of(
            "listener", "spring.kafka.listener.type",
            "ack-mode", "spring.kafka.listener.ack-mode",
            "ack-count", "spring.kafka.listener.ack-count",
            "ack-time", "spring.kafka.listener.ack-time",
            "immediate-stop", "spring.kafka.listener.immediate-stop",
            "shutdown-timeout", "spring.lifecycle.timeout-per-shutdown-phase");

    /** These settings, changed by the subscribe, config and app of a group, a consumer or an action. */
    Settings with(Fields changes) {
        return new Settings(
                changes.has("subscribe") ? changes.texts("subscribe") : subscribe,
                config.with(changes.map("config")),
                app.with(changes.map("app").only("processing", "commit", "commit-on-revoke", "idempotent",
                        "workers", "on-error", "restart-after", "client", "listener", "ack-mode", "ack-count",
                        "ack-time", "retries", "back-off", "back-off-pauses", "dead-letter", "immediate-stop",
                        "shutdown-timeout", "on-close", "subscribe-pattern", "pattern-matched-by", "renew-every")),
                changes.integer("concurrency", concurrency),
                share || "share".equals(changes.text("type", "")));
    }

    /** The names of the members in the process of this name. */
    List<String> members(String consumer) {
        return concurrency == 1
                ? List.of(consumer) : IntStream.range(0, concurrency).mapToObj(i -> consumer + "-" + i).toList();
    }

    /** How long the supervisor waits to restart a process that failed; null without a supervisor. */
    Duration restartAfter() {
        return "never".equals(app.text("restart-after", "never")) ? null : app.duration("restart-after", "0");
    }

    AppBehaviour behaviour() {
        String fallback = "false".equals(config.text("enable.auto.commit", "true")) ? "sync" : "auto";
        return new AppBehaviour(
                app.duration("processing", "10ms"),
                AppBehaviour.named(AppBehaviour.Commit.class, app.text("commit", fallback)),
                Boolean.parseBoolean(app.text("commit-on-revoke", "false")),
                app.integer("workers", 0),
                AppBehaviour.named(AppBehaviour.OnError.class, app.text("on-error", "crash")));
    }

    /** What a Java process has to know from its start, beside its Kafka config. */
    Map<String, String> options() {
        Map<String, String> options = app.asText();
        options.keySet().retainAll(List.of("on-close", "subscribe-pattern", "pattern-matched-by", "renew-every"));
        if (share) {
            options.put("type", "share");
        }
        return options;
    }

    String protocol() {
        return share ? "share" : config.text("group.protocol", "classic");
    }

    boolean reads(String topic) {
        return app.has("subscribe-pattern") ? topic.matches(app.text("subscribe-pattern")) : subscribe.contains(topic);
    }

    String client() {
        return app.text("client", "java");
    }

    /** The application.properties of a Spring process. What the scenario leaves out is left to Spring. */
    Map<String, String> springProperties(String consumer) {
        Map<String, String> properties = new TreeMap<>();
        clientConfig(consumer, consumer).forEach((key, value) -> properties.put(SpringApp.CONSUMER + key, value));
        if (!config.has("enable.auto.commit")) {
            properties.remove(SpringApp.CONSUMER + "enable.auto.commit");
        }
        app.asText().forEach((key, value) -> properties.put(SPRING_KEYS.getOrDefault(key, "app." + key), value));
        properties.put("spring.kafka.listener.concurrency", String.valueOf(concurrency));
        return properties;
    }

    boolean idempotent() {
        return Boolean.parseBoolean(app.text("idempotent", "false"));
    }

    /** The properties to construct a member's KafkaConsumer with. */
    Map<String, String> clientConfig(String consumer, String member) {
        Map<String, String> client = config.asText();
        client.replaceAll((key, value) -> value.replace("${name}", consumer));
        for (String key : List.of("client.id", "group.instance.id")) {
            client.computeIfPresent(key, (unused, id) -> id + member.substring(consumer.length()));
        }
        Map<String, String> classes = "librdkafka".equals(client()) ? Map.of() : ASSIGNORS;
        client.computeIfPresent("partition.assignment.strategy", (key, names) -> Arrays.stream(names.split(","))
                .map(String::strip).map(name -> classes.getOrDefault(name, name))
                .collect(Collectors.joining(",")));
        if (!share) {
            client.put("enable.auto.commit", String.valueOf(behaviour().commit() == AppBehaviour.Commit.AUTO));
        }
        return client;
    }
}
