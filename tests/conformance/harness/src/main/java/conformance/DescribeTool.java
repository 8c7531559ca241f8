package conformance;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.kafka.tools.consumer.group.ConsumerGroupCommand;

/** Runs the real kafka-consumer-groups --describe, in this process so that it answers without delay. */
final class DescribeTool {
    record Output(String group, List<String> options, String stdout, String stderr) { }

    private static final List<List<String>> VIEWS = List.of(
            List.of(), List.of("--verbose"),
            List.of("--members"), List.of("--members", "--verbose"),
            List.of("--state"), List.of("--state", "--verbose"));
    private static final Pattern STACK_FRAME = Pattern.compile("^\t.*\\R", Pattern.MULTILINE);

    private DescribeTool() { }

    static List<Output> everyView(String bootstrap, String group) {
        return VIEWS.stream().map(options -> describe(bootstrap, group, options)).toList();
    }

    static Output describe(String bootstrap, String group, List<String> options) {
        List<String> arguments =
                new ArrayList<>(List.of("--bootstrap-server", bootstrap, "--describe", "--group", group));
        arguments.addAll(options);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(err, true, StandardCharsets.UTF_8));
        try {
            ConsumerGroupCommand.main(arguments.toArray(String[]::new));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
        return new Output(group, options, out.toString(StandardCharsets.UTF_8),
                STACK_FRAME.matcher(err.toString(StandardCharsets.UTF_8)).replaceAll(""));
    }
}
