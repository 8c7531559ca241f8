package conformance;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** What is to be done when, in scenario time. One thread does it all, in order. */
final class Agenda {
    /** A run in which a task starts later than this did not play the scenario as written. */
    private static final Duration MOST_LATE = Duration.ofMillis(250);

    interface Task {
        void run() throws IOException, InterruptedException, ExecutionException;
    }

    private record Item(Duration at, long order, Task task) { }

    private final PriorityQueue<Item> items =
            new PriorityQueue<>(Comparator.comparing(Item::at).thenComparing(Item::order));
    private final Supplier<Duration> clock;
    private long added;

    Agenda(Supplier<Duration> clock) {
        this.clock = clock;
    }

    synchronized void at(Duration time, Task task) {
        added++;
        items.add(new Item(time, added, task));
        notifyAll();
    }

    void runUntil(Duration end) throws IOException, InterruptedException, ExecutionException {
        for (Item item = next(end); item != null; item = next(end)) {
            Duration late = clock.get().minus(item.at());
            if (late.compareTo(MOST_LATE) > 0) {
                throw new IllegalStateException("the machine is too busy: the step at " + item.at().toMillis()
                        + " ms ran " + late.toMillis() + " ms late");
            }
            item.task().run();
        }
    }

    /** Waits for the next item to fall due; null at the end of the run. */
    private synchronized Item next(Duration end) throws InterruptedException {
        while (true) {
            boolean more = !items.isEmpty() && items.peek().at().compareTo(end) <= 0;
            long wait = (more ? items.peek().at() : end).minus(clock.get()).toNanos();
            if (wait <= 0) {
                return more ? items.remove() : null;
            }
            TimeUnit.NANOSECONDS.timedWait(this, wait);
        }
    }
}
