package conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A scenario's consumers and the actions on them. Each life of a consumer is one process. */
final class Consumers {
    private static final class Member {
        private final String name;
        private final String group;
        private volatile Settings settings;
        private Jvm process;
        private Duration restartAfter;

        Member(String name, String group, Settings settings) {
            this.name = name;
            this.group = group;
            this.settings = settings;
        }
    }

    private final Journal journal;
    private final Agenda agenda;
    private final Deque<Jvm> warm = new ArrayDeque<>();
    private final Map<String, Settings> groupSettings = new HashMap<>();
    private final Map<String, Set<String>> groupTopics = new HashMap<>();
    private final Map<String, Member> members = new LinkedHashMap<>();

    /** Launches every process that the run will need, since a cold JVM takes seconds to reach its first poll. */
    Consumers(Scenario scenario, String bootstrap, Path folder, Journal journal, Agenda agenda) throws IOException {
        this.journal = journal;
        this.agenda = agenda;
        String sessionTimeout = scenario.brokerConfig().getOrDefault("group.min.session.timeout.ms", "6000");
        while (warm.size() < scenario.processCount()) {
            warm.add(new Jvm(folder, ConsumerMain.class, List.of(bootstrap, sessionTimeout),
                    line -> journal.note("warm-up", line)));
        }
        for (Scenario.Group group : scenario.groups()) {
            groupSettings.put(group.id(), group.settings());
            groupTopics.put(group.id(), new HashSet<>(group.settings().subscribe()));
            for (Fields consumer : group.consumers()) {
                agenda.at(consumer.duration("start", "0"), () -> start(consumer.text("name")));
                define(consumer.text("name"), group.id(), consumer);
            }
        }
    }

    void awaitWarm() {
        warm.forEach(Jvm::awaitReady);
    }

    /** Every topic that the group or one of its consumers has subscribed to. */
    Set<String> topics(String group) {
        return groupTopics.get(group);
    }

    void perform(String action, Fields arguments) throws InterruptedException {
        if ("set".equals(action)) {
            set(arguments);
            return;
        }
        String name = arguments.text("consumer");
        switch (action) {
            case "add" -> {
                define(name, arguments.text("group"), arguments);
                start(name);
            }
            case "start" -> start(name);
            case "kill" -> {
                running(name).process.kill();
                said(members.get(name), "@killed");
                members.get(name).process = null;
            }
            case "restart" -> {
                running(name).restartAfter = arguments.duration("after", "0");
                running(name).process.send("stop");
            }
            default -> running(name).process.send(action);
        }
    }

    private void define(String name, String group, Fields changes) {
        members.put(name, new Member(name, group, groupSettings.get(group).with(changes)));
    }

    private void set(Fields changes) {
        String group = changes.text("group", "");
        groupSettings.computeIfPresent(group, (id, settings) -> settings.with(changes));
        for (Member member : members.values()) {
            if (member.group.equals(group) || member.name.equals(changes.text("consumer", ""))) {
                member.settings = member.settings.with(changes);
                if (member.process != null) {
                    member.process.send("app " + member.settings.behaviour().encode());
                }
            }
        }
    }

    private void start(String name) {
        Member member = members.get(name);
        if (member.process != null) {
            throw new IllegalStateException("cannot start " + name + ", which is running");
        }
        groupTopics.get(member.group).addAll(member.settings.subscribe());
        Jvm process = warm.remove();
        member.process = process;
        said(member, "@started");
        process.listen(line -> {
            said(member, line);
            if (line.startsWith("@stopped") || line.startsWith("@failed")) {
                agenda.at(journal.now(), () -> ended(member));
            }
        });
        member.settings.clientConfig(name).forEach((key, value) -> process.send("config " + key + "=" + value));
        process.send("config group.id=" + member.group);
        process.send("subscribe " + String.join(" ", member.settings.subscribe()));
        process.send("app " + member.settings.behaviour().encode());
        process.send("start");
    }

    private void ended(Member member) {
        member.process = null;
        if (member.restartAfter != null) {
            agenda.at(journal.now().plus(member.restartAfter), () -> start(member.name));
            member.restartAfter = null;
        }
    }

    private void said(Member member, String line) {
        journal.consumerSaid(member.name, member.group, member.settings.idempotent(), line);
    }

    private Member running(String name) {
        Member member = members.get(name);
        if (member == null || member.process == null) {
            throw new IllegalStateException("the timeline acts on " + name + ", which is not running");
        }
        return member;
    }
}
