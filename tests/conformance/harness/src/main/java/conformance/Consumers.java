package conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A scenario's consumers and the actions on them. Each life of a consumer is one process. */
final class Consumers {
    private static final class Consumer {
        private final String name;
        private final String group;
        private volatile Settings settings;
        private Child process;
        private Function<String, Optional<Entry>> log;
        /** The pause of a restart that is under way. */
        private Duration downFor;

        Consumer(String name, String group, Settings settings) {
            this.name = name;
            this.group = group;
            this.settings = settings;
        }

        List<String> members() {
            return settings.members(name);
        }

        void tellAll(String command, String details) {
            if (process != null) {
                members().forEach(member -> process.send(command + " " + member + " " + details));
            }
        }

        /** The proxy and the log tell members apart by these. */
        List<String> clientIds() {
            return members().stream().map(member -> {
                String id = settings.clientConfig(name, member).get("client.id");
                if (id == null) {
                    throw new IllegalArgumentException("the harness needs a client.id for " + name);
                }
                return "spring".equals(settings.client()) && settings.concurrency() == 1 ? id + "-0" : id;
            }).toList();
        }
    }

    private final Cluster cluster;
    private final Journal journal;
    private final Agenda agenda;
    private final Deque<Child> warm = new ArrayDeque<>();
    private final Deque<Child> warmPython = new ArrayDeque<>();
    private final Map<String, Settings> groupSettings = new HashMap<>();
    private final Map<String, List<Settings>> everySettings = new HashMap<>();
    private final Map<String, Consumer> consumers = new LinkedHashMap<>();
    /** Those that own partitions at time 0. */
    private final Map<String, Set<String>> owners = new LinkedHashMap<>();
    private final List<String> poisoned = new ArrayList<>();

    /** Launches every process that the run will need, since a cold JVM takes seconds to reach its first poll. */
    Consumers(Scenario scenario, Cluster cluster, Path folder, Journal journal, Agenda agenda) throws IOException {
        this.cluster = cluster;
        this.journal = journal;
        this.agenda = agenda;
        List<String> arguments = List.of(cluster.bootstrap(),
                scenario.brokerConfig().getOrDefault("group.min.session.timeout.ms", "6000"),
                String.join(",", scenario.protocols()), String.join(",", scenario.clients()));
        for (int count = 0; count < scenario.processCount(); count++) {
            if (Cast.consumer(folder).isPresent()) {
                warm.add(new Child(Cast.consumer(folder).orElseThrow(), journal::warmedUp));
                continue;
            }
            if (scenario.clients().contains("librdkafka")) {
                warmPython.add(new Child(List.of("python3", "harness/consumer.py"), journal::warmedUp));
            }
            if (!scenario.clients().equals(List.of("librdkafka"))) {
                warm.add(new Child(Child.java(folder, ConsumerMain.class, arguments), journal::warmedUp));
            }
        }
        for (Scenario.Group group : scenario.groups()) {
            groupSettings.put(group.id(), group.settings());
            everySettings.put(group.id(), new ArrayList<>(List.of(group.settings())));
            for (Fields consumer : group.consumers()) {
                if (consumer.has("assignment")) {
                    owners.put(consumer.text("name"), Set.copyOf(consumer.texts("assignment")));
                } else {
                    agenda.at(consumer.duration("start", "0"), () -> start(consumer.text("name")));
                }
                define(consumer.text("name"), group.id(), consumer);
            }
        }
    }

    void awaitWarm() {
        warm.forEach(Child::awaitReady);
        warmPython.forEach(Child::awaitReady);
    }

    /** Lets those join that are members at time 0. Kafka's assignor has to agree with the scenario. */
    void settleOwners() throws InterruptedException {
        for (String name : owners.keySet()) {
            start(name);
            // The first to join leads.
            Thread.sleep(500);
        }
        journal.awaitOwners(owners);
    }

    /** Whether the group or one of its consumers has ever subscribed to the topic. */
    boolean reads(String group, String topic) {
        return everySettings.get(group).stream().anyMatch(settings -> settings.reads(topic));
    }

    void perform(Scenario.Action action) throws IOException, InterruptedException {
        Fields arguments = action.arguments();
        switch (action.name()) {
            case "set" -> set(arguments);
            case "rolling-restart" -> rollingRestart(action.at(), arguments);
            case "poison" -> {
                String record = arguments.text("topic") + "-" + arguments.text("partition") + " "
                        + arguments.text("offset");
                poisoned.add(record);
                consumers.values().forEach(consumer -> consumer.tellAll("poison", record));
            }
            case "freeze" -> {
                Child process = running(arguments.text("consumer")).process;
                process.signal("STOP");
                agenda.at(action.at().plus(arguments.duration("for", "0")), () -> process.signal("CONT"));
            }
            case "hang", "resume", "throw" -> tellMember(action.name(), arguments.text("consumer"));
            default -> actOnProcess(action.name(), arguments.text("consumer"), arguments);
        }
    }

    private void actOnProcess(String action, String name, Fields arguments) throws InterruptedException {
        switch (action) {
            case "add" -> {
                define(name, arguments.text("group"), arguments);
                start(name);
            }
            case "start" -> start(name);
            case "stop" -> running(name).tellAll("stop", "");
            case "kill" -> {
                Consumer consumer = running(name);
                consumer.process.kill();
                consumer.process = null;
                consumer.members().forEach(member -> said(consumer, "@" + member + " killed"));
            }
            case "restart" -> restart(name, arguments);
            case "disconnect" -> cluster.brokers().network().disconnect(running(name).clientIds(),
                    AppBehaviour.named(Network.Cut.class, arguments.text("from", "everything")));
            case "reconnect" -> cluster.brokers().network().reconnect(running(name).clientIds());
            default -> cluster.brokers().network().set(new Network.Trap(consumers.get(name).clientIds().get(0),
                    arguments.text(arguments.has("response") ? "response" : "request"), arguments.has("response"),
                    arguments.has("by") ? arguments.duration("by", "0") : null));
        }
    }

    /** By the name of its process, a throw goes to the first member and the others to all. */
    private void tellMember(String command, String name) {
        if (!consumers.containsKey(name)) {
            Consumer owner = consumers.values().stream().filter(consumer -> consumer.members().contains(name))
                    .findFirst().orElseThrow(() -> new IllegalArgumentException("there is no consumer " + name));
            running(owner.name).process.send(command + " " + name);
        } else if ("throw".equals(command)) {
            running(name).process.send("throw " + running(name).members().get(0));
        } else {
            running(name).tellAll(command, "");
        }
    }

    private void define(String name, String group, Fields changes) {
        consumers.put(name, new Consumer(name, group, groupSettings.get(group).with(changes)));
    }

    private void set(Fields changes) {
        if (changes.map("app").has("workers")) {
            throw new IllegalArgumentException("the harness cannot change the number of workers");
        }
        String group = changes.text("group", "");
        groupSettings.computeIfPresent(group, (id, settings) -> settings.with(changes));
        for (Consumer consumer : consumers.values()) {
            if (consumer.group.equals(group) || consumer.name.equals(changes.text("consumer", ""))) {
                consumer.settings = consumer.settings.with(changes);
                consumer.tellAll("app", consumer.settings.behaviour().encode());
            }
        }
    }

    private void restart(String name, Fields arguments) {
        running(name).downFor = arguments.duration("after", "0");
        running(name).tellAll("stop", "");
    }

    private void rollingRestart(Duration now, Fields arguments) {
        set(arguments);
        Duration turn = now;
        for (Consumer consumer : consumers.values()) {
            if (consumer.group.equals(arguments.text("group")) && consumer.process != null) {
                agenda.at(turn, () -> restart(consumer.name, arguments));
                turn = turn.plus(arguments.duration("every", "0"));
            }
        }
    }

    private void start(String name) {
        Consumer consumer = consumers.get(name);
        if (consumer.process != null) {
            throw new IllegalStateException("cannot start " + name + ", which is running");
        }
        everySettings.get(consumer.group).add(consumer.settings);
        boolean python = "librdkafka".equals(consumer.settings.client());
        Child process = (python ? warmPython : warm).remove();
        consumer.process = process;
        consumer.log = python ? new RdKafkaLog()::read : KafkaLog::fromClient;
        process.listen(line -> {
            if (line.startsWith(ConsumerMain.ENDED)) {
                agenda.at(journal.now(), () -> ended(consumer, line.endsWith("failed")));
            } else {
                said(consumer, line);
            }
        });
        for (String member : consumer.members()) {
            said(consumer, "@" + member + " started");
            consumer.settings.clientConfig(name, member).forEach(
                    (key, value) -> process.send("config " + member + " " + key + "=" + value));
        }
        consumer.tellAll("config", "bootstrap.servers=" + cluster.bootstrap());
        consumer.tellAll("config", "group.id=" + consumer.group);
        consumer.tellAll("app", consumer.settings.behaviour().encode());
        consumer.settings.options().forEach((key, value) -> consumer.tellAll("option", key + "=" + value));
        poisoned.forEach(record -> consumer.tellAll("poison", record));
        if ("spring".equals(consumer.settings.client())) {
            consumer.settings.springProperties(name).forEach(
                    (key, value) -> process.send("spring " + key + " " + value));
            process.send("spring spring.kafka.bootstrap-servers " + cluster.bootstrap());
            process.send("spring spring.kafka.consumer.group-id " + consumer.group);
        }
        process.send("subscribe " + String.join(",", consumer.settings.subscribe()));
        process.send("start");
    }

    private void ended(Consumer consumer, boolean failed) {
        Duration pause = consumer.downFor == null && failed ? consumer.settings.restartAfter() : consumer.downFor;
        consumer.process = null;
        consumer.downFor = null;
        if (pause != null) {
            agenda.at(journal.now().plus(pause), () -> start(consumer.name));
        }
    }

    /** A report begins with its member's name, and a line of Kafka's log holds the client id. */
    private void said(Consumer consumer, String line) {
        if (line.startsWith("@")) {
            String[] report = line.substring(1).split(" ", 2);
            journal.appSaid(report[0], consumer.group, consumer.settings.idempotent(), report[1]);
            return;
        }
        journal.keep(consumer.name, line);
        List<String> members = consumer.members();
        for (int index = 0; index < members.size(); index++) {
            if (members.size() == 1 || line.contains("clientId=" + consumer.clientIds().get(index) + ",")) {
                journal.clientSaid(members.get(index), consumer.group, line, consumer.log.apply(line));
                return;
            }
        }
        journal.note(consumer.name, line);
    }

    private Consumer running(String name) {
        Consumer consumer = consumers.get(name);
        if (consumer == null || consumer.process == null) {
            throw new IllegalStateException("the timeline acts on " + name + ", which is not running");
        }
        return consumer;
    }
}
