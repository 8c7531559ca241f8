package conformance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.kafka.clients.admin.AdminClient;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.representer.Representer;

/** A recording's text: YAML with one entry to a line, so that it reads and diffs like a log. */
final class YamlFile {
    private final StringBuilder text = new StringBuilder();
    private final Yaml yaml;

    YamlFile() {
        DumperOptions options = new DumperOptions();
        options.setDefaultFlowStyle(DumperOptions.FlowStyle.FLOW);
        options.setSplitLines(false);
        options.setDereferenceAliases(true);
        yaml = new Yaml(new EntryRepresenter(options), options);
        text.append("# Written by tests/conformance/run from real Kafka. Do not edit.\n");
        value("kafka", kafkaVersion());
    }

    void value(String key, Object value) {
        text.append(key).append(": ").append(yaml.dump(value));
    }

    void list(String key, List<?> items) {
        text.append(key).append(items.isEmpty() ? ": []\n" : ":\n");
        items.forEach(item -> text.append("- ").append(yaml.dump(item)));
    }

    /** A list of tool outputs, each line quoted on a line of its own to keep its trailing spaces. */
    void outputs(String key, List<GroupsTool.Output> outputs) {
        text.append(key).append(":\n");
        for (GroupsTool.Output output : outputs) {
            text.append("- group: ").append(yaml.dump(output.group()));
            text.append("  options: ").append(yaml.dump(output.options()));
            lines("stdout", output.stdout());
            lines("stderr", output.stderr());
        }
    }

    /** A list of commands, each with its "printed" lines set out in the same way. */
    void screens(String key, List<Entry> commands) {
        text.append(key).append(":\n");
        for (Entry command : commands) {
            String indent = "- ";
            for (var field : command.values().entrySet()) {
                if (field.getKey().equals("printed") && field.getValue() instanceof List<?> printed) {
                    lines("printed", printed.stream().map(line -> line + "\n").reduce("", String::concat));
                } else {
                    text.append(indent).append(field.getKey()).append(": ").append(yaml.dump(field.getValue()));
                }
                indent = "  ";
            }
        }
    }

    void save(Path path) throws IOException {
        Files.writeString(path, text);
    }

    private void lines(String key, String output) {
        text.append("  ").append(key).append(output.isEmpty() ? ": []\n" : ":\n");
        output.lines().forEach(line -> text.append("  - '").append(line.replace("'", "''")).append("'\n"));
    }

    private static String kafkaVersion() {
        Properties properties = new Properties();
        try (var stream = AdminClient.class.getResourceAsStream("/kafka/kafka-version.properties")) {
            properties.load(stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties.getProperty("version");
    }

    private static final class EntryRepresenter extends Representer {
        EntryRepresenter(DumperOptions options) {
            super(options);
            representers.put(Entry.class,
                    entry -> representMapping(Tag.MAP, ((Entry) entry).values(), DumperOptions.FlowStyle.FLOW));
        }
    }
}
