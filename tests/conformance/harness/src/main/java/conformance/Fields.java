package conformance;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A YAML mapping of a scenario file, with typed access. */
final class Fields {
    private static final Pattern DURATION = Pattern.compile("([0-9.]+)(ms|s|m|h|d)?");
    private static final Map<String, Long> MILLISECONDS =
            Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

    private final Map<String, Object> values = new LinkedHashMap<>();

    Fields(Object node) {
        if (node instanceof Map<?, ?> map) {
            map.forEach((key, value) -> values.put(key.toString(), value));
        } else if (node != null) {
            throw new IllegalArgumentException("expected a mapping, found " + node);
        }
    }

    /** Refuses any other key: one that was ignored would make the recording lie about its scenario. */
    Fields only(String... supported) {
        for (String key : values.keySet()) {
            if (!Set.of(supported).contains(key)) {
                throw new IllegalArgumentException("the harness does not support '" + key + "' in " + values);
            }
        }
        return this;
    }

    /** These values with the given ones laid over them, key by key; a null unsets its key. */
    Fields with(Fields overrides) {
        Fields merged = new Fields(values);
        merged.values.putAll(overrides.values);
        merged.values.values().removeIf(value -> value == null);
        return merged;
    }

    boolean has(String key) {
        return values.get(key) != null;
    }

    Object get(String key) {
        if (!has(key)) {
            throw new IllegalArgumentException("'" + key + "' is missing in " + values);
        }
        return values.get(key);
    }

    String text(String key) {
        return String.join(",", texts(key));
    }

    String text(String key, String fallback) {
        return has(key) ? text(key) : fallback;
    }

    /** A list, or a single value as a list of one. */
    List<String> texts(String key) {
        Object value = get(key);
        return value instanceof List<?> list
                ? list.stream().map(Object::toString).toList() : List.of(value.toString());
    }

    int integer(String key) {
        return Integer.parseInt(text(key));
    }

    int integer(String key, int fallback) {
        return has(key) ? integer(key) : fallback;
    }

    Duration duration(String key, String fallback) {
        Matcher match = DURATION.matcher(text(key, fallback));
        if (!match.matches()) {
            throw new IllegalArgumentException("'" + key + "' is not a duration in " + values);
        }
        long unit = match.group(2) == null ? 1 : MILLISECONDS.get(match.group(2));
        return Duration.ofNanos(
                new BigDecimal(match.group(1)).multiply(BigDecimal.valueOf(unit * 1_000_000)).longValue());
    }

    Fields map(String key) {
        return new Fields(values.get(key));
    }

    List<Fields> maps(String key) {
        return has(key) ? ((List<?>) get(key)).stream().map(Fields::new).toList() : List.of();
    }

    Map<String, String> asText() {
        Map<String, String> text = new LinkedHashMap<>();
        values.keySet().stream().filter(this::has).forEach(key -> text.put(key, text(key)));
        return text;
    }
}
