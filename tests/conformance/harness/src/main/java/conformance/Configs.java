package conformance;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.config.ConfigDef;
import org.apache.kafka.coordinator.group.GroupConfig;
import org.apache.kafka.server.config.AbstractKafkaConfig;
import org.apache.kafka.storage.internals.log.LogConfig;

/** Writes down Kafka's own definitions of its settings. Argument: the recording to write. */
public final class Configs {
    private Configs() { }

    public static void main(String[] arguments) throws IOException {
        YamlFile recording = new YamlFile();
        recording.list("consumer", entries(ConsumerConfig.configDef().configKeys()));
        recording.list("group", entries(GroupConfig.CONFIG_DEF.configKeys()));
        recording.list("topic", entries(LogConfig.configKeys()));
        recording.list("broker", entries(AbstractKafkaConfig.CONFIG_DEF.configKeys()));
        recording.save(Path.of(arguments[0]));
    }

    private static List<Entry> entries(Map<String, ConfigDef.ConfigKey> keys) {
        return new TreeMap<>(keys).values().stream().map(Configs::entry).toList();
    }

    private static Entry entry(ConfigDef.ConfigKey key) {
        Entry entry = Entry.of("name", key.name, "type", key.type.name());
        if (key.hasDefault() && key.defaultValue != null) {
            entry.and(Entry.of("default", key.defaultValue instanceof List<?> items
                    ? String.join(",", items.stream().map(Configs::text).toList()) : text(key.defaultValue)));
        }
        // A validator describes itself as in Kafka's manual, unless it has only Object's description.
        String valid = key.validator == null ? "" : key.validator.toString();
        return valid.isEmpty() || valid.contains("@") ? entry : entry.and(Entry.of("valid", valid));
    }

    private static String text(Object value) {
        return value instanceof Class<?> type ? type.getName() : value.toString();
    }
}
