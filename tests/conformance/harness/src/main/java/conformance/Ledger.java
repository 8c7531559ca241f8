package conformance;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** The fate of every record for one group, as the scenario format defines the fates. */
final class Ledger {
    private static final class Partition {
        private final BitSet handed = new BitSet();
        private final BitSet processed = new BitSet();
        private long resetTo;
    }

    private final Map<String, Partition> partitions = new HashMap<>();
    private final Deque<Long> lastSecond = new ArrayDeque<>();
    private long duplicates;
    private long duplicateEffects;
    private int busiestSecond;

    /** Records below an offset that was committed before the run count as processed by an earlier one. */
    Ledger(Map<String, String> committed) {
        committed.forEach((name, offset) -> partition(name).processed.set(0, Integer.parseInt(offset)));
    }

    void handed(String name, int first, int count) {
        partition(name).handed.set(first, first + count);
    }

    void reset(String name, long offset) {
        partition(name).resetTo = Math.max(partition(name).resetTo, offset);
    }

    void processed(long at, String name, int offset, boolean idempotent) {
        if (partition(name).processed.get(offset)) {
            duplicates++;
            duplicateEffects += idempotent ? 0 : 1;
        }
        partition(name).processed.set(offset);
        lastSecond.addLast(at);
        while (lastSecond.getFirst() <= at - 1000) {
            lastSecond.removeFirst();
        }
        busiestSecond = Math.max(busiestSecond, lastSecond.size());
    }

    /** The most records that the group processed within any one second. */
    int busiestSecond() {
        return busiestSecond;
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
