package conformance;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads protocol events from Kafka's own log lines: no public interface tells of them as they happen. */
final class KafkaLog {
    private record Rule(Pattern pattern, Function<MatchResult, Entry> entry) {
        Rule(String pattern, Function<MatchResult, Entry> entry) {
            this(Pattern.compile(pattern), entry);
        }
    }

    private static final List<Rule> COORDINATOR = List.of(
            new Rule("Preparing to rebalance group (\\S+) in state \\S+ with old generation (\\d+)",
                    match -> state(match, "PreparingRebalance")),
            new Rule("Stabilized group (\\S+) generation (\\d+) with", match -> state(match, "CompletingRebalance")),
            new Rule("Assignment received from leader \\S+ for group (\\S+) for generation (\\d+)",
                    match -> state(match, "Stable")),
            new Rule("Group (\\S+) with generation (\\d+) is now empty", match -> state(match, "Empty")),
            new Rule("Member (\\S+) in group (\\S+) has failed, removing it",
                    match -> Entry.of("group", match.group(2), "event", "expired", "member", match.group(1))));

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
            new Rule("consumer poll timeout has expired. This means", match -> Entry.of("event", "poll-timeout")),
            new Rule("sending LeaveGroup request", match -> Entry.of("event", "leave")),
            new Rule("Resetting offset for partition (\\S+) to position FetchPosition\\{offset=(\\d+)",
                    match -> Entry.of("event", "reset", "partition", match.group(1),
                            "offset", Long.valueOf(match.group(2)))));

    private KafkaLog() { }

    static Optional<Entry> fromCoordinator(String line) {
        return firstMatch(COORDINATOR, line);
    }

    static Optional<Entry> fromClient(String line) {
        return firstMatch(CLIENT, line);
    }

    private static Optional<Entry> firstMatch(List<Rule> rules, String line) {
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

    private static String role(MatchResult joined) {
        if (!joined.group(3).equals(joined.group(5))) {
            return "follower";
        }
        return Boolean.parseBoolean(joined.group(4)) ? "leader-skipping-assignment" : "leader";
    }
}
