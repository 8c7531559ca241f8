#include "app/words/trace.h"

#include "app/words/action_words.h"
#include "app/words/removal_words.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"

namespace lab {
namespace {

template <class Part>
QString word(const Part& part) {
    if constexpr (std::is_enum_v<Part>)
        return qs(name(part));
    else if constexpr (std::is_integral_v<Part>)
        return QString::number(part);
    else
        return part;
}

QString words(const auto&... parts) {
    QStringList list{word(parts)...};
    list.removeAll(QString());
    return list.join(u' ');
}

const char* inWords(CommitPurpose purpose) {
    switch (purpose) {
    case CommitPurpose::AutoInterval:
        return "auto-commits";
    case CommitPurpose::AutoBeforeJoin:
        return "auto-commits before joining";
    case CommitPurpose::AutoOnClose:
        return "auto-commits in close()";
    case CommitPurpose::Sync:
        return "commitSync";
    case CommitPurpose::Async:
        return "commitAsync";
    case CommitPurpose::OnRevoke:
        break;
    }
    return "commits on revoke";
}

const char* inWords(event::GroupEpochBumped::Reason reason) {
    using Reason = event::GroupEpochBumped::Reason;
    switch (reason) {
    case Reason::MemberJoined:
        return "a member joined";
    case Reason::MemberLeft:
        return "a member left";
    case Reason::SubscriptionChanged:
        return "a subscription changed";
    case Reason::PatternMatched:
        return "a pattern was matched";
    case Reason::PartitionsInitialized:
        return "partitions were initialized";
    case Reason::PartitionsChanged:
        break;
    }
    return "partitions changed";
}

class Tracer {
public:
    Tracer(const Event& event, const Setup& setup) : m_setup(setup) {
        if (const ConsumerId id = subjectOf(event); id.valid())
            m_who = who(id);
        if (const GroupId id = groupOf(event); id.valid())
            m_group = qs(setup.groups()[id].name);
    }

    QString operator()(const event::ActionTaken& e) const { return "do: " + traceText(*e.action); }
    QString operator()(const event::ActionRefused& e) const {
        return "refused: " + traceText(*e.action) + ": " + Wording::problem(e.problem);
    }
    QString operator()(const event::MessageSent& e) const { return message(e.message->header); }
    QString operator()(const event::MessageArrived& e) const {
        return e.header.isResponse
                   ? words(m_who, e.delivered ? "<-" : "is gone, missing", e.header.api,
                           error(e.header.error))
                   : words(broker(e.header.broker), e.delivered ? "receives" : "is down, missing",
                           e.header.api, "from", m_who);
    }
    QString operator()(const event::ProcessStarted&) const { return consumer("started"); }
    QString operator()(const event::StopRequested&) const { return consumer("stopping"); }
    QString operator()(const event::ProcessEnded& e) const { return consumer(e.status); }
    QString operator()(const event::PollThreadHung& e) const {
        return consumer(e.frozenFor ? "frozen" : "hung");
    }
    QString operator()(const event::PollThreadResumed&) const { return consumer("resumed"); }
    QString operator()(const event::StopTimedOut& e) const {
        return consumer(e.sigkill ? "grace period over" : "shutdown timeout");
    }
    QString operator()(const event::DrainStarted&) const { return consumer("drains its workers"); }
    QString operator()(const event::PodChanged& e) const {
        return consumer("pod", qs(e.pod), qs(name(e.change)));
    }
    QString operator()(const event::Scaled& e) const {
        return group("scaled from", QString::number(e.from), "to", QString::number(e.to));
    }
    QString operator()(const event::RolloutDone&) const { return group("rollout done"); }
    QString operator()(const event::PollTimedOut&) const { return consumer("poll timeout"); }
    QString operator()(const event::ExceptionThrown& e) const {
        return consumer(e.onlyLogged ? "logs" : "meets", e.exception);
    }
    QString operator()(const event::RejoinNeeded&) const { return consumer("must rejoin"); }
    QString operator()(const event::CommitStarted& e) const { return consumer(inWords(e.purpose)); }
    QString operator()(const event::PartitionsRevoked& e) const {
        return consumer(e.lost ? "lost" : "revoked", list(e.partitions));
    }
    QString operator()(const event::PartitionsReleased&) const { return consumer("holds nothing"); }
    QString operator()(const event::JoinAccepted& e) const {
        return consumer("joined generation", e.generation, e.leader ? "as leader" : "as follower",
                        e.skipAssignment ? "with skipAssignment" : "");
    }
    QString operator()(const event::AssignmentComputed& e) const {
        return consumer("assigns by", e.assignor,
                        e.withheld.empty() ? "" : "and withholds " + list(e.withheld));
    }
    QString operator()(const event::PartitionsAssigned& e) const {
        return consumer("assigned", list(e.partitions),
                        e.style != RebalanceStyle::Eager ? "and holds " + list(e.held) : "");
    }
    QString operator()(const event::PositionsSet& e) const {
        return consumer(e.reset ? "resets to" : "resumes at", list(e.positions));
    }
    QString operator()(const event::MemberAdded& e) const {
        return group("admits", m_who, "as", qs(e.memberId));
    }
    QString operator()(const event::MemberReplaced& e) const {
        return group("replaces", qs(e.oldMemberId), "by", qs(e.memberId));
    }
    QString operator()(const event::MemberRemoved& e) const {
        return group("removes", m_who + u':', RemovalWords::of(e, {}).trace);
    }
    QString operator()(const event::RequestHeld& e) const {
        return group("holds", e.api, "of", m_who, QStringLiteral("(%1/%2)").arg(e.arrived).arg(e.members));
    }
    QString operator()(const event::InitialDelayStarted& e) const {
        return group("initial delay", Wording::duration(e.delay));
    }
    QString operator()(const event::GroupStateChanged& e) const {
        return group(e.to, "generation", e.generation);
    }
    QString operator()(const event::AssignmentStored& e) const { return group("stores", shares(e.owners)); }
    QString operator()(const event::OffsetsCommitted& e) const {
        return group("commits", list(e.offsets), "for", m_who);
    }
    QString operator()(const event::MessageDropped& e) const { return "dropped: " + message(e.header); }
    QString operator()(const event::MessageDelayed& e) const { return "delayed: " + message(e.header); }
    QString operator()(const event::CoordinatorLost& e) const {
        return consumer("lost its coordinator:", error(e.error));
    }
    QString operator()(const event::CoordinatorRegained& e) const {
        return consumer("reached its coordinator,", broker(e.broker));
    }
    QString operator()(const event::LeadersMoved& e) const {
        return words("leaderships move from", broker(e.from), "to", broker(e.to));
    }
    QString operator()(const event::CoordinatorMoved& e) const {
        return group("moves to", broker(e.to), e.rolledBack ? "and forgets its rebalance" : "");
    }
    QString operator()(const event::RecordsExpired& e) const {
        return words("retention of", qs(m_setup.topics()[e.topic].name), "overtakes", m_group);
    }
    QString operator()(const event::RestartScheduled& e) const {
        return consumer("will be restarted in", Wording::duration(e.after));
    }
    QString operator()(const event::RecordFailed& e) const {
        return consumer("throws at", item(e.record) + u':', e.reaction);
    }
    QString operator()(const event::AssignmentReceived& e) const {
        return consumer("is told to add", list(e.added), "and drop", list(e.removed));
    }
    QString operator()(const event::GroupEpochBumped& e) const {
        return group("epoch", QString::number(e.epoch) + u':', inWords(e.reason));
    }
    QString operator()(const event::TargetComputed& e) const {
        return group("targets", shares(e.targets), "by", e.assignor);
    }
    QString operator()(const event::MemberReconciled& e) const {
        const auto part = [&](const char* label, const Partitions& partitions) {
            return partitions.empty() ? QString() : words(label, list(partitions));
        };
        return group("has", m_who, "at epoch", e.epoch, e.state, part("released", e.released),
                     part("granted", e.granted), part("revoking", e.revoking), part("awaiting", e.awaited));
    }
    QString operator()(const event::GroupConverted& e) const { return group("is converted to", e.to); }
    QString operator()(const event::OffsetsDeleted& e) const {
        return group("offsets are deleted", list(e.partitions));
    }
    QString operator()(const event::SharesComputed& e) const {
        return group("targets", shares(e.targets), "by simple");
    }
    QString operator()(const event::ShareMemberUpdated& e) const {
        return group("has", m_who, "at epoch", e.epoch, "with", list(e.assignment));
    }
    QString operator()(const event::RecordsAcquired& e) const {
        return consumer("acquires", item(e.records), "in delivery", e.delivery);
    }
    QString operator()(const event::RecordsAcknowledged& e) const {
        return consumer("acknowledges", item(e.records) + u':', e.type);
    }
    QString operator()(const event::RecordsReleased& e) const {
        return group("takes back", item(e.records), "from", m_who + u':', e.reason);
    }
    QString operator()(const event::RecordsArchived& e) const {
        return group("archives", item(e.records), e.rejected ? "as rejected" : "at the delivery limit",
                     e.deadLetters.valid() ? "into " + qs(m_setup.topics()[e.deadLetters].name) : "");
    }
    QString operator()(const event::AcknowledgementFailed& e) const {
        return consumer("fails to acknowledge", item(e.records) + u':', e.error);
    }
    QString operator()(const event::StaticMemberLeft&) const { return group("keeps the place of", m_who); }
    QString operator()(const event::OffsetsReset& e) const { return group("is reset to", list(e.offsets)); }
    QString operator()(const event::OffsetsExpired& e) const {
        return group("offsets expire", list(e.partitions));
    }
    QString operator()(const event::Reported& e) const { return "reported " + qs(name(e.report->what)); }
    QString operator()(const event::GroupDeleted& e) const {
        return group("is deleted", e.offsetsKept ? "but for its offsets" : "");
    }
    QString operator()(const event::RecordsAppended& e) const {
        return words(qs(m_setup.topics()[e.topic].name), "gets", e.count, "records");
    }
    QString operator()(const event::BatchPolled& e) const { return consumer("polls", list(e.records)); }
    QString operator()(const event::RecordsProcessed& e) const {
        return consumer("processed", item(e.records));
    }

private:
    [[nodiscard]] QString who(ConsumerId id) const { return qs(m_setup.consumers()[id].name); }
    [[nodiscard]] QString consumer(const auto&... does) const { return words(m_who, does...); }
    [[nodiscard]] QString group(const auto&... does) const { return words(m_group, does...); }
    static QString broker(BrokerId id) {
        return id == noBroker ? "no broker" : QStringLiteral("broker %1").arg(id);
    }
    [[nodiscard]] QString shares(const std::vector<std::pair<ConsumerId, Partitions>>& owners) const {
        QStringList texts;
        for (const auto& [owner, partitions] : owners)
            texts << who(owner) + u'=' + list(partitions);
        return texts.join(u' ');
    }
    static QString error(ErrorCode code) { return code == ErrorCode::None ? QString() : qs(name(code)); }
    [[nodiscard]] QString message(const Header& header) const {
        return header.isResponse
                   ? words(broker(header.broker), "answers", header.api, "of", m_who, error(header.error))
                   : consumer("->", header.api);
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
    QString m_who;
    QString m_group;
};

} // namespace

QString traceText(const Action& action) {
    return words(qs(outlineOf(action).verb), ActionWords::of(action).object);
}

QString traceText(const Event& event, const Setup& setup) {
    return std::visit(Tracer(event, setup), event.data);
}

QString traceLine(const Event& event, const Setup& setup, EventText text) {
    QString link = event.routine() ? QString() : QStringLiteral("#%1").arg(event.id);
    if (event.cause != noEvent)
        link += QStringLiteral(" < #%1").arg(event.cause);
    return Wording::clock(event.time).rightJustified(10) + "  " + link.leftJustified(15) + u' ' +
           text(event, setup);
}

} // namespace lab
