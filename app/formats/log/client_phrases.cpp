#include "app/formats/log/phrases.h"

namespace lab::logs {

std::span<const Phrase> ofClients() {
    using enum incident::Fact::What;
    using enum incident::Fact::Program;
    using enum Phrase::Form;
    // clang-format off
    static const std::vector<Phrase> phrases{
        // The Java client, whose words kafka-python often shares.
        {Java, Setting, "auto.offset.reset = ", R"((?<detail>auto\.offset\.reset) = (?<value>earliest|latest|none)\b)"},
        {Java, Setting, "group.id = ", R"((?<![\w.])group\.id = (?!null\b)(?<group>[^\s,"]+))"},
        {Java, Setting, "heartbeat.interval.ms = ", R"((?<![\w.])(?<detail>heartbeat\.interval\.ms) = (?<value>\d+))"},
        {Java, Setting, "max.poll.", R"((?=max\.poll\.))", Once, R"((?<![\w.])(?<detail>max\.poll\.(?:interval\.ms|records)) = (?<value>\d+))"},
        {Java, Setting, "session.timeout.ms = ", R"((?<![\w.])(?<detail>session\.timeout\.ms) = (?<value>\d+))"},
        {Java, Subscribed, "Subscribed to ", R"(Subscribed to (?:topic\(s\)|pattern|regular expression)(?=:| \S))"},
        {Java, CoordinatorFound, "Discovered group coordinator", R"(Discovered group coordinator [^"]*?(?:\(id: \+?|nodeId=)(?<detail>\d+))"},
        {Java, SessionTimeout, "session timed out without", "session timed out without receiving a heartbeat response"},
        {Java, CoordinatorLost, "is unavailable or invalid", R"(Group coordinator \S+ \(id: \+?(?<detail>\d+)[^)]*\) is unavailable or invalid(?! due to cause: session))"},
        {Java, Rebalancing, "rebalancing", R"(Request joining group due to: (?:offset commit failed since )?group is already rebalancing|Attempt to heartbeat failed since group is rebalancing)"},
        {Java, MetadataChanged, "has changed from", R"((?:cached metadata|subscription) has changed(?= from))"},
        {Java, SecondRound, "need to revoke partitions"},
        {Java, Enforced, "rebalance enforced by user"},
        {Java, Joining, "(Re-)joining group", R"(\(Re-\)joining group(?: (?![(\[{-])(?<group>[^\s,"=]+)(?=\s*$|"))?)"},
        {Java, Arrived, "with the given member-id", R"(need to re-join with the given member-id(?:: <M>)?)"},
        {Java, Arrived, "MemberIdRequiredException:", "MemberIdRequiredException"},
        {Java, Joined, "Successfully joined group", R"(Successfully joined group (?:<G> )??with generation (?:Generation\{generationId=)?(?<number>\d+)(?:, memberId='(?<member>[^']*)', protocol='(?<detail>[^']*)'\})?)"},
        {Java, Planned, "Finished assignment for", R"(Finished assignment for group at generation (?<number>\d+))", Once, R"((?<=[{ ])<M>=Assignment\(partitions=<P>)"},
        {Java, Assigned, "newly assigned partitions", R"((?:Adding|Setting) newly assigned partitions:? ?<P>(?: for group (?<group>[^\s,"]+))?)"},
        {Java, Revoked, "previously assigned partitions", R"(Revok(?:e|ing) previously assigned partitions ?<P>(?: for group (?<group>[^\s,"]+))?)"},
        {Java, Lost, "previously assigned partitions", R"(Lost previously assigned partitions ?<P>)"},
        {Java, PollTimeout, "poll timeout has expired", R"([Cc]onsumer poll timeout has expired)"},
        {Java, Overrun, "exceeded approximately by", R"(longer than the configured max\.poll\.interval\.ms, exceeded approximately by (?<number>\d+) ms)"},
        {Java, Leaving, "ending LeaveGroup request", R"((?:Member <M> s|S)ending LeaveGroup request)"},
        {Java, NotAMember, "Attempt to heartbeat", R"(Attempt to heartbeat (?:with [^"]* failed due to UNKNOWN_MEMBER_ID|failed (?:for )?since member id <M> is not valid))"},
        {Java, Dropped, "Attempt to heartbeat", R"(Attempt to heartbeat (?:with [^"]* failed due to ILLEGAL_GENERATION|failed since generation \d+ is not current))"},
        {Java, Dropped, "ommit cannot be completed", R"([Cc]ommit cannot be completed since the (?:group has already rebalanced|consumer is not part of an active group))"},
        {Java, Dropped, "Failing OffsetCommit", "Failing OffsetCommit request since the consumer is not part of an active group"},
        {Java, Dropped, "is not aware of this member", R"((?:JoinGroup|SyncGroup|Offset ?[Cc]ommit) failed[^"]*? The coordinator is not aware of this member)"},
        {Java, Moved, "Offset commit failed", R"(Offset commit failed on partition \S+ at offset \d+: (?:This is not the correct coordinator|The coordinator is loading))"},
        {Java, OutOfRange, "is out of range for", R"(is out of range for (?:topic-)?partition <P>)"},
        {Java, OutOfRange, "Offsets out of range with", "Offsets out of range with no configured reset policy"},
        {Java, NoOffset, "no committed offset for", R"(Found no committed offset for partition <P>)"},
        {Java, NoOffset, "Undefined offset with", "Undefined offset with no reset policy"},

        {Java, Arrived, "to JOINING", R"(Member (?:<M> )?with epoch \S+ transitioned from \w+ to JOINING)", Kip848},
        {Java, Rebalancing, "STABLE to RECONCILING", R"(Member <M> with epoch \S+ transitioned from STABLE to RECONCILING)", Kip848},
        {Java, Reconciled, "to STABLE", R"(Member <M> with epoch \S+ transitioned from \w+ to STABLE)", Kip848},
        {Java, Leaving, "to LEAVING", R"(Member <M> with epoch -1 transitioned from \w+ to LEAVING)", Kip848},
        {Java, Away, "to LEAVING", R"(Member <M> with epoch -2 transitioned from \w+ to LEAVING)", Kip848},
        {Java, NotAMember, "failed because member", R"(HeartbeatRequest failed because member <M> is unknown)", Kip848},
        {Java, Dropped, "to FENCED", R"(Member <M> with epoch \S+ transitioned from \w+ to FENCED)", Kip848},

        {Spring, Assigned, "partitions assigned: [", R"((?:(?<group>[^\s"]+): )?partitions assigned: <P>)"},
        {Spring, Revoked, "partitions revoked: [", R"((?:(?<group>[^\s"]+): )?partitions revoked: <P>)"},
        {Spring, Lost, "partitions lost: [", R"((?:(?<group>[^\s"]+): )?partitions lost: <P>)"},
        {Spring, Leaving, ": Consumer stopped", R"(ListenerContainer\S*[\s:-]+\K(?<group>[^\s"]+): Consumer stopped)"},

        // Of librdkafka, these six show without debug output.
        {librdkafka, PollTimeout, "maximum poll interval", R"(Application maximum poll interval \(\d+ms\) exceeded(?: by \d+ms)?)"},
        {librdkafka, Setting, "maximum poll interval", R"(maximum poll interval \((?<value>\d+)ms\))", Once, nullptr, "max.poll.interval.ms"},
        {librdkafka, SessionTimeout, "group session timed out", R"((?<!\(lost\): |_new: )Consumer group session timed out \([^)]*\) after \d+ ms without a successful response)"},
        {librdkafka, MetadataChanged, "partition count changed", R"(#consumer-.*\KTopic \S+ (?:\(id \S+\) )?partition count changed from \d+ to \d+)"},
        {librdkafka, OutOfRange, "Broker: Offset out of range", R"((?:<P>: offset reset [^"]*)?Broker: Offset out of range)"},
        {librdkafka, Dropped, "Broker: Unknown member", R"(^(?!.*heartbeat error|.*Heartbeat failed).*\KBroker: Unknown member)"},
        {librdkafka, Subscribed, "subscribe to new", R"(subscribe to new (?:un)?(?:subscription|pattern))"},
        {librdkafka, CoordinatorFound, "changing coordinator", R"(changing coordinator (?<detail>\d+) -> -?\d+)"},
        {librdkafka, CoordinatorFound, "changing coordinator", R"(changing coordinator -?\d+ -> (?<detail>\d+))"},
        {librdkafka, Moved, "Broker: Not coordinator", R"((?:heartbeat error response|[Oo]ffset commit)[^"]*Broker: Not coordinator)"},
        {librdkafka, Rebalancing, "rebalance in progress", R"(heartbeat error response[^"]*: Broker: Group rebalance in progress)"},
        {librdkafka, NotAMember, "Broker: Unknown member", R"((?:heartbeat error response|Heartbeat failed)[^"]*: Broker: Unknown member)"},
        {librdkafka, MetadataChanged, "Metadata for subscribed", R"(in join-state steady[^"]*: Metadata for subscribed topic\(s\) has changed)"},
        {librdkafka, SecondRound, "rejoining group to redistribute"},
        {librdkafka, Joining, "Joining group \"", R"(Joining group "+[^"]+"+ with \d+ subscribed topic\(s\))"},
        {librdkafka, Arrived, "JoinGroup response", R"(my MemberId <M>, member metadata count \d+: Broker: Group member needs a valid member ID)"},
        {librdkafka, Joined, "JoinGroup response", R"(JoinGroup response: GenerationId (?<number>\d+), Protocol (?<detail>[\w-]*), LeaderId [^,]*, my MemberId <M>,[^"]*\(no error\))"},
        {librdkafka, Holds, "GRPASSIGNMENT", R"(List with \d+ partition\(s\))"},
        {librdkafka, Holds, "GRPASSIGNMENT", R"(<P> offset )", More},
        {librdkafka, Holds, "delegating revoke of", R"(delegating revoke of \d+ partition\(s\))"},
        {librdkafka, Leaving, "leave (in state", R"(leave \(in state up\))"},
        {librdkafka, Arrived, "generation id 0", R"(ConsumerGroupHeartbeat of member id "+<M>"+, group id "+<G>"+, generation id 0)", Kip848},
        {librdkafka, Leaving, "generation id -1", R"(ConsumerGroupHeartbeat of member id "+<M>"+, group id "+<G>"+, generation id -1)", Kip848},
        {librdkafka, Away, "generation id -2", R"(ConsumerGroupHeartbeat of member id "+<M>"+, group id "+<G>"+, generation id -2)", Kip848},
        {librdkafka, Rebalancing, "Reconciliation starts with", nullptr, Kip848},
        {librdkafka, Reconciled, "Target assignment acked", nullptr, Kip848},
        {librdkafka, Dropped, "Revoking assignment as lost", nullptr, Kip848},

        {KafkaJS, Subscribed, "[Consumer] Starting"},
        {KafkaJS, Joining, "[Consumer] Starting"},
        {KafkaJS, Joined, "has joined the group", R"(Consumer has joined the group(?=.*"memberId": ?"<M>)?)"},
        {KafkaJS, Holds, "has joined the group", R"("memberAssignment": ?(?<partitions>\{[^}]*\}))"},
        {KafkaJS, Rebalancing, "The group is rebalancing, ", R"((?:\[Runner\] |Response (?:Heartbeat|OffsetCommit).*)\KThe group is rebalancing, (?:re-joining|so a rejoin is needed))"},
        {KafkaJS, NotAMember, "is not aware of this member", R"((?:\[Runner\] |Response Heartbeat.*)\KThe coordinator is not aware of this member)"},
        {KafkaJS, Joining, "re-joining the group", R"(\[Runner\] .*\Kre-joining the group)"},
        {KafkaJS, Moved, "not the correct coordinator", R"(Response (?:Heartbeat|OffsetCommit).*\KThis is not the correct coordinator)"},
        {KafkaJS, OutOfRange, "Offset out of range, reset", "Offset out of range, resetting to default offset"},
        {KafkaJS, Leaving, "[Consumer] Stopped"},

        {KafkaPython, Subscribed, "Updating subscribed topics to"},
        {KafkaPython, CoordinatorFound, "Discovered coordinator", R"(Discovered coordinator (?:coordinator-)?(?<detail>\d+) for group (?<group>[^\s,"]+))"},
        {KafkaPython, SessionTimeout, "Heartbeat session expired, "},
        {KafkaPython, CoordinatorLost, "the coordinator dead", R"(Marking the coordinator dead \(node (?:coordinator-)?(?<detail>\d+)\) for group <G>: (?!Heartbeat session))"},
        {KafkaPython, Rebalancing, "Heartbeat failed for group", R"(Heartbeat failed for group <G> because it is rebalancing)"},
        {KafkaPython, NotAMember, "member_id was not recognized", "Heartbeat: local member_id was not recognized"},
        {KafkaPython, Arrived, "Received member id", R"(Received member id <M> for group <G>; will retry)"},
        {KafkaPython, Joined, "<Generation ", R"(Successfully joined group <G> <Generation (?<number>\d+) \(member_id: <M>, protocol: (?<detail>[\w-]+))"},
        {KafkaPython, PollTimeout, "Heartbeat poll expired"},
        {KafkaPython, Leaving, "Leaving consumer group (", R"(Leaving consumer group \(<G>\))"},

        {Sarama, CoordinatorFound, "client/coordinator coordinator", R"(coordinator for <G> is #(?<detail>\d+))"},
        {Sarama, MetadataChanged, "find partitions in topics", R"(consumergroup/<G> loop check partition number goroutine find partitions in topics \S[^"]* changed from \d+ to \d+)"},
        {Sarama, Assigned, "added subscription to", R"(added subscription to <P>)"},
        {Sarama, Revoked, "closed dead subscription", R"(closed dead subscription to <P>)"},
        {Sarama, Holds, "consumergroup/session/", R"(consumergroup/session/(?<member>\S+)/\d+ released)"},
        {Sarama, Rebalancing, "A rebalance for the group is in progress"},
        {Sarama, NotAMember, "member is not known in the", "The provided member is not known in the current generation"},
        {Sarama, OutOfRange, "offset is outside the range", "The requested offset is outside the range of offsets"},

        // Kafka's errors, as any client or its application prints them.
        {Unknown, Fenced, "FENCED_INSTANCE_ID"},
        {Unknown, Fenced, "InstanceIdE", R"((?:Fenced|Unreleased)InstanceIdE(?:xception|rror))"},
        {Unknown, Fenced, "fenced", R"(Static consumer fenced by other consumer|Caught fenced group\.instance\.id|group.instance.id\S* (?:\S+ )?has been fenced|Received fatal exception: group\.instance\.id gets fenced)"},
        {Unknown, Fenced, "rejected this static consumer", "The broker rejected this static consumer since another consumer"},
        {Unknown, Fenced, "nreleased instance id", R"([Uu]nreleased instance id)", Kip848},
        {Unknown, Fenced, "instance ID is still used", "The instance ID is still used by another member", Kip848},
        {Unknown, Inconsistent, "incompatible with", R"(supported protocols are incompatible with those of existing members|group protocol type is incompatible with the other members)"},
        {Unknown, Inconsistent, "Inconsistent", R"(Inconsistent group protocol|InconsistentGroupProtocolE(?:xception|rror))"},
    };
    // clang-format on
    return phrases;
}

} // namespace lab::logs
