#include "tests/conformance/observer.h"

#include "app/words/wording.h"
#include "model/core/scenario/fields.h"
#include "model/sim/world/snapshots.h"

#include <set>
#include <utility>

namespace lab::conformance {
namespace {

/// Puts the model's events into the words of a recording.
class Observer {
public:
    explicit Observer(const World& world) : m_world(world) {}

    void see(const Event& event) {
        m_step = event.step;
        std::visit([this](const auto& data) { on(data); }, event.data);
    }

    /// An administrator hears of the outcome after the coordinator has logged what it did.
    void endStep() {
        if (const auto action = std::exchange(m_taken, std::nullopt))
            addAdministration(*action, "administered");
    }

    Account finish() {
        const Snapshot snapshot = snapshotOf(m_world);
        for (const Consumer& consumer : m_world.consumers())
            addUnbooked(consumer);
        for (TopicId topic{0}; topic.index < m_world.metadata().count(); ++topic.index)
            for (int number = 0; number < m_world.metadata()[topic].partitions(); ++number)
                addLog({topic, number});
        for (const Group& group : m_world.groups()) {
            const RecordTotals totals = fatesOf(m_world, group.id).totals();
            GroupAccount& account = m_account.groups[nameOf(group.id)];
            account.coordinator = group.coordinator;
            account.fates = {{"processed", totals.processed}, {"duplicates", totals.duplicates},
                             {"lost", totals.lost},           {"duplicate_effects", totals.duplicateEffects},
                             {"skipped", totals.skipped},     {"pending", totals.pending}};
            for (const PartitionStatus& status : snapshot.statuses(group.id))
                if (status.committed)
                    account.committed[nameOf(status.partition)] = *status.committed;
        }
        return m_account;
    }

private:
    [[nodiscard]] QString nameOf(ConsumerId id) const { return qs(m_world.setup().consumers()[id].name); }
    [[nodiscard]] QString nameOf(GroupId id) const { return qs(m_world.setup().groups()[id].name); }
    [[nodiscard]] QString nameOf(TopicPartition partition) const {
        return qs(m_world.metadata()[partition.topic].name) + u'-' + QString::number(partition.partition);
    }
    /// Sorted as Kafka sorts them for a callback: by topic name, then by number.
    [[nodiscard]] QString listOf(Partitions partitions) const {
        std::ranges::stable_sort(partitions, {},
                                 [&](auto each) { return m_world.metadata()[each.topic].name; });
        QStringList names;
        for (const TopicPartition partition : partitions)
            names << nameOf(partition);
        return names.join(u',');
    }

    void add(const QString& list, const QString& text) {
        m_account.happenings[list].push_back({m_world.now(), text});
    }
    void add(ConsumerId consumer, const QString& text) { add(consumerList(nameOf(consumer)), text); }
    void add(GroupId group, const QString& text) { add(groupList(nameOf(group)), text); }

    /// The member that this consumer's heartbeat has just acted on: its latest.
    [[nodiscard]] const Member& memberOf(GroupId group, ConsumerId consumer) const {
        const std::vector<Member>& members = m_world.groups()[group].members;
        return *std::find_if(members.rbegin(), members.rend(),
                             [&](const Member& each) { return each.address.consumer == consumer; });
    }

    template <class Other>
    void on(const Other& /*unrecorded*/) {}

    void on(const event::ProcessStarted& started) { add(started.consumer, "started"); }
    void on(const event::ProcessEnded& ended) {
        add(ended.consumer, ended.status == ProcessStatus::Stopped  ? "stopped"
                            : ended.status == ProcessStatus::Killed ? "killed"
                                                                    : "failed");
    }
    void on(const event::PollTimedOut& timedOut) { add(timedOut.consumer, "poll-timeout"); }
    void on(const event::ExceptionThrown& thrown) {
        if (!thrown.onlyLogged)
            add(thrown.consumer, "exception name=" + qs(name(thrown.exception)));
    }

    void on(const event::RecordFailed& failed) { add(failed.consumer, "exception name=RuntimeException"); }

    void on(const event::MessageSent& sent) {
        if (const auto* heartbeat = std::get_if<ConsumerGroupHeartbeatRequest>(&sent.message->body))
            return onHeartbeat(sent.message->header.client.consumer, heartbeat->identity);
        const Header& header = sent.message->header;
        const ConsumerId consumer = header.client.consumer;
        if (const auto* commit = std::get_if<OffsetCommitRequest>(&sent.message->body))
            m_commits[{consumer, header.correlationId}] = commit->offsets;
        const auto* joined = std::get_if<JoinGroupResponse>(&sent.message->body);
        if (joined && header.error == ErrorCode::MemberIdRequired)
            add(consumer, "member-id-required member=" + qs(joined->memberId));
        else if (joined)
            m_joinResponses[consumer] = *joined;
        else if (!header.isResponse && header.api == Api::JoinGroup)
            add(consumer, "join");
        else if (!header.isResponse && header.api == Api::LeaveGroup)
            add(consumer, "leave");
        // librdkafka logs the answer to a heartbeat that it sent without a member id, and discards it.
        if (const ClientState& client = m_world.consumers()[consumer].client;
            header.api == Api::Heartbeat && header.error == ErrorCode::UnknownMemberId &&
            client.config->rdkafka && client.membership.identity.memberId.empty())
            addHeartbeatError(consumer, header.error);
        if (joined && m_world.consumers()[consumer].client.call == Call::CloseWait)
            m_closing.insert(consumer);
    }
    void onHeartbeat(ConsumerId consumer, const Identity& identity) {
        if (identity.generation == joinEpoch)
            add(consumer, "join member=" + qs(identity.memberId));
        else if (identity.generation < joinEpoch)
            add(consumer, "leave epoch=" + QString::number(identity.generation));
    }
    void on(const event::MessageArrived& arrived) {
        const Header& header = arrived.header;
        const ConsumerId consumer = header.client.consumer;
        if (!header.isResponse)
            return;
        if (header.api == Api::OffsetCommit)
            onCommitAnswer(arrived);
        if (header.api == Api::Heartbeat && header.error == ErrorCode::FencedInstanceId && arrived.delivered)
            addHeartbeatError(consumer, header.error);
        // A member that already means to rejoin gives no event of its own for this.
        if (header.api == Api::Heartbeat && header.error == ErrorCode::RebalanceInProgress &&
            arrived.delivered && m_world.consumers()[consumer].client.membership.state == MemberState::Stable)
            addHeartbeatError(consumer, header.error);
        // A closing client still reads this answer, but does not accept it.
        if (header.api == Api::JoinGroup && m_closing.erase(consumer) > 0 && arrived.delivered)
            addJoined(consumer);
    }
    void on(const event::RejoinNeeded& needed) {
        if (needed.api == Api::Heartbeat && needed.error == ErrorCode::NetworkException)
            add(needed.consumer, "session-timeout");
        else if (needed.api == Api::Heartbeat || isGroupHeartbeat(needed.api))
            addHeartbeatError(needed.consumer, needed.error);
    }
    void on(const event::JoinAccepted& accepted) { addJoined(accepted.consumer); }
    /// As in a recording, the same error counts once until something else has happened.
    void addHeartbeatError(ConsumerId consumer, ErrorCode error) {
        const QString text = "heartbeat-error error=" + qs(name(error));
        if (m_account.happenings[consumerList(nameOf(consumer))].back().text != text)
            add(consumer, text);
    }
    void addJoined(ConsumerId consumer) {
        const JoinGroupResponse& joined = m_joinResponses.at(consumer);
        const char* role = joined.leader != joined.memberId ? "follower"
                           : joined.skipAssignment          ? "leader-skipping-assignment"
                                                            : "leader";
        add(consumer, QStringLiteral("joined generation=%1 assignor=%2 role=%3 member=%4")
                          .arg(QString::number(joined.generation), qs(name(joined.protocol)), role,
                               qs(joined.memberId)));
    }

    void on(const event::PartitionsAssigned& assigned) {
        if (!assigned.shared)
            add(assigned.consumer, "assigned partitions=" + listOf(assigned.partitions));
    }
    void on(const event::PartitionsRevoked& revoked) {
        add(revoked.consumer,
            (revoked.lost ? "lost partitions=" : "revoked partitions=") + listOf(revoked.partitions));
    }
    void on(const event::PositionsSet& set) {
        if (!set.reset)
            return;
        for (const PartitionOffset& position : set.positions)
            add(consumerList(nameOf(set.consumer), nameOf(position.partition)),
                "reset offset=" + QString::number(position.offset));
    }

    /// Kafka logs neither the states of the consumer protocol nor the one that it loads a group in.
    void on(const event::GroupStateChanged& change) {
        if (std::holds_alternative<ClassicGroup>(m_world.groups()[change.group].protocol) &&
            m_loadedInStep != std::pair(change.group, m_step))
            add(change.group, QStringLiteral("state state=%1 generation=%2")
                                  .arg(qs(name(change.to)))
                                  .arg(change.generation));
        if (std::exchange(m_downgrading, false))
            add(change.group, "converted name=classic");
    }
    /// Kafka logs the way back only after the rebalance that it begins with.
    void on(const event::GroupConverted& converted) {
        m_downgrading = converted.rebalances;
        if (m_downgrading)
            return;
        m_loadedInStep = {converted.group, m_step};
        add(converted.group, "converted name=" + qs(name(converted.to)));
    }
    void on(const event::CoordinatorMoved& moved) {
        if (!moved.running)
            return;
        m_loadedInStep = {moved.group, m_step};
        add(moved.group, QStringLiteral("loaded members=%1 broker=%2")
                             .arg(m_world.groups()[moved.group].members.size())
                             .arg(moved.to));
    }
    void on(const event::MemberRemoved& removed) {
        using Reason = event::MemberRemoved::Reason;
        const QString id = qs(removed.memberId);
        if (removed.reason == Reason::SessionExpired || removed.reason == Reason::JoinTimedOut)
            add(memberList(id), "expired member=" + id);
        else if (removed.reason == Reason::MissedRevocation)
            add(memberList(id), "revocation-timeout member=" + id);
        else if ((removed.reason == Reason::MissedJoin || removed.reason == Reason::MissedSync) &&
                 !std::holds_alternative<ClassicGroup>(m_world.groups()[removed.group].protocol))
            add(memberList(id),
                (removed.reason == Reason::MissedJoin ? "join-timeout member=" : "sync-timeout member=") +
                    id);
    }

    void on(const event::GroupEpochBumped& bumped) {
        // A share group does not log the epoch that a removal brings.
        if (!bumped.share || bumped.reason != event::GroupEpochBumped::Reason::MemberLeft)
            add(bumped.group, "group-epoch epoch=" + QString::number(bumped.epoch));
    }
    void on(const event::TargetComputed& computed) {
        QStringList shares;
        for (const Member& member : m_world.groups()[computed.group].members)
            shares << qs(member.id()) + u':' +
                          listOf(std::get<ConsumerMember>(member.protocol).sortedTarget());
        shares.sort();
        add(computed.group,
            QStringLiteral("target epoch=%1 assignor=%2 assignment=%3")
                .arg(QString::number(computed.epoch), qs(name(computed.assignor)), shares.join(u';')));
    }
    /// As in a recording, a member's state counts only when it differs from the last.
    void on(const event::MemberReconciled& step) {
        const Member& member = memberOf(step.group, step.consumer);
        const QString id = qs(member.id());
        const QString text = QStringLiteral("reconciled member=%1 epoch=%2 state=%3 assigned=%4 revoking=%5")
                                 .arg(id, QString::number(step.epoch), qs(name(step.state)),
                                      listOf(member.assignment), listOf(step.revoking));
        if (std::exchange(m_reconciled[id], text) != text)
            add(memberList(id), text);
    }

    void on(const event::SharesComputed& computed) {
        QStringList shares;
        for (const auto& [consumer, partitions] : computed.targets)
            shares << qs(m_world.groups()[computed.group].members.at(shares.size()).id()) + u':' +
                          listOf(partitions);
        shares.sort();
        add(computed.group, QStringLiteral("target epoch=%1 assignor=simple assignment=%2")
                                .arg(QString::number(computed.epoch), shares.join(u';')));
    }
    void on(const event::ShareMemberUpdated& step) {
        on(event::MemberReconciled{step.group, step.consumer, step.epoch});
    }
    /// With a producer, a recording leaves out first deliveries, whose bounds are a matter of chance.
    void on(const event::BatchPolled& polled) {
        for (std::size_t at = 0; at < polled.deliveries.size(); ++at)
            if (const Records& records = polled.records[at];
                polled.deliveries[at] > 1 || m_world.setup().producers().empty())
                add(consumerList(nameOf(polled.consumer), nameOf(records.partition)),
                    QStringLiteral("delivered offset=%1 count=%2 delivery=%3")
                        .arg(records.from)
                        .arg(records.count())
                        .arg(polled.deliveries[at]));
    }
    void on(const event::AcknowledgementFailed& failed) {
        add(consumerList(nameOf(failed.consumer), nameOf(failed.records.partition)),
            failed.error == ErrorCode::InvalidRecordState
                ? "acknowledgement-failed name=InvalidRecordStateException"
                : "acknowledgement-failed name=" + qs(name(failed.error)));
    }

    void addAdministration(const Action& action, const QString& outcome) {
        const QString group = std::visit(
            Overloaded{
                [](const OneOf<action::DeleteGroup, action::DeleteOffsets, action::RemoveMember> auto& each) {
                    return qs(each.group);
                },
                [](const auto&) { return QString(); }},
            action);
        if (!group.isEmpty())
            add(groupList(group), outcome + " name=" + qs(outlineOf(action).verb));
    }
    void on(const event::ActionTaken& taken) { m_taken = *taken.action; }
    void on(const event::OffsetsReset& reset) {
        Offsets offsets;
        for (const PartitionOffset& each : reset.offsets)
            offsets[nameOf(each.partition)] = each.offset;
        QStringList entries;
        for (const auto& [partition, offset] : offsets.asKeyValueRange())
            entries << partition + u':' + QString::number(offset);
        add(reset.group, "offsets-reset offsets=" + entries.join(u';'));
    }
    void on(const event::ActionRefused& refused) {
        addAdministration(*refused.action, "admin-refused");
        if (refused.problem.kind == Problem::Kind::GroupNotEmpty &&
            std::holds_alternative<action::ResetOffsets>(*refused.action))
            add(groupList(qs(refused.problem.value)), "reset-refused state=" + qs(refused.problem.detail));
    }

    /// A recording has a commit once its client has heard that it was accepted.
    void onCommitAnswer(const event::MessageArrived& arrived) {
        const ConsumerId consumer = arrived.header.client.consumer;
        const auto sent = m_commits.extract({consumer, arrived.header.correlationId});
        if (!arrived.delivered || arrived.header.error != ErrorCode::None)
            return;
        Offsets offsets;
        for (const PartitionOffset& each : sent.mapped())
            offsets[nameOf(each.partition)] = each.offset;
        m_account.consumers[nameOf(consumer)].commits.push_back({m_world.now(), m_world.now(), offsets});
    }
    void on(const event::RecordsProcessed& done) {
        m_account.consumers[nameOf(done.consumer)].addProcessed(
            nameOf(done.records.partition), done.records.count(), done.firstDone,
            done.firstDone + done.each * (done.records.count() - 1));
    }
    void addLog(TopicPartition partition) {
        if (m_world.setup().topics()[partition.topic].deleted)
            return;
        const PartitionLog& log = m_world.logs()[partition];
        m_account.logEnds[nameOf(partition)] = log.end;
        if (log.start > 0)
            m_account.logStarts[nameOf(partition)] = log.start;
    }
    /// The model reports a batch when it ends, and a run may end first.
    void addUnbooked(const Consumer& consumer) {
        for (const InHand& hand : consumer.loop.hands(consumer.id, m_world.now(), consumer.app))
            if (const Offset from = hand.records.from; hand.finished > 0)
                on(event::RecordsProcessed{consumer.id,
                                           {hand.records.partition, from, from + hand.finished},
                                           hand.firstDone,
                                           hand.each});
    }

    const World& m_world;
    Account m_account;
    std::map<ConsumerId, JoinGroupResponse> m_joinResponses;
    /// By correlation id.
    std::map<std::pair<ConsumerId, int>, std::vector<PartitionOffset>> m_commits;
    /// Those whose JoinGroup was answered during close().
    std::set<ConsumerId> m_closing;
    QMap<QString, QString> m_reconciled;
    std::optional<Action> m_taken;
    bool m_downgrading = false;
    std::int64_t m_step = 0;
    std::pair<GroupId, std::int64_t> m_loadedInStep;
};

} // namespace

Account observeModel(const Scenario& scenario, const std::vector<Description>& views) {
    EventSink sink{.wantRoutine = true};
    World world(scenario, sink);
    Observer observer(world);
    while (world.nextTime(scenario.timeline) <= scenario.duration) {
        world.step(scenario.timeline, sink);
        for (const Event& event : std::exchange(sink.events, {}))
            observer.see(event);
        observer.endStep();
    }
    world.idleUntil(scenario.duration);

    Account account = observer.finish();
    for (const Description& view : views) {
        const DescribeOptions options{view.options.contains("--members"), view.options.contains("--state"),
                                      view.options.contains("--verbose")};
        account.descriptions.push_back(
            {view.group, view.options, describeGroup(snapshotOf(world), view.group.toStdString(), options)});
    }
    return account;
}

} // namespace lab::conformance
