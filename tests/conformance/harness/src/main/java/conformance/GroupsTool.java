package conformance;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.tools.consumer.group.ConsumerGroupCommand;
import org.apache.kafka.tools.consumer.group.ShareGroupCommand;

/** Runs the real kafka-consumer-groups or kafka-share-groups, in this process so that it answers without delay. */
final class GroupsTool {
    record Output(String group, List<String> options, String stdout, String stderr) { }

    private static final List<List<String>> VIEWS = List.of(
            List.of(), List.of("--verbose"),
            List.of("--members"), List.of("--members", "--verbose"),
            List.of("--state"), List.of("--state", "--verbose"));
    private static final Pattern STACK_FRAME = Pattern.compile("^\t.*\\R", Pattern.MULTILINE);
    private static final Pattern REFUSAL = Pattern.compile("is inactive, but the current state is (\\w+)");
    private static final Pattern NEW_OFFSET = Pattern.compile("^\\S+ +(\\S+) +(\\d+) +(\\d+) *$", Pattern.MULTILINE);

    private GroupsTool() { }

    static List<Output> everyView(String bootstrap, String group, boolean share) {
        return VIEWS.stream().map(options -> describe(bootstrap, group, options, share)).toList();
    }

    static Output describe(String bootstrap, String group, List<String> options, boolean share) {
        return run(bootstrap, "--describe", group, options, share);
    }

    /** Plays a reset-offsets action, and returns the new offsets or the state for which it was refused. */
    static Entry resetOffsets(String bootstrap, Fields action, boolean share) {
        List<String> options = new ArrayList<>(List.of("--execute"));
        options.addAll(action.has("topic") ? List.of("--topic", action.text("topic")) : List.of("--all-topics"));
        String to = action.text("to");
        options.addAll(to.matches("\\d+") ? List.of("--to-offset", to) : List.of("--to-" + to));
        Output output = run(bootstrap, "--reset-offsets", action.text("group"), options, share);
        Matcher refusal = REFUSAL.matcher(output.stdout());
        if (refusal.find()) {
            return Entry.of("event", "reset-refused", "state", refusal.group(1));
        }
        Map<String, Long> offsets = new TreeMap<>();
        NEW_OFFSET.matcher(output.stdout()).results()
                .forEach(row -> offsets.put(row.group(1) + "-" + row.group(2), Long.valueOf(row.group(3))));
        if (offsets.isEmpty()) {
            throw new IllegalStateException("the reset changed nothing: " + output);
        }
        return Entry.of("event", "offsets-reset", "offsets", offsets);
    }

    private static Output run(String bootstrap, String command, String group, List<String> options, boolean share) {
        List<String> arguments = new ArrayList<>(List.of("--bootstrap-server", bootstrap, command, "--group", group));
        arguments.addAll(options);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
        try {
            if (share) {
                // It ends with an exit, which must not end the recording.
                Exit.setExitProcedure((code, message) -> { });
                ShareGroupCommand.main(arguments.toArray(String[]::new));
            } else {
                ConsumerGroupCommand.main(arguments.toArray(String[]::new));
            }
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
            Exit.resetExitProcedure();
        }
        return new Output(group, options, out.toString(StandardCharsets.UTF_8),
                STACK_FRAME.matcher(err.toString(StandardCharsets.UTF_8)).replaceAll(""));
    }
}
