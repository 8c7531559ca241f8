package conformance;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.RangeAssignor;
import org.apache.kafka.clients.consumer.RoundRobinAssignor;
import org.apache.kafka.clients.consumer.StickyAssignor;

/** What a consumer subscribes to, its Kafka config and its application's behaviour. */
record Settings(List<String> subscribe, Fields config, Fields app) {
    static final Settings NONE = new Settings(List.of(), new Fields(null), new Fields(null));

    private static final Map<String, String> ASSIGNORS = Map.of(
            "range", RangeAssignor.class.getName(),
            "roundrobin", RoundRobinAssignor.class.getName(),
            "sticky", StickyAssignor.class.getName(),
            "cooperative-sticky", CooperativeStickyAssignor.class.getName());

    /** These settings, changed by the subscribe, config and app of a group, a consumer or an action. */
    Settings with(Fields changes) {
        return new Settings(
                changes.has("subscribe") ? changes.texts("subscribe") : subscribe,
                config.with(changes.map("config")),
                app.with(changes.map("app").only("processing", "commit", "commit-on-revoke", "idempotent")));
    }

    AppBehaviour behaviour() {
        String fallback = "false".equals(config.text("enable.auto.commit", "true")) ? "sync" : "auto";
        return new AppBehaviour(
                app.duration("processing", "10ms"),
                AppBehaviour.Commit.named(app.text("commit", fallback)),
                Boolean.parseBoolean(app.text("commit-on-revoke", "false")));
    }

    boolean idempotent() {
        return Boolean.parseBoolean(app.text("idempotent", "false"));
    }

    /** The properties to construct the KafkaConsumer with. */
    Map<String, String> clientConfig(String consumer) {
        Map<String, String> client = config.asText();
        if (!"classic".equals(client.getOrDefault("group.protocol", "classic"))) {
            throw new IllegalArgumentException("the harness supports only group.protocol=classic");
        }
        client.replaceAll((key, value) -> value.replace("${name}", consumer));
        client.computeIfPresent("partition.assignment.strategy", (key, names) -> Arrays.stream(names.split(","))
                .map(String::strip).map(name -> ASSIGNORS.getOrDefault(name, name))
                .collect(Collectors.joining(",")));
        client.put("enable.auto.commit", String.valueOf(behaviour().commit() == AppBehaviour.Commit.AUTO));
        return client;
    }
}
