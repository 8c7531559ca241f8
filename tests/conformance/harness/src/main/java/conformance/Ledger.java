package conformance;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fate of every record for one group, as the scenario format defines the fates. */
final class Ledger {
    private static final class Partition {
        private final BitSet handed = new BitSet();
        private final BitSet processed = new BitSet();
        private final BitSet deadLetters = new BitSet();
        private long resetTo;
    }

    private final Map<String, Partition> partitions = new HashMap<>();
    private final Map<Long, Integer> processedInSecond = new HashMap<>();
    private long duplicates;
    private long duplicateEffects;

    /** Records below an offset that was committed before the run count as processed by an earlier one. */
    Ledger(Map<String, String> committed) {
        committed.forEach((name, offset) -> partition(name).processed.set(0, Integer.parseInt(offset)));
    }

    void handed(String name, int first, int count) {
        partition(name).handed.set(first, first + count);
    }

    void deadLettered(String name, int offset) {
        partition(name).deadLetters.set(offset);
    }

    /** The group, or the start of the log, has moved to this offset. */
    void reset(String name, long offset) {
        partition(name).resetTo = Math.max(partition(name).resetTo, offset);
    }

    void processed(long at, String name, int offset, boolean idempotent) {
        if (partition(name).processed.get(offset)) {
            duplicates++;
            duplicateEffects += idempotent ? 0 : 1;
        }
        partition(name).processed.set(offset);
        processedInSecond.merge(at / 1000, 1, Integer::sum);
    }

    /** The records processed in a typical second: the median over the seconds in which there were any. */
    int pace() {
        List<Integer> counts = processedInSecond.values().stream().sorted().toList();
        return counts.isEmpty() ? 0 : counts.get((counts.size() - 1) / 2);
    }

    /** The totals over the partitions that the group reads, given by their log-end offsets. */
    Entry fates(Map<String, Long> logEnds, Map<String, Long> committed) {
        long processed = 0;
        long lost = 0;
        long skipped = 0;
        long pending = 0;
        for (Map.Entry<String, Long> log : logEnds.entrySet()) {
            Partition partition = partition(log.getKey());
            long commit = committed.getOrDefault(log.getKey(), 0L);
            for (int offset = 0; offset < log.getValue(); offset++) {
                if (partition.processed.get(offset)) {
                    processed++;
                } else if (partition.deadLetters.get(offset) && offset < commit) {
                    skipped++;
                } else if (partition.handed.get(offset) && offset < commit) {
                    lost++;
                } else if (!partition.handed.get(offset) && offset < partition.resetTo) {
                    skipped++;
                } else {
                    pending++;
                }
            }
        }
        return Entry.of("processed", processed, "duplicates", duplicates, "duplicate_effects", duplicateEffects,
                "lost", lost, "skipped", skipped, "pending", pending);
    }

    private Partition partition(String name) {
        return partitions.computeIfAbsent(name, unused -> new Partition());
    }
}
