package conformance;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.regex.Pattern;

/** Runs a list of command lines through Kafka's tools. Arguments: their folder, the recording, the transcript. */
public final class Tools {
    private static final Pattern WORD = Pattern.compile("'[^']*'|\\S+");
    /** A broker hears of a change a moment after the controller has made it. */
    private static final long SETTLE_MS = 200;

    private Tools() { }

    public static void main(String[] arguments) {
        int status = 0;
        try (PrintWriter transcript = new PrintWriter(Files.newBufferedWriter(Path.of(arguments[2])))) {
            Terminal.showOnlyWarningsOfTools();
            record(Path.of(arguments[0]), transcript).save(Path.of(arguments[1]));
        } catch (IOException | InterruptedException | ExecutionException | NoSuchAlgorithmException e) {
            e.printStackTrace();
            status = 1;
        }
        // The consumers are still open.
        System.exit(status);
    }

    private static YamlFile record(Path source, PrintWriter transcript)
            throws IOException, InterruptedException, ExecutionException, NoSuchAlgorithmException {
        Path folder = Files.createTempDirectory("rebalance-lab-kafka");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> Recorder.cleanUp(folder)));
        Path clusterFile = source.resolve("cluster.yaml");
        Path commandsFile = source.resolve("commands.txt");
        Scenario scenario = Scenario.parse(Files.readString(clusterFile));
        String bootstrap = new Brokers(scenario, folder, new Journal(scenario, transcript)).bootstrap();
        ToolsCluster cluster = new ToolsCluster(scenario, bootstrap);

        YamlFile recording = new YamlFile();
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(Files.readAllBytes(clusterFile));
        recording.value("source_sha256", HexFormat.of().formatHex(digest.digest(Files.readAllBytes(commandsFile))));
        recording.value("member_ids", cluster.memberIds());
        Map<String, String> topicIds = cluster.topicIds();
        Map<String, String> state = cluster.state();
        recording.value("state", state);
        List<Entry> commands = new ArrayList<>();
        for (String line : Files.readAllLines(commandsFile)) {
            if (line.isBlank() || line.startsWith("#")) {
                continue;
            }
            Entry command = run(line.replace("PAYMENTS_ID", topicIds.get("payments")), bootstrap);
            if (line.matches(".* --(create|alter|delete) .*")) {
                Thread.sleep(SETTLE_MS);
                cluster.topicIds().forEach(topicIds::putIfAbsent);
            }
            Map<String, String> next = cluster.state();
            commands.add(command.and(Entry.of("changes", changes(state, next))));
            state = next;
        }
        recording.value("topic_ids", topicIds);
        recording.screens("commands", commands);
        return recording;
    }

    private static Entry run(String line, String bootstrap) {
        List<String> words = new ArrayList<>(WORD.matcher(line.replaceFirst("^[+!] ", "")).results()
                .map(word -> word.group().replace("'", "")).toList());
        String tool = words.remove(0);
        words.addAll(0, List.of("--bootstrap-server", bootstrap));
        Terminal.Screen screen = Terminal.run(tool, words);
        Entry command = Entry.of("line", line, "exit", screen.exit(),
                "printed", screen.lines().stream().map(text -> text.replace(bootstrap, "broker1:9092")).toList());
        return words.contains("--help") ? command.and(Entry.of("options", screen.options())) : command;
    }

    private static Map<String, String> changes(Map<String, String> before, Map<String, String> after) {
        Map<String, String> changed = new TreeMap<>();
        before.keySet().forEach(fact -> changed.put(fact, "gone"));
        changed.putAll(after);
        changed.entrySet().removeAll(before.entrySet());
        return changed;
    }
}
