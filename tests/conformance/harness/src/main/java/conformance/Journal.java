package conformance;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Turns what the processes say into the entries of a recording, all timed by the harness's one clock. */
final class Journal {
    /** Commits are summed up over this long, which keeps a commit after every record readable. */
    private static final long COMMIT_SPAN_MS = 1000;
    private static final long ONE_COMMIT_MS = 50;

    /** What a consumer is in the middle of: entries that its next lines may extend. */
    private static final class Open {
        private final Map<String, Entry> ranges = new HashMap<>();
        private Entry commits;
        private Map<String, Long> lastOffsets;
        private Entry lastEvent;
    }

    private final PrintWriter transcript;
    private final long durationMs;
    private final boolean streaming;
    private final Map<String, Ledger> ledgers = new HashMap<>();
    private final Map<String, Open> open = new HashMap<>();
    private final List<Entry> events = new ArrayList<>();
    private final List<Entry> commits = new ArrayList<>();
    private final List<Entry> processed = new ArrayList<>();
    private final Map<String, String> topicIds = new TreeMap<>();
    private final Map<Object, Entry> reconciled = new HashMap<>();
    private final Map<String, Set<String>> earlyOwners = new HashMap<>();
    private final List<Object> earlyIds = new ArrayList<>();
    /** What the processes log once the warm-up is over, each line behind the name of its process. */
    private final List<String> log = new ArrayList<>();
    private String librdkafka;
    private long origin;
    private boolean running;

    Journal(Scenario scenario, PrintWriter transcript) {
        this.transcript = transcript;
        streaming = !scenario.producers().isEmpty();
        durationMs = scenario.duration().toMillis();
        scenario.groups().forEach(group -> ledgers.put(group.id(), new Ledger(group.committed())));
    }

    synchronized void startClock() {
        origin = System.nanoTime();
        running = true;
    }

    /** Of all that comes before time 0, a recording keeps the starts, the assignments and the member ids. */
    synchronized void awaitOwners(Map<String, Set<String>> owners) throws InterruptedException {
        for (int waits = 0; earlyOwners.size() < owners.size() && waits < 30; waits++) {
            wait(1000);
        }
        if (!earlyOwners.equals(owners)) {
            throw new IllegalStateException("Kafka has assigned " + earlyOwners + " instead of " + owners);
        }
    }

    synchronized Duration now() {
        return running ? Duration.ofNanos(System.nanoTime() - origin) : Duration.ZERO;
    }

    /** Writes a line to the transcript, which is for a person looking into a run, and returns its time. */
    synchronized long note(String speaker, String line) {
        long at = now().toMillis();
        transcript.println(at + " " + speaker + " " + line);
        return at;
    }

    synchronized void keep(String process, String line) {
        log.add(process + " | " + line);
    }

    /** Returns the lines since the last call. */
    synchronized List<String> takeLog() {
        List<String> lines = List.copyOf(log);
        log.clear();
        return lines;
    }

    synchronized void nameTopic(String id, String name) {
        topicIds.put(name, id);
    }

    synchronized void brokerSaid(int broker, String line) {
        keep("broker-" + broker, line);
        String named = line;
        for (Map.Entry<String, String> topic : topicIds.entrySet()) {
            named = named.replace(topic.getValue(), topic.getKey());
        }
        long at = note("broker-" + broker, named);
        if (running) {
            KafkaLog.fromCoordinator(broker, named).filter(entry -> ledgers.containsKey(entry.values().get("group")))
                    .filter(this::isNews).ifPresent(entry -> events.add(Entry.of("at", at).and(entry)));
        }
    }

    /** The coordinator repeats the state of a member that waits for partitions. */
    private boolean isNews(Entry entry) {
        return !"reconciled".equals(entry.values().get("event"))
                || !entry.equals(reconciled.put(entry.values().get("member"), entry));
    }

    synchronized void toolSaid(String group, Entry outcome) {
        events.add(Entry.of("at", note("tool", outcome.values().toString()), "group", group).and(outcome));
        if (outcome.values().get("offsets") instanceof Map<?, ?> offsets) {
            offsets.forEach((partition, offset) -> ledgers.get(group).reset((String) partition, (Long) offset));
        }
    }

    /** A line of a consumer process before it is started. */
    synchronized void warmedUp(String line) {
        note("warm-up", line);
        if (line.startsWith("librdkafka ")) {
            librdkafka = line.split(" ")[1];
        }
    }

    /** A line of a consumer's log, with what it tells. */
    synchronized void clientSaid(String consumer, String group, String line, Optional<Entry> told) {
        long at = note(consumer, line);
        told.map(entry -> entry.values().get("member"))
                .filter(id -> !running && !earlyIds.contains(id)).ifPresent(earlyIds::add);
        told.filter(entry -> covers(at)).ifPresent(entry -> {
            String partition = (String) entry.values().get("partition");
            if (entry.values().get("offsets") instanceof Map<?, ?> all) {
                Map<String, Long> offsets = new TreeMap<>();
                all.forEach((name, offset) -> offsets.put((String) name, (Long) offset));
                addCommit(at, consumer, offsets);
                return;
            }
            if ("committing".equals(entry.values().get("event"))) {
                open(consumer).lastOffsets = null;
                return;
            }
            if ("commit".equals(entry.values().get("event"))) {
                addPartOfCommit(at, consumer, partition, entry.number("offset"));
                return;
            }
            if ("reset".equals(entry.values().get("event"))) {
                ledgers.get(group).reset(partition, entry.number("offset"));
            }
            addEvent(at, consumer, entry);
        });
    }

    /** A report of the application's. */
    synchronized void appSaid(String consumer, String group, boolean idempotent, String line) {
        long at = note(consumer, line);
        String[] words = line.split(" ");
        List<String> details = Arrays.asList(words).subList(1, words.length);
        if (at > durationMs) {
            return;
        }
        if (!running && "assigned".equals(words[0])) {
            earlyOwners.put(consumer, Set.copyOf(details));
            notifyAll();
        }
        Ledger ledger = ledgers.get(group);
        switch (words[0]) {
            case "handed" -> ledger.handed(words[1], Integer.parseInt(words[2]), Integer.parseInt(words[3]));
            case "processed" -> {
                ledger.processed(at, words[1], Integer.parseInt(words[2]), idempotent);
                addProcessed(at, consumer, words[1], Long.parseLong(words[2]));
            }
            case "delivered" -> addDelivery(at, consumer, ledger, words);
            case "acknowledgement-failed" -> addEvent(
                    at, consumer, Entry.of("event", words[0], "partition", words[1], "name", words[2]));
            case "dead-letter" -> ledger.deadLettered(words[1], Integer.parseInt(words[2]));
            case "commit" -> addCommit(at, consumer, offsets(details));
            case "assigned", "revoked", "lost" -> addEvent(
                    at, consumer, Entry.of("event", words[0], "partitions", new ArrayList<>(details)));
            case "exception" -> addEvent(at, consumer, Entry.of("event", "exception", "name", words[1]));
            default -> addEvent(at, consumer, Entry.of("event", words[0]));
        }
    }

    private void addDelivery(long at, String consumer, Ledger ledger, String[] words) {
        ledger.handed(words[1], Integer.parseInt(words[2]), Integer.parseInt(words[3]));
        // Which records of a steady stream come together is chance.
        if (!streaming || !"1".equals(words[4])) {
            addEvent(at, consumer, Entry.of("event", "delivered", "partition", words[1],
                    "offset", Long.valueOf(words[2]), "count", Long.valueOf(words[3]),
                    "delivery", Long.valueOf(words[4])));
        }
    }

    synchronized Ledger ledger(String group) {
        return ledgers.get(group);
    }

    synchronized void writeTo(YamlFile file) {
        if (events.stream().anyMatch(event -> !covers(event.number("at")))) {
            throw new IllegalStateException("a group changed while it was being described: end at a quieter moment");
        }
        if (librdkafka != null) {
            file.value("librdkafka", librdkafka);
        }
        file.value("topic_ids", topicIds);
        if (!earlyIds.isEmpty()) {
            file.value("member_ids", earlyIds);
        }
        file.list("events", events);
        file.list("commits", commits);
        file.list("processed", processed);
    }

    private boolean covers(long at) {
        return running && at <= durationMs;
    }

    private Open open(String consumer) {
        return open.computeIfAbsent(consumer, unused -> new Open());
    }

    private void addEvent(long at, String consumer, Entry event) {
        // A busy consumer hears of the same rebalance with every heartbeat.
        if ("heartbeat-error".equals(event.values().get("event")) && event.equals(open(consumer).lastEvent)) {
            return;
        }
        events.add(Entry.of("at", at, "consumer", consumer).and(event));
        open.remove(consumer);
        open(consumer).lastEvent = event;
    }

    private void addProcessed(long at, String consumer, String partition, long offset) {
        Entry range = open(consumer).ranges.get(partition);
        if (range == null || range.number("end") != offset) {
            range = Entry.of("at", at, "until", at, "consumer", consumer, "partition", partition, "first", offset);
            open(consumer).ranges.put(partition, range);
            processed.add(range);
        }
        range.and(Entry.of("until", at, "end", offset + 1));
    }

    private static Map<String, Long> offsets(List<String> assignments) {
        Map<String, Long> offsets = new TreeMap<>();
        assignments.stream().map(text -> text.split("=")).forEach(pair -> offsets.put(pair[0], Long.valueOf(pair[1])));
        return offsets;
    }

    /** The log has a line for each partition of a commit, and these come together. */
    private void addPartOfCommit(long at, String consumer, String partition, long offset) {
        Open state = open(consumer);
        if (state.lastOffsets == null || at - state.commits.number("until") > ONE_COMMIT_MS
                || state.lastOffsets.containsKey(partition)) {
            addCommit(at, consumer, new TreeMap<>());
        }
        state.lastOffsets.put(partition, offset);
    }

    private void addCommit(long at, String consumer, Map<String, Long> offsets) {
        Open state = open(consumer);
        state.lastOffsets = offsets;
        if (state.commits == null || at - state.commits.number("at") > COMMIT_SPAN_MS) {
            state.commits = Entry.of("at", at, "until", at, "consumer", consumer, "count", 0);
            commits.add(state.commits);
        }
        state.commits.and(Entry.of("until", at, "count", state.commits.number("count") + 1, "offsets", offsets));
    }
}
