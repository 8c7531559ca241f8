package conformance;

import java.util.ArrayDeque;
import java.util.Deque;

/** Background threads on one unbounded queue of records. */
final class Workers {
    interface Handler {
        void handle(Work.Shift shift, String record) throws InterruptedException;
    }

    private final Deque<String> queue = new ArrayDeque<>();
    private int unfinished;
    private boolean dropped;

    Workers(int count, Work work, Handler handler) {
        for (int i = 0; i < count; i++) {
            Work.Shift shift = work.new Shift(false);
            new Thread(() -> serve(shift, handler)).start();
        }
    }

    synchronized void add(String record) {
        if (!dropped) {
            queue.add(record);
            unfinished++;
            notifyAll();
        }
    }

    /** Forgets what is queued, and takes nothing more. */
    synchronized void drop() {
        dropped = true;
        queue.clear();
        notifyAll();
    }

    synchronized void awaitDrained() throws InterruptedException {
        while (unfinished > 0 && !dropped) {
            wait();
        }
    }

    private void serve(Work.Shift shift, Handler handler) {
        try {
            while (true) {
                handler.handle(shift, take(shift));
                finishOne();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized String take(Work.Shift shift) throws InterruptedException {
        while (queue.isEmpty()) {
            wait();
            shift.restart();
        }
        return queue.remove();
    }

    private synchronized void finishOne() {
        unfinished--;
        notifyAll();
    }
}
