#include "app/words/trace.h"

#include "app/words/wording.h"

#include <array>

namespace lab {
namespace {

template <class Enum, class... Names>
QString word(Enum value, Names... names) {
    return std::array<const char*, sizeof...(names)>{names...}.at(static_cast<std::size_t>(value));
}

template <class... Parts>
QString words(const Parts&... parts) {
    QStringList list{QString(parts)...};
    list.removeAll(QString());
    return list.join(u' ');
}

QString actionText(const Action& action) {
    return std::visit(
        Overloaded{
            [](const action::Add& a) { return words("add", qs(a.consumer), "to", qs(a.group)); },
            [](const action::Process& a) {
                return words(word(a.verb, "stop", "kill", "start", "restart", "hang", "resume", "throw",
                                  "disconnect", "reconnect"),
                             qs(a.consumer), a.fromCoordinator ? "from its coordinator" : "");
            },
            [](const action::Set& a) { return words("set", qs(a.consumer), qs(a.group)); },
            [](const action::Produce& a) {
                return words("produce", QString::number(a.count), "to", qs(a.topic));
            },
            [](const action::SetRate& a) { return words("set-rate", qs(a.producer), Wording::rate(a.rate)); },
            [](const action::AddTopic& a) { return words("add-topic", qs(a.topic.name)); },
            [](const action::AddProducer& a) { return words("add-producer", qs(a.producer.name)); },
            [](const action::AddGroup& a) { return words("add-group", qs(a.group)); },
            [](const action::SetCluster&) { return words("set-cluster"); },
            [](const action::SetTopic& a) { return words("set-topic", qs(a.topic)); },
            [](const action::AddPartitions& a) {
                return words("add-partitions", qs(a.topic), QString::number(a.total));
            },
            [](const action::Poison& a) {
                return QStringLiteral("poison %1-%2@%3")
                    .arg(qs(a.partition.topic), QString::number(a.partition.partition),
                         QString::number(a.offset));
            },
            [](const action::RollingRestart& a) { return words("rolling-restart", qs(a.group)); },
            [](const action::SwitchProtocol& a) {
                return words("switch-protocol", qs(a.group), word(a.to, "eager", "cooperative", "consumer"));
            },
            [](const action::Broker& a) {
                return words(word(a.verb, "kill-broker", "start-broker"), QString::number(a.broker));
            },
            [](const action::ResetOffsets& a) { return words("reset-offsets", qs(a.group)); },
            [](const action::Intercept& a) {
                return words(a.delay ? "delay-message" : "drop-message", qs(a.consumer), qs(name(a.api)),
                             a.response ? "response" : "request");
            },
        },
        action);
}

class Tracer {
public:
    explicit Tracer(const Setup& setup) : m_setup(setup) {}

    QString operator()(const event::ActionTaken& e) const { return "do: " + actionText(*e.action); }
    QString operator()(const event::ActionRefused& e) const {
        return "refused: " + actionText(*e.action) + ": " + Wording::problem(e.problem);
    }
    QString operator()(const event::MessageSent& e) const {
        return message(e.message->header, "->", "answers");
    }
    QString operator()(const event::MessageArrived& e) const {
        return e.header.isResponse
                   ? words(who(e.header.client.consumer), e.delivered ? "<-" : "is gone, missing",
                           qs(name(e.header.api)), error(e.header.error))
                   : words(broker(e.header), e.delivered ? "receives" : "is down, missing",
                           qs(name(e.header.api)), "from", who(e.header.client.consumer));
    }
    QString operator()(const event::ProcessStarted& e) const { return words(who(e.consumer), "started"); }
    QString operator()(const event::StopRequested& e) const { return words(who(e.consumer), "stopping"); }
    QString operator()(const event::ProcessEnded& e) const {
        return words(who(e.consumer), qs(name(e.status)));
    }
    QString operator()(const event::PollThreadHung& e) const { return words(who(e.consumer), "hung"); }
    QString operator()(const event::PollThreadResumed& e) const { return words(who(e.consumer), "resumed"); }
    QString operator()(const event::PollTimedOut& e) const { return words(who(e.consumer), "poll timeout"); }
    QString operator()(const event::ExceptionThrown& e) const {
        return words(who(e.consumer), e.onlyLogged ? "logs" : "meets", qs(name(e.exception)));
    }
    QString operator()(const event::RejoinNeeded& e) const { return words(who(e.consumer), "must rejoin"); }
    QString operator()(const event::CommitStarted& e) const {
        return words(who(e.consumer),
                     word(e.purpose, "auto-commits", "auto-commits before joining", "auto-commits in close()",
                          "commitSync", "commitAsync", "commits on revoke"));
    }
    QString operator()(const event::PartitionsRevoked& e) const {
        return words(who(e.consumer), e.lost ? "lost" : "revoked", list(e.partitions));
    }
    QString operator()(const event::PartitionsReleased& e) const {
        return words(who(e.consumer), "holds nothing");
    }
    QString operator()(const event::JoinAccepted& e) const {
        return words(who(e.consumer), "joined generation", QString::number(e.generation),
                     e.leader ? "as leader" : "as follower", e.skipAssignment ? "with skipAssignment" : "");
    }
    QString operator()(const event::AssignmentComputed& e) const {
        return words(who(e.consumer), "assigns by", qs(name(e.assignor)),
                     e.withheld.empty() ? "" : "and withholds " + list(e.withheld));
    }
    QString operator()(const event::PartitionsAssigned& e) const {
        return words(who(e.consumer), "assigned", list(e.partitions),
                     e.style != RebalanceStyle::Eager ? "and holds " + list(e.held) : "");
    }
    QString operator()(const event::PositionsSet& e) const {
        return words(who(e.consumer), e.reset ? "resets to" : "resumes at", list(e.positions));
    }
    QString operator()(const event::MemberAdded& e) const {
        return words(group(e.group), "admits", who(e.consumer), "as", qs(e.memberId));
    }
    QString operator()(const event::MemberReplaced& e) const {
        return words(group(e.group), "replaces", qs(e.oldMemberId), "by", qs(e.memberId));
    }
    QString operator()(const event::MemberRemoved& e) const {
        return words(group(e.group), "removes", who(e.consumer) + u':',
                     word(e.reason, "left", "session expired", "join timed out", "missed the join",
                          "missed the sync", "group full", "missed the revocation", "by an administrator"));
    }
    QString operator()(const event::RequestHeld& e) const {
        return words(group(e.group), "holds", qs(name(e.api)), "of", who(e.consumer),
                     QStringLiteral("(%1/%2)").arg(e.arrived).arg(e.members));
    }
    QString operator()(const event::InitialDelayStarted& e) const {
        return words(group(e.group), "initial delay", Wording::duration(e.delay));
    }
    QString operator()(const event::GroupStateChanged& e) const {
        return words(group(e.group), qs(name(e.to)), "generation", QString::number(e.generation));
    }
    QString operator()(const event::AssignmentStored& e) const {
        return words(group(e.group), "stores", shares(e.owners));
    }
    QString operator()(const event::OffsetsCommitted& e) const {
        return words(group(e.group), "commits", list(e.offsets), "for", who(e.consumer));
    }
    QString operator()(const event::MessageDropped& e) const {
        return "dropped: " + message(e.header, "->", "answers");
    }
    QString operator()(const event::MessageDelayed& e) const {
        return "delayed: " + message(e.header, "->", "answers");
    }
    QString operator()(const event::CoordinatorLost& e) const {
        return words(who(e.consumer), "lost its coordinator:", error(e.error));
    }
    QString operator()(const event::CoordinatorRegained& e) const {
        return words(who(e.consumer), "reached its coordinator,", broker(e.broker));
    }
    QString operator()(const event::LeadersMoved& e) const {
        return words("leaderships move from", broker(e.from), "to", broker(e.to));
    }
    QString operator()(const event::CoordinatorMoved& e) const {
        return words(group(e.group), "moves to", broker(e.to),
                     e.rolledBack ? "and forgets its rebalance" : "");
    }
    QString operator()(const event::RecordsExpired& e) const {
        return words("retention of", qs(m_setup.topics()[e.topic].name), "overtakes", group(e.group));
    }
    QString operator()(const event::RestartScheduled& e) const {
        return words(who(e.consumer), "will be restarted in", Wording::duration(e.after));
    }
    QString operator()(const event::RecordFailed& e) const {
        return words(who(e.consumer), "throws at", item(e.record) + u':',
                     word(e.reaction, "crash", "close", "skip-batch", "skip-record", "retry"));
    }
    QString operator()(const event::AssignmentReceived& e) const {
        return words(who(e.consumer), "is told to add", list(e.added), "and drop", list(e.removed));
    }
    QString operator()(const event::GroupEpochBumped& e) const {
        return words(group(e.group), "epoch", QString::number(e.epoch) + u':',
                     word(e.reason, "a member joined", "a member left", "a subscription changed",
                          "partitions changed"));
    }
    QString operator()(const event::TargetComputed& e) const {
        return words(group(e.group), "targets", shares(e.targets), "by", qs(name(e.assignor)));
    }
    QString operator()(const event::MemberReconciled& e) const {
        const auto part = [&](const char* label, const Partitions& partitions) {
            return partitions.empty() ? QString() : words(label, list(partitions));
        };
        return words(group(e.group), "has", who(e.consumer), "at epoch", QString::number(e.epoch),
                     qs(name(e.state)), part("released", e.released), part("granted", e.granted),
                     part("revoking", e.revoking), part("awaiting", e.awaited));
    }
    QString operator()(const event::StaticMemberLeft& e) const {
        return words(group(e.group), "keeps the place of", who(e.consumer));
    }
    QString operator()(const event::OffsetsReset& e) const {
        return words(group(e.group), "is reset to", list(e.offsets));
    }
    QString operator()(const event::OffsetsExpired& e) const {
        return words(group(e.group), "offsets expire", list(e.partitions));
    }
    QString operator()(const event::Reported& e) const { return "reported " + qs(name(e.report->what)); }
    QString operator()(const event::GroupDeleted& e) const {
        return words(group(e.group), "is deleted", e.offsetsKept ? "but for its offsets" : "");
    }
    QString operator()(const event::RecordsAppended& e) const {
        return words(qs(m_setup.topics()[e.topic].name), "gets", QString::number(e.count), "records");
    }
    QString operator()(const event::BatchPolled& e) const {
        return words(who(e.consumer), "polls", list(e.records));
    }
    QString operator()(const event::RecordsProcessed& e) const {
        return words(who(e.consumer), "processed", item(e.records));
    }

private:
    [[nodiscard]] QString who(ConsumerId id) const { return qs(m_setup.consumers()[id].name); }
    [[nodiscard]] QString group(GroupId id) const { return qs(m_setup.groups()[id].name); }
    static QString broker(BrokerId id) {
        return id == noBroker ? "no broker" : QStringLiteral("broker %1").arg(id);
    }
    static QString broker(const Header& header) { return broker(header.broker); }
    [[nodiscard]] QString shares(const std::vector<std::pair<ConsumerId, Partitions>>& owners) const {
        QStringList texts;
        for (const auto& [owner, partitions] : owners)
            texts << who(owner) + u'=' + list(partitions);
        return texts.join(u' ');
    }
    static QString error(ErrorCode code) { return code == ErrorCode::None ? QString() : qs(name(code)); }
    [[nodiscard]] QString message(const Header& header, const char* asks, const char* answers) const {
        const QString client = who(header.client.consumer);
        return header.isResponse
                   ? words(broker(header), answers, qs(name(header.api)), "of", client, error(header.error))
                   : words(client, asks, qs(name(header.api)));
    }
    [[nodiscard]] QString item(TopicPartition partition) const { return qs(m_setup.nameOf(partition)); }
    [[nodiscard]] QString item(const PartitionOffset& o) const {
        return item(o.partition) + u'@' + QString::number(o.offset);
    }
    [[nodiscard]] QString item(const Records& r) const {
        return item(r.partition) + QStringLiteral("@%1..%2").arg(r.from).arg(r.to - 1);
    }
    template <class Item>
    [[nodiscard]] QString list(const std::vector<Item>& items) const {
        QStringList texts;
        for (const Item& each : items)
            texts << item(each);
        return u'[' + texts.join(u' ') + u']';
    }

    const Setup& m_setup;
};

} // namespace

QString traceText(const Event& event, const Setup& setup) {
    return std::visit(Tracer(setup), event.data);
}

QString traceLine(const Event& event, const Setup& setup) {
    QString link = event.routine() ? QString() : QStringLiteral("#%1").arg(event.id);
    if (event.cause != noEvent)
        link += QStringLiteral(" < #%1").arg(event.cause);
    return Wording::clock(event.time).rightJustified(10) + "  " + link.leftJustified(15) + u' ' +
           traceText(event, setup);
}

} // namespace lab
