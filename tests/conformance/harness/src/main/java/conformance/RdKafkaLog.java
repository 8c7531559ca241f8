package conformance;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads protocol events from the debug log of one librdkafka process. */
final class RdKafkaLog {
    private static final Map<String, String> ERRORS = Map.of(
            "Group rebalance in progress", "REBALANCE_IN_PROGRESS",
            "Unknown member", "UNKNOWN_MEMBER_ID",
            "Specified group generation id is not valid", "ILLEGAL_GENERATION",
            "Static consumer fenced by other consumer with same group.instance.id", "FENCED_INSTANCE_ID",
            "The member epoch is fenced by the group coordinator", "FENCED_MEMBER_EPOCH");
    private static final Pattern OFFSET = Pattern.compile(
            "(\\S+) \\[(\\d+)\\](?:: stored .* setting stored offset | from assignment .* stored offset=)(\\d+)");

    private final Map<String, Long> gathered = new TreeMap<>();
    private final Deque<Map<String, Long>> sent = new ArrayDeque<>();
    private final List<KafkaLog.Rule> rules = List.of(
            // Its line "Joining group" also stands for a request that never finds a connection.
            new KafkaLog.Rule("Sent JoinGroupRequest", match -> Entry.of("event", "join")),
            new KafkaLog.Rule("JoinGroup response: .* my MemberId (\\S+), .*needs a valid member ID",
                    match -> Entry.of("event", "member-id-required", "member", match.group(1))),
            new KafkaLog.Rule("JoinGroup response: GenerationId (\\d+), Protocol (\\S+), LeaderId \\S*( \\(me\\))?, "
                    + "my MemberId (\\S+), .*\\(no error\\)",
                    match -> Entry.of("event", "joined", "generation", Integer.valueOf(match.group(1)),
                            "assignor", match.group(2), "role", match.group(3) == null ? "follower" : "leader",
                            "member", match.group(4))),
            new KafkaLog.Rule("heartbeat error response in state .*: Broker: (.*)", RdKafkaLog::heartbeatError),
            new KafkaLog.Rule("ConsumerGroupHeartbeat failed due to: Broker: (.*): will", RdKafkaLog::heartbeatError),
            new KafkaLog.Rule("\\|MAXPOLL\\|",
                    match -> Entry.of("event", "poll-timeout")),
            new KafkaLog.Rule("\\|SESSTMOUT\\|",
                    match -> Entry.of("event", "session-timeout")),
            new KafkaLog.Rule("Heartbeat of member id \"(\\S+)\", group id \\S+ generation id 0,",
                    match -> Entry.of("event", "join", "member", match.group(1))),
            new KafkaLog.Rule("Heartbeat of member id .* generation id (-\\d),",
                    match -> Entry.of("event", "leave", "epoch", Integer.valueOf(match.group(1)))),
            new KafkaLog.Rule("Sent LeaveGroupRequest", match -> Entry.of("event", "leave")),
            new KafkaLog.Rule("(\\S+) \\[(\\d+)\\](?: returned|: offset reset .* to cached \\w+ offset) offset (\\d+)",
                    match -> Entry.of("event", "reset", "partition", match.group(1) + "-" + match.group(2),
                            "offset", Long.valueOf(match.group(3)))));

    /** A commit's offsets, its sending and its answer each have lines of their own. */
    Optional<Entry> read(String line) {
        Matcher offset = OFFSET.matcher(line);
        if (offset.find()) {
            gathered.put(offset.group(1) + "-" + offset.group(2), Long.valueOf(offset.group(3)));
        } else if (line.contains("Committing offsets for")) {
            sent.add(new TreeMap<>(gathered));
            gathered.clear();
        } else if (line.contains("|DUMP|")) {
            // What it removed earlier with auto-commit off was never sent.
            gathered.clear();
        } else if (line.contains("OffsetCommit for") && !line.contains("returned: Local:")) {
            Map<String, Long> offsets = sent.remove();
            return line.endsWith("Success") ? Optional.of(Entry.of("event", "committed", "offsets", offsets))
                    : Optional.empty();
        }
        return KafkaLog.firstMatch(rules, line);
    }

    private static Entry heartbeatError(MatchResult match) {
        return Entry.of("event", "heartbeat-error", "error", ERRORS.getOrDefault(match.group(1), match.group(1)));
    }
}
