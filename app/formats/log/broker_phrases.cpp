#include "app/formats/log/phrases.h"

namespace lab::logs {

std::span<const Phrase> ofBrokers() {
    using enum incident::Fact::What;
    using enum Phrase::Form;
    constexpr auto broker = incident::Fact::Program::Broker;
    // clang-format off
    static const std::vector<Phrase> phrases{
        // The classic protocol. Since 3.2, the coordinator repeats the reason that a Java client gave it.
        {broker, PollTimeout, "reason: consumer poll", R"((?:Member (?:MemberMetadata\(memberId=)?|member )<M>[^"]*client reason: consumer poll timeout has expired)"},
        {broker, MetadataChanged, "has changed", R"((?:Leader|[Mm]ember) <M> [^"]*client reason: (?:cached metadata|subscription) has changed)"},
        {broker, SecondRound, "reason: need to revoke", R"((?:Leader|[Mm]ember) <M> [^"]*client reason: need to revoke partitions)"},
        {broker, Enforced, "reason: rebalance enforced", R"((?:Leader|[Mm]ember) <M> [^"]*client reason: rebalance enforced by user)"},
        {broker, Arrived, "Adding new member", R"(Adding new member <M>(?: with group instance ?id (?:None|null|(?:Some\()?(?<instance>[\w.-]+)))?)"},
        {broker, Arrived, "Pending dynamic member", R"(Pending dynamic member with id <M> joins group <G> in)"},
        {broker, Replaced, "static member", R"((?:because|for) static member <M> with instance id (?:Some\()?(?<instance>[\w.-]+))"},
        {broker, Rejoined, "joining group during", R"((?:[Ll]eader|Member) <M> (?:re-)?joining group during \w+)"},
        {broker, Rejoined, "metadata for member", R"(Updating metadata for member <M>)"},
        {broker, Leaving, "on LeaveGroup", R"([Rr]emoving member <M> on LeaveGroup(?:; client reason: the consumer (?<detail>is being closed|unsubscribed))?)"},
        {broker, Leaving, "has left group", R"([Mm]ember (?:MemberMetadata\(memberId=)?<M>(?:,[^"]*\))? has left group (?:<G> )?through explicit `LeaveGroup`(?:(?: request)?; client reason: the consumer (?<detail>is being closed|unsubscribed))?)"},
        {broker, Leaving, "has left, removing", R"((?:Member|member\.id) <M>\]? in group <G> has left, removing it)"},
        {broker, Leaving, "` request for (", R"(explicit `LeaveGroup` request for \(<M>[^)]*\) members)"},
        {broker, Expired, "has failed, removing", R"(Member <M> in group <G> has failed, removing it from the group)"},
        {broker, Expired, "heartbeat expiration", R"(removing member <M> on heartbeat expiration)"},
        {broker, MissedRebalance, "removed dynamic members", R"(Group <G> removed dynamic members who haven.t joined: \w*[\[(])", Once, R"(\G(?:, )?<M>)"},
        {broker, MissedRebalance, "pending sync request", R"(Removing \w*[\[(]<M>[^"]* on pending sync request expiration)"},
        {broker, Fenced, "is fenced by", R"((?:Request memberId=|Static member )<M> (?:for static member with groupInstanceId=|with instance id )(?<instance>[\w.-]+) is fenced)"},
        {broker, Fenced, "known static member", R"(given member\.id <M> is identified as a known static member (?<instance>[\w.-]+), but not matching the expected member\.id)"},
        {broker, Setting, "sessionTimeoutMs=", R"(MemberMetadata\([^"]*\KsessionTimeoutMs=(?<value>\d+))", Once, nullptr, "session.timeout.ms"},
        {broker, Preparing, "Preparing to rebalance", R"(Preparing to rebalance group <G> (?:in state \w+ )?with old generation (?<number>\d+))"},
        {broker, Stabilized, "Stabilized group", R"(Stabilized group <G> generation (?<number>\d+)(?:(?: \(\S+\))? with (?<value>\d+) members)?)"},
        {broker, Synced, "received from leader", R"(Assignment received from leader (?:\S+ )?for group <G> for generation (?<number>\d+))"},
        {broker, Emptied, "is now empty", R"(Group <G> with generation (?<number>\d+) is now empty)"},

        {broker, Moved, "group metadata for", R"((?:Unl|L)oading group metadata for (?:<G> with )?generation \d+)"},
        {broker, Moved, "Loaded c", R"(Loaded (?:classic|consumer) group <G> with [1-9]\d* members)"},

        {broker, Arrived, "joins the consumer group", R"([Mm]ember <M>(?: with instance id (?<instance>\S+))? joins the consumer group)", Kip848},
        {broker, Replaced, "re-joins the consumer", R"(Static member with instance id (?<instance>\S+) re-joins the consumer group[^"]*? Created a new member <M>)", Kip848},
        {broker, Leaving, "left the consumer group", R"([Mm]ember <M>(?: with instance id (?<instance>\S+))? left the consumer group)", Kip848},
        {broker, Away, "temporarily left", R"([Mm]ember <M> with instance id (?<instance>\S+) temporarily left the consumer group)", Kip848},
        {broker, Expired, "fenced from the group", R"(Member <M> fenced from the group because the (?:classic )?member session expired)", Kip848},
        {broker, MissedRebalance, "fenced from the group", R"(Member <M> fenced from the group because (?:it failed to transition from epoch \d+ within \d+ms|the classic member failed to \w+ within the rebalance timeout))", Kip848},
        {broker, Fenced, "cannot join the group", R"(Static member <M> with instance id (?<instance>\S+) cannot join the group because the instance id is(?: is)? owned)", Kip848},
        {broker, MetadataChanged, "new subscription metadata", "Computed new subscription metadata", Kip848},
        {broker, MetadataChanged, "updated its subscribed", R"(Member <M> updated its subscribed (?:topics|regex))", Kip848},
        {broker, Epoch, "Bumped group epoch", R"(Bumped group epoch to (?<number>\d+)(?: with metadata hash (?<detail>-?\d+))?)", Kip848},
    };
    // clang-format on
    return phrases;
}

} // namespace lab::logs
