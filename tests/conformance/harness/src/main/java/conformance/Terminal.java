package conformance;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.tools.ConfigCommand;
import org.apache.kafka.tools.TopicCommand;
import org.apache.kafka.tools.consumer.group.ConsumerGroupCommand;
import org.apache.kafka.tools.consumer.group.ShareGroupCommand;

/** Runs Kafka's tools in this process, and tells what a terminal would have shown. */
final class Terminal {
    private static final Map<String, Consumer<String[]>> TOOLS = Map.of(
            "kafka-consumer-groups", ConsumerGroupCommand::main,
            "kafka-share-groups", ShareGroupCommand::main,
            "kafka-topics", TopicCommand::main,
            "kafka-configs", ConfigCommand::main);
    private static final Pattern STACK_FRAME = Pattern.compile("^\t(at |\\.\\.\\. ).*\\R", Pattern.MULTILINE);
    private static final Pattern USAGE = Pattern.compile("^Option +Description.*", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern OPTION = Pattern.compile("^--[a-z-]+", Pattern.MULTILINE);

    /** Standard output and standard error as they came, and the exit code. */
    record Screen(String text, int exit) {
        /** Without the usage text and the frames of stack traces. */
        List<String> lines() {
            return STACK_FRAME.matcher(USAGE.matcher(text).replaceFirst("")).replaceAll("").lines().toList();
        }

        /** Those that the usage text lists. The table breaks a long name after a hyphen. */
        List<String> options() {
            return OPTION.matcher(text.replaceAll("(?m)^(--[a-z-]+-) .*\\R +", "$1")).results()
                    .map(match -> match.group()).filter(name -> !name.matches("-+")).toList();
        }
    }

    private Terminal() { }

    /** Sends the tools' warnings to standard error, as their scripts do. Call it before anything logs. */
    static void showOnlyWarningsOfTools() throws IOException {
        String prefix = "org.slf4j.simpleLogger.";
        Properties usual = new Properties();
        try (InputStream stream = Terminal.class.getResourceAsStream("/simplelogger.properties")) {
            usual.load(stream);
        }
        usual.stringPropertyNames().stream().filter(key -> key.startsWith(prefix + "log."))
                .forEach(key -> System.setProperty(key, "off"));
        Map.of("defaultLogLevel", "off", "logFile", "System.err", "cacheOutputStream", "false",
                "log.org.apache.kafka.tools.GroupOffsetsResetter", "warn")
                .forEach((key, value) -> System.setProperty(prefix + key, value));
    }

    static Screen run(String tool, List<String> arguments) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream screen = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        // The first exit counts. A tool may catch the exception that stands for it, and print more.
        CompletableFuture<Screen> result = new CompletableFuture<>();
        Consumer<Integer> end = code -> result.complete(new Screen(bytes.toString(StandardCharsets.UTF_8), code));
        Exit.setExitProcedure((code, message) -> {
            end.accept(code);
            throw new IllegalStateException("the tool has exited");
        });
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        System.setOut(screen);
        System.setErr(screen);
        try {
            TOOLS.get(tool).accept(arguments.toArray(String[]::new));
            end.accept(0);
        } catch (RuntimeException e) {
            // What the JVM does with an exception that nobody catches.
            Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), e);
            end.accept(1);
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
            Exit.resetExitProcedure();
        }
        return result.join();
    }
}
