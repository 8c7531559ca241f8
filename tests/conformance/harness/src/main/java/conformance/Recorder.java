package conformance;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.utils.Utils;

/**
 * Plays one scenario on real Kafka. Arguments: the scenario, the recording to write, the transcript to write.
 * A file named *.log gets the processes' own logs in place of a recording.
 */
public final class Recorder {
    private final Scenario scenario;
    private final Path folder;
    private final Journal journal;
    private final Agenda agenda;
    private final YamlFile recording = new YamlFile();

    private Recorder(Scenario scenario, Path folder, PrintWriter transcript) {
        this.scenario = scenario;
        this.folder = folder;
        journal = new Journal(scenario, transcript);
        agenda = new Agenda(journal::now);
    }

    public static void main(String[] arguments)
            throws IOException, InterruptedException, ExecutionException, NoSuchAlgorithmException {
        long begin = System.nanoTime();
        byte[] source = Files.readAllBytes(Path.of(arguments[0]));
        Scenario scenario = Scenario.parse(new String(source, StandardCharsets.UTF_8));
        Path folder = Files.createTempDirectory("rebalance-lab-kafka");
        // A hook, so that it also runs after an exception or Ctrl+C.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(folder)));
        try (PrintWriter transcript = new PrintWriter(Files.newBufferedWriter(Path.of(arguments[2])))) {
            Recorder recorder = new Recorder(scenario, folder, transcript);
            if (arguments[1].endsWith(".log")) {
                recorder.play(false);
                Files.write(Path.of(arguments[1]), recorder.journal.takeLog());
                return;
            }
            recorder.recording.value("scenario_sha256",
                    HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(source)));
            recorder.play(true);
            recorder.recording.value("wall_ms", Duration.ofNanos(System.nanoTime() - begin).toMillis());
            recorder.recording.save(Path.of(arguments[1]));
        }
    }

    private void play(boolean withOutcome) throws IOException, InterruptedException, ExecutionException {
        try (Cluster cluster = new Cluster(scenario, folder, journal)) {
            cluster.createTopicsAndOffsets();
            Consumers consumers = new Consumers(scenario, cluster, folder, journal, agenda);
            try (Producers producers = new Producers(scenario, cluster.bootstrap(), agenda)) {
                // An action comes after a producer's tick of the same time.
                scenario.timeline().forEach(action -> agenda.at(
                        action.at().plusNanos(1), () -> perform(action, cluster, consumers, producers)));
                // Asked now, it also warms the tool up.
                GroupsTool.Output unknown = GroupsTool.describe(cluster.bootstrap(), "no-such-group", List.of(), false);
                consumers.awaitWarm();
                journal.takeLog();
                consumers.settleOwners();
                producers.begin();
                journal.startClock();
                agenda.runUntil(scenario.duration());
                producers.flush();
                if (withOutcome) {
                    writeOutcome(cluster, consumers, unknown);
                }
            }
        }
    }

    private void perform(Scenario.Action action, Cluster cluster, Consumers consumers, Producers producers)
            throws IOException, InterruptedException, ExecutionException {
        Fields arguments = action.arguments();
        switch (action.name()) {
            case "produce" -> producers.produce(arguments);
            case "set-rate" -> producers.setRate(action.at(), arguments);
            case "add-partitions" -> {
                producers.addPartitions(arguments.text("topic"), arguments.integer("total"));
                cluster.addPartitions(arguments.text("topic"), arguments.integer("total"));
            }
            case "add-topic" -> {
                producers.addPartitions(arguments.text("name"), arguments.integer("partitions"));
                cluster.addTopic(arguments.text("name"), arguments.integer("partitions"));
            }
            case "delete-topic" -> cluster.deleteTopic(arguments.text("topic"));
            case "delete-group", "delete-offsets", "remove-member" ->
                    journal.toolSaid(arguments.text("group"), cluster.administer(action));
            case "kill-broker" -> cluster.brokers().kill(arguments.integer("broker"));
            case "start-broker" -> cluster.brokers().start(arguments.integer("broker"));
            case "reset-offsets" -> journal.toolSaid(arguments.text("group"), GroupsTool.resetOffsets(
                    cluster.bootstrap(), arguments, scenario.isShareGroup(arguments.text("group"))));
            case "set" -> {
                cluster.configureGroup(arguments.text("group", ""), arguments.map("config"));
                consumers.perform(action);
            }
            default -> consumers.perform(action);
        }
    }

    /** The consumers run on while Kafka is asked, so a scenario has to end at a quiet moment. */
    private void writeOutcome(Cluster cluster, Consumers consumers, GroupsTool.Output unknownGroup)
            throws InterruptedException, ExecutionException {
        Map<String, Long> logEnds = cluster.offsets(OffsetSpec.latest());
        Map<String, Long> logStarts = cluster.offsets(OffsetSpec.earliest());
        logStarts.values().removeIf(offset -> offset == 0);
        List<Entry> groups = new ArrayList<>();
        List<GroupsTool.Output> outputs = new ArrayList<>();
        for (Scenario.Group group : scenario.groups()) {
            Map<String, Long> committed = cluster.committed(group.id());
            Map<String, Long> read = new LinkedHashMap<>(logEnds);
            read.putAll(cluster.deleted());
            read.keySet().removeIf(name -> !consumers.reads(group.id(), Cluster.partition(name).topic()));
            Ledger ledger = journal.ledger(group.id());
            logStarts.forEach(ledger::reset);
            cluster.deleted().forEach(ledger::reset);
            Map<String, Long> passed = new HashMap<>(committed);
            if (group.settings().share()) {
                // The stored start offset trails the leader's, so a partition without lag is done to its end.
                cluster.shareOffsets(group.id()).forEach((name, info) ->
                        passed.put(name, info.lag().orElse(1L) == 0 ? logEnds.get(name) : info.startOffset()));
                passed.forEach(ledger::reset);
            }
            if (group.settings().config().has("errors.deadletterqueue.topic.name")) {
                cluster.readDeadLetters(group.settings().config().text("errors.deadletterqueue.topic.name"), ledger);
            }
            groups.add(Entry.of("group", group.id(), "coordinator", cluster.coordinator(group.id()),
                    "committed", committed, "records", ledger.fates(read, passed), "pace", ledger.pace()));
            outputs.addAll(GroupsTool.everyView(cluster.bootstrap(), group.id(), group.settings().share()));
            if (!committed.equals(cluster.committed(group.id()))) {
                throw new IllegalStateException("offsets moved while they were described: end at a quieter moment");
            }
        }
        outputs.add(unknownGroup);
        journal.writeTo(recording);
        recording.value("log_start", logStarts);
        recording.value("log_end", logEnds);
        recording.list("groups", groups);
        recording.outputs("describe", outputs);
    }

    static void cleanUp(Path folder) {
        List<ProcessHandle> children = ProcessHandle.current().children().toList();
        children.forEach(ProcessHandle::destroyForcibly);
        children.forEach(child -> child.onExit().join());
        try {
            Utils.delete(folder.toFile());
        } catch (IOException e) {
            System.err.println("could not remove " + folder + ": " + e);
        }
    }
}
