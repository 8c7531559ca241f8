package conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/** A scenario file, as far as the harness can play it. Anything beyond that is refused. */
record Scenario(Duration duration, int brokers, Map<String, String> brokerConfig, List<Topic> topics,
        List<Fields> producers, List<Group> groups, List<Action> timeline) {

    /** The arguments of each supported action. */
    private static final Map<String, List<String>> ACTIONS = Map.ofEntries(
            takes("add", "group", "consumer", "config", "app", "subscribe", "concurrency"),
            takes("stop", "consumer"),
            takes("kill", "consumer"),
            takes("start", "consumer"),
            takes("restart", "consumer", "after"),
            takes("rolling-restart", "group", "every", "after", "config"),
            takes("set", "consumer", "group", "config", "app", "subscribe"),
            takes("hang", "consumer"),
            takes("resume", "consumer"),
            takes("freeze", "consumer", "for"),
            takes("disconnect", "consumer", "from"),
            takes("reconnect", "consumer"),
            takes("drop-message", "consumer", "request", "response"),
            takes("delay-message", "consumer", "request", "response", "by"),
            takes("throw", "consumer"),
            takes("poison", "topic", "partition", "offset"),
            takes("produce", "topic", "count", "key", "partition"),
            takes("set-rate", "producer", "rate"),
            takes("add-partitions", "topic", "total"),
            takes("add-topic", "name", "partitions"),
            takes("delete-topic", "topic"),
            takes("delete-group", "group"),
            takes("delete-offsets", "group", "topic"),
            takes("remove-member", "group", "instance"),
            takes("kill-broker", "broker"),
            takes("start-broker", "broker"),
            takes("reset-offsets", "group", "to", "topic"));

    /** A topic, with the number of records that each partition holds at time 0. */
    record Topic(String name, List<Integer> records, Map<String, String> config) {
        int partitions() {
            return records.size();
        }
    }

    record Group(String id, Settings settings, Map<String, String> committed, List<Fields> consumers) { }

    record Action(Duration at, String name, Fields arguments) { }

    static Scenario parse(String text) {
        Fields file = new Fields(new Yaml().load(text)).only(
                "version", "title", "seed", "duration", "cluster", "topics", "producers", "groups", "timeline");
        Fields cluster = file.map("cluster").only("brokers", "config");
        return new Scenario(
                file.duration("duration", "2m"),
                cluster.integer("brokers", 3),
                cluster.map("config").asText(),
                file.maps("topics").stream().map(Scenario::topic).toList(),
                file.maps("producers").stream()
                        .map(producer -> producer.only("name", "topic", "rate", "keys", "record-size",
                                "metadata-max-age")).toList(),
                groups(file.maps("groups")),
                file.maps("timeline").stream().map(Scenario::action)
                        .sorted(Comparator.comparing(Action::at)).toList());
    }

    boolean isShareGroup(String id) {
        return groups.stream().anyMatch(group -> group.id().equals(id) && group.settings().share());
    }

    long count(String action) {
        return timeline.stream().filter(each -> each.name().equals(action)).count();
    }

    /** Whether the clients' traffic has to pass through the harness. */
    boolean disturbsNetwork() {
        return count("disconnect") + count("drop-message") + count("delay-message") > 0;
    }

    boolean killsBroker(int id) {
        return timeline.stream().anyMatch(
                each -> "kill-broker".equals(each.name()) && each.arguments().integer("broker") == id);
    }

    /** How many consumer processes the run can start at most. */
    long processCount() {
        long consumers = count("add") + groups.stream().mapToInt(group -> group.consumers().size()).sum();
        long supervised = everySettings().map(Settings::restartAfter).filter(Objects::nonNull)
                .mapToLong(duration::dividedBy).sum();
        return consumers * (1 + count("rolling-restart")) + count("start") + count("restart") + supervised;
    }

    /** The values of group.protocol that the run uses. */
    List<String> protocols() {
        return everySettings().map(Settings::protocol).distinct().toList();
    }

    /** The values of app.client that the run uses. */
    List<String> clients() {
        return everySettings().map(Settings::client).distinct().toList();
    }

    /** The settings of each consumer in the file, and those that each action on a group or a consumer brings. */
    private Stream<Settings> everySettings() {
        return groups.stream().flatMap(group -> Stream.concat(group.consumers().stream(), timeline.stream()
                .filter(action -> List.of("add", "set", "rolling-restart").contains(action.name()))
                .map(Action::arguments)).map(group.settings()::with));
    }

    private static Map.Entry<String, List<String>> takes(String action, String... arguments) {
        return Map.entry(action, List.of(arguments));
    }

    private static Topic topic(Fields topic) {
        topic.only("name", "partitions", "records", "config");
        List<Integer> records = topic.has("records") && topic.get("records") instanceof List
                ? topic.texts("records").stream().map(Integer::valueOf).toList()
                : Collections.nCopies(topic.integer("partitions"), topic.integer("records", 0));
        return new Topic(topic.text("name"), records, topic.map("config").asText());
    }

    private static List<Group> groups(List<Fields> entries) {
        List<Group> groups = new ArrayList<>();
        int counted = 0;
        for (Fields group : entries) {
            group.only("id", "type", "subscribe", "config", "app", "concurrency", "committed", "consumers");
            List<Fields> consumers = new ArrayList<>();
            if (group.has("consumers") && group.get("consumers") instanceof Integer count) {
                while (consumers.size() < count) {
                    counted++;
                    consumers.add(new Fields(Map.of("name", "c" + counted)));
                }
            } else {
                group.maps("consumers").forEach(consumer -> consumers.add(
                        consumer.only("name", "start", "subscribe", "config", "app", "concurrency", "assignment")));
            }
            groups.add(new Group(
                    group.text("id"), Settings.NONE.with(group), group.map("committed").asText(), consumers));
        }
        return groups;
    }

    private static Action action(Fields entry) {
        String name = entry.text("do");
        if (!ACTIONS.containsKey(name)) {
            throw new IllegalArgumentException("the harness does not support the action '" + name + "'");
        }
        entry.only(Stream.concat(Stream.of("at", "do"), ACTIONS.get(name).stream()).toArray(String[]::new));
        return new Action(entry.duration("at", "0"), name, entry);
    }
}
