package conformance;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/** Reads protocol events from Kafka's own log lines: no public interface tells of them as they happen. */
final class KafkaLog {
    record Rule(Pattern pattern, Function<MatchResult, Entry> entry) {
        Rule(String pattern, Function<MatchResult, Entry> entry) {
            this(Pattern.compile(pattern), entry);
        }
    }

    private static final String GROUP = "\\[GroupId (\\S+)\\] ";
    private static final Pattern PARTITION = Pattern.compile("([\\w.-]+)-(\\d+)@");
    private static final Pattern TARGET = Pattern.compile("([\\w+/-]+)=\\w+[(\\[]partitions=\\{(.*?)\\}");
    private static final Pattern TOPIC =
            Pattern.compile("([\\w.-]+)=(?:\\[(.*?)\\]|RangeSet\\(from=(\\d+) \\S+ to=(\\d+))");

    private static final List<Rule> COORDINATOR = List.of(
            new Rule("Preparing to rebalance group (\\S+) in state \\S+ with old generation (\\d+)",
                    match -> state(match, "PreparingRebalance")),
            new Rule("Stabilized group (\\S+) generation (\\d+) with", match -> state(match, "CompletingRebalance")),
            new Rule("Assignment received from leader \\S+ for group (\\S+) for generation (\\d+)",
                    match -> state(match, "Stable")),
            new Rule("Group (\\S+) with generation (\\d+) is now empty", match -> state(match, "Empty")),
            new Rule("Member (\\S+) in group (\\S+) has failed, removing it",
                    match -> Entry.of("group", match.group(2), "event", "expired", "member", match.group(1))),
            new Rule("Loaded \\w+ group (\\S+) with (\\d+) members",
                    match -> ofGroup(match, "loaded", "members", Integer.valueOf(match.group(2)))),
            new Rule(GROUP + "Bumped group epoch to (\\d+)",
                    match -> ofGroup(match, "group-epoch", "epoch", Integer.valueOf(match.group(2)))),
            new Rule(GROUP + "Computed a new target assignment for epoch (\\d+) with '(\\S+)' assignor in \\w+: (.*)",
                    match -> ofGroup(match, "target", "epoch", Integer.valueOf(match.group(2)),
                            "assignor", match.group(3).contains("SimpleAssignor") ? "simple" : match.group(3),
                            "assignment", targets(match.group(4)))),
            new Rule(GROUP + "Member (\\S+) new assignment state: epoch=(\\d+), previousEpoch=\\S+ state=(\\w+), "
                    + "assignedPartitions=(.*) and revokedPartitions=(.*)",
                    match -> ofGroup(match, "reconciled", "member", match.group(2),
                            "epoch", Integer.valueOf(match.group(3)), "state", match.group(4),
                            "assigned", partitions(match.group(5)), "revoking", partitions(match.group(6)))),
            new Rule(GROUP + "Member (\\S+) new assignment state: epoch=(\\d+), previousEpoch=\\S+ state=(\\w+), "
                    + "assignedPartitions=\\[(.*)\\]",
                    match -> ofGroup(match, "reconciled", "member", match.group(2),
                            "epoch", Integer.valueOf(match.group(3)), "state", match.group(4),
                            "assigned", sorted(Stream.of(match.group(5).split(", ")).filter(name -> !name.isEmpty())),
                            "revoking", List.of())),
            new Rule(GROUP + "Converted the \\w+ group to a (\\w+) group",
                    match -> ofGroup(match, "converted", "name", match.group(2))),
            new Rule(GROUP + "Member (\\S+) fenced from the group because the .*member failed to (join|sync) within",
                    match -> ofGroup(match, match.group(3) + "-timeout", "member", match.group(2))),
            new Rule(GROUP + "Member (\\S+) fenced from the group because the member session expired",
                    match -> ofGroup(match, "expired", "member", match.group(2))),
            new Rule(GROUP + "Member (\\S+) fenced from the group because it failed to transition",
                    match -> ofGroup(match, "revocation-timeout", "member", match.group(2))));

    private static final List<Rule> CLIENT = List.of(
            new Rule("Sending JoinGroup", match -> Entry.of("event", "join")),
            new Rule("JoinGroup failed due to non-fatal error: MEMBER_ID_REQUIRED. Will set the member id as (\\S+)",
                    match -> Entry.of("event", "member-id-required", "member", match.group(1))),
            new Rule("Received successful JoinGroup response: .*generationId=(\\d+),.* protocolName='(.*?)', "
                    + "leader='(.*?)', skipAssignment=(\\w+), memberId='(.*?)'",
                    match -> Entry.of("event", "joined", "generation", Integer.valueOf(match.group(1)),
                            "assignor", match.group(2), "role", role(match), "member", match.group(5))),
            new Rule("Request joining group due to: group is already rebalancing",
                    match -> Entry.of("event", "heartbeat-error", "error", "REBALANCE_IN_PROGRESS")),
            new Rule("Attempt to heartbeat with .* failed due to (\\w+), resetting generation",
                    match -> Entry.of("event", "heartbeat-error", "error", match.group(1))),
            new Rule("[Cc]onsumer poll timeout has expired. This means", match -> Entry.of("event", "poll-timeout")),
            new Rule("sending LeaveGroup request", match -> Entry.of("event", "leave")),
            new Rule("Member (\\S+) with epoch 0 transitioned from \\w+ to JOINING",
                    match -> Entry.of("event", "join", "member", match.group(1))),
            new Rule("with epoch (-\\d) transitioned from PREPARE_LEAVING to LEAVING",
                    match -> Entry.of("event", "leave", "epoch", Integer.valueOf(match.group(1)))),
            new Rule("HeartbeatRequest failed for member \\S+ because epoch \\d+ is fenced",
                    match -> Entry.of("event", "heartbeat-error", "error", "FENCED_MEMBER_EPOCH")),
            new Rule("HeartbeatRequest failed because member \\S+ is unknown",
                    match -> Entry.of("event", "heartbeat-error", "error", "UNKNOWN_MEMBER_ID")),
            new Rule("Enqueuing OffsetCommit request", match -> Entry.of("event", "committing")),
            new Rule("OffsetCommit completed successfully for offset (\\d+) partition (\\S+)",
                    match -> Entry.of("event", "commit", "partition", match.group(2),
                            "offset", Long.valueOf(match.group(1)))),
            new Rule("Resetting offset for partition (\\S+) to position FetchPosition\\{offset=(\\d+)",
                    match -> Entry.of("event", "reset", "partition", match.group(1),
                            "offset", Long.valueOf(match.group(2)))));

    private KafkaLog() { }

    static Optional<Entry> fromCoordinator(int broker, String line) {
        return firstMatch(COORDINATOR, line).map(
                entry -> "loaded".equals(entry.values().get("event")) ? entry.and(Entry.of("broker", broker)) : entry);
    }

    static Optional<Entry> fromClient(String line) {
        return firstMatch(CLIENT, line);
    }

    static Optional<Entry> firstMatch(List<Rule> rules, String line) {
        for (Rule rule : rules) {
            Matcher match = rule.pattern().matcher(line);
            if (match.find()) {
                return Optional.of(rule.entry().apply(match));
            }
        }
        return Optional.empty();
    }

    private static Entry state(MatchResult match, String state) {
        return Entry.of("group", match.group(1), "event", "state", "state", state,
                "generation", Integer.valueOf(match.group(2)));
    }

    private static Entry ofGroup(MatchResult match, String event, Object... details) {
        return Entry.of("group", match.group(1), "event", event).and(Entry.of(details));
    }

    /** From "[orders-1@2, orders-0@2]", where each partition has the epoch of its grant. */
    private static List<String> partitions(String text) {
        return sorted(PARTITION.matcher(text).results().map(match -> match.group(1) + "-" + match.group(2)));
    }

    /** From "{ID=Assignment(partitions={orders=[0, 1]}), ...}". */
    private static Map<String, List<String>> targets(String text) {
        Map<String, List<String>> targets = new TreeMap<>();
        TARGET.matcher(text).results().forEach(member -> targets.put(member.group(1),
                sorted(TOPIC.matcher(member.group(2)).results().flatMap(KafkaLog::share))));
        return targets;
    }

    /** The range assignor gives bounds, and the uniform one a list. */
    private static Stream<String> share(MatchResult topic) {
        Stream<?> numbers = topic.group(2) == null
                ? IntStream.range(Integer.parseInt(topic.group(3)), Integer.parseInt(topic.group(4))).boxed()
                : Stream.of(topic.group(2).split(", ")).filter(number -> !number.isEmpty());
        return numbers.map(number -> topic.group(1) + "-" + number);
    }

    private static List<String> sorted(Stream<String> partitions) {
        return partitions.map(Cluster::partition)
                .sorted(Comparator.comparing(TopicPartition::topic).thenComparing(TopicPartition::partition))
                .map(TopicPartition::toString).toList();
    }

    private static String role(MatchResult joined) {
        if (!joined.group(3).equals(joined.group(5))) {
            return "follower";
        }
        return Boolean.parseBoolean(joined.group(4)) ? "leader-skipping-assignment" : "leader";
    }
}
