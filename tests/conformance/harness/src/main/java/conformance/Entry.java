package conformance;

import java.util.LinkedHashMap;
import java.util.Map;

/** One line of a recording: named values in a fixed order. */
record Entry(Map<String, Object> values) {
    /** From alternating names and values. */
    static Entry of(Object... pairs) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            values.put((String) pairs[i], pairs[i + 1]);
        }
        return new Entry(values);
    }

    Entry and(Entry more) {
        values.putAll(more.values);
        return this;
    }

    long number(String name) {
        return ((Number) values.get(name)).longValue();
    }
}
