package conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** The time that one consumer's records take, and the faults that befall them: a hang, a throw, poison. */
final class Work {
    /** The records in hand, oldest first. */
    private final List<Object> inHand = new ArrayList<>();
    private final Set<String> poisoned = new HashSet<>();
    private boolean throwNext;
    private boolean hung;

    synchronized void hang(boolean stuck) {
        hung = stuck;
        notifyAll();
    }

    synchronized void awaitResume() throws InterruptedException {
        while (hung) {
            wait();
        }
    }

    synchronized boolean isHung() {
        return hung;
    }

    synchronized void throwOnce() {
        if (inHand.isEmpty()) {
            throwNext = true;
        } else {
            inHand.remove(0);
            notifyAll();
        }
    }

    /** A record is named by its partition and its offset: "orders-0 7". */
    synchronized void poison(String record) {
        poisoned.add(record);
    }

    synchronized boolean isPoisoned(String record) {
        return poisoned.contains(record);
    }

    /** One thread's work. Its deadlines follow on from each other, so that late wake-ups do not add up. */
    final class Shift {
        private final boolean pollThread;
        private long deadline = System.nanoTime();

        Shift(boolean pollThread) {
            this.pollThread = pollThread;
        }

        /** To be called after the thread has waited for something else. */
        void restart() {
            deadline = System.nanoTime();
        }

        /** Works on a record; false if it throws. */
        boolean process(String record, Duration length) throws InterruptedException {
            synchronized (Work.this) {
                if (throwNext || poisoned.contains(record)) {
                    throwNext = false;
                    return false;
                }
                inHand.add(this);
                deadline += length.toNanos();
                awaitDeadline();
                if (inHand.remove(this)) {
                    return true;
                }
                restart();
                return false;
            }
        }

        private void awaitDeadline() throws InterruptedException {
            while (inHand.contains(this) && (pollThread && hung || System.nanoTime() < deadline)) {
                long now = System.nanoTime();
                if (pollThread && hung) {
                    Work.this.wait();
                    deadline += System.nanoTime() - now;
                } else {
                    TimeUnit.NANOSECONDS.timedWait(Work.this, deadline - now);
                }
            }
        }
    }
}
