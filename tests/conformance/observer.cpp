#include "tests/conformance/observer.h"

#include "app/formats/wording.h"
#include "model/metrics/summary.h"

#include <set>
#include <utility>

namespace lab::conformance {
namespace {

/// Puts the model's events into the words of a recording.
class Observer {
public:
    explicit Observer(const World& world) : m_world(world) {}

    void see(const Event& event) {
        std::visit([this](const auto& data) { on(data); }, event.data);
    }

    Account finish() {
        for (const Consumer& consumer : m_world.consumers())
            addUnbooked(consumer);
        m_world.logs().forEach([&](TopicPartition partition, const PartitionLog& log) {
            m_account.logEnds[nameOf(partition)] = log.end;
        });
        for (const Group& group : m_world.groups()) {
            const RecordTotals totals = recordTotals(m_world, group.id);
            GroupAccount& account = m_account.groups[nameOf(group.id)];
            account.coordinator = group.coordinator;
            account.fates = {{"processed", totals.processed}, {"duplicates", totals.duplicates},
                             {"lost", totals.lost},           {"duplicate_effects", totals.duplicateEffects},
                             {"skipped", totals.skipped},     {"pending", totals.pending}};
            for (const PartitionStatus& status : partitionStatuses(m_world, group.id))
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
        return "partitions=" + names.join(u',');
    }

    void add(const QString& list, const QString& text) {
        m_account.happenings[list].push_back({m_world.now(), text});
    }
    void add(ConsumerId consumer, const QString& text) { add(consumerList(nameOf(consumer)), text); }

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

    void on(const event::MessageSent& sent) {
        const Header& header = sent.message->header;
        const ConsumerId consumer = header.client.consumer;
        const auto* joined = std::get_if<JoinGroupResponse>(&sent.message->body);
        if (joined && header.error == ErrorCode::MemberIdRequired)
            add(consumer, "member-id-required member=" + qs(joined->memberId));
        else if (joined)
            m_joinResponses[consumer] = *joined;
        else if (!header.isResponse && header.api == Api::JoinGroup)
            add(consumer, "join");
        else if (!header.isResponse && header.api == Api::LeaveGroup)
            add(consumer, "leave");
        if (joined && m_world.consumers()[consumer].process.phase == PollPhase::CloseWait)
            m_closing.insert(consumer);
    }
    void on(const event::MessageArrived& arrived) {
        const Header& header = arrived.header;
        const ConsumerId consumer = header.client.consumer;
        if (!header.isResponse)
            return;
        if (header.api == Api::Heartbeat && header.error == ErrorCode::FencedInstanceId && arrived.delivered)
            addHeartbeatError(consumer, header.error);
        // A member that already means to rejoin gives no event of its own for this.
        if (header.api == Api::Heartbeat && header.error == ErrorCode::RebalanceInProgress &&
            arrived.delivered && m_world.consumers()[consumer].process.state == MemberState::Stable)
            addHeartbeatError(consumer, header.error);
        // A closing client still reads this answer, but does not accept it.
        if (header.api == Api::JoinGroup && m_closing.erase(consumer) > 0 && arrived.delivered)
            addJoined(consumer);
    }
    void on(const event::RejoinNeeded& needed) {
        if (needed.api == Api::Heartbeat)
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
        add(assigned.consumer, "assigned " + listOf(assigned.partitions));
    }
    void on(const event::PartitionsRevoked& revoked) {
        add(revoked.consumer, (revoked.lost ? "lost " : "revoked ") + listOf(revoked.partitions));
    }
    void on(const event::PositionsSet& set) {
        if (!set.reset)
            return;
        for (const PartitionOffset& position : set.positions)
            add(consumerList(nameOf(set.consumer), nameOf(position.partition)),
                "reset offset=" + QString::number(position.offset));
    }

    void on(const event::GroupStateChanged& change) {
        add(groupList(nameOf(change.group)),
            QStringLiteral("state state=%1 generation=%2").arg(qs(name(change.to))).arg(change.generation));
    }
    void on(const event::MemberRemoved& removed) {
        using Reason = event::MemberRemoved::Reason;
        if (removed.reason == Reason::SessionExpired || removed.reason == Reason::JoinTimedOut)
            add(groupList(nameOf(removed.group)), "expired member=" + qs(removed.memberId));
    }

    void on(const event::OffsetsCommitted& committed) {
        Offsets offsets;
        for (const PartitionOffset& each : committed.offsets)
            offsets[nameOf(each.partition)] = each.offset;
        m_account.consumers[nameOf(committed.consumer)].commits.push_back(
            {m_world.now(), m_world.now(), offsets});
    }
    void on(const event::RecordsProcessed& done) {
        m_account.consumers[nameOf(done.consumer)].addProcessed(
            nameOf(done.records.partition), done.records.count(), done.firstDone,
            done.firstDone + done.each * (done.records.count() - 1));
    }
    /// The model reports a batch when it ends, and a run may end first.
    void addUnbooked(const Consumer& consumer) {
        const Time each = consumer.app.processing;
        Time next = consumer.process.batch.recordStartedAt + each;
        std::int64_t left = consumer.unbooked(m_world.now());
        for (Records records : consumer.process.batch.remaining) {
            records.to = std::min(records.to, records.from + left);
            if (records.count() > 0)
                on(event::RecordsProcessed{consumer.id, records, next, each});
            next += each * records.count();
            left -= records.count();
        }
    }

    const World& m_world;
    Account m_account;
    std::map<ConsumerId, JoinGroupResponse> m_joinResponses;
    /// Those whose JoinGroup was answered during close().
    std::set<ConsumerId> m_closing;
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
    }
    world.idleUntil(scenario.duration);

    Account account = observer.finish();
    for (const Description& view : views) {
        const DescribeOptions options{view.options.contains("--members"), view.options.contains("--state"),
                                      view.options.contains("--verbose")};
        account.descriptions.push_back(
            {view.group, view.options, describeGroup(world, view.group.toStdString(), options)});
    }
    return account;
}

} // namespace lab::conformance
