#include "app/words/kafka_log.h"

#include "app/words/wording.h"
#include "model/core/config/catalog.h"

#include <algorithm>

namespace lab {
namespace {

/// Writes the lines of one step. The coordinator's depend on what else happens in it.
class StepLog {
public:
    StepLog(std::span<const Event> step, const Run& run)
        : m_step(step), m_run(run), m_setup(run.snapshot().setup()) {}

    std::vector<LogLine> lines() {
        for (const Event& event : m_step) {
            m_event = &event;
            std::visit([this](const auto& data) { write(data); }, event.data);
        }
        return std::move(m_lines);
    }

private:
    using enum LogLine::Level;

    template <class Data>
    [[nodiscard]] const Data* inStep() const {
        const auto found = std::ranges::find_if(m_step, [](const Event& each) { return each.as<Data>(); });
        return found == m_step.end() ? nullptr : found->template as<Data>();
    }
    /// The last such event before this one, if there is any.
    template <class Data>
    [[nodiscard]] const Event* last(const auto& accepts) const {
        for (EventId id = m_event->id - 1; const Event* earlier = m_run.event(id); --id)
            if (const auto* data = earlier->as<Data>(); data && accepts(*data))
                return earlier;
        return nullptr;
    }
    /// The nearest such event among those that led to this one.
    template <class Data>
    [[nodiscard]] const Data* cause() const {
        const Event* earlier = m_run.event(m_event->cause);
        while (earlier && !earlier->as<Data>())
            earlier = m_run.event(earlier->cause);
        return earlier ? earlier->as<Data>() : nullptr;
    }
    /// Of the message that led to this event, if it is of that kind.
    template <class Content>
    [[nodiscard]] const Content* received() const {
        const auto* sent = cause<event::MessageSent>();
        return sent ? std::get_if<Content>(&sent->message->body) : nullptr;
    }
    /// Since it was assigned. The fetch that was refused is routine, and so is not stored.
    [[nodiscard]] bool hadPosition(ConsumerId consumer, TopicPartition partition) const {
        const Event* assigned = last<event::PartitionsAssigned>([&](const auto& e) {
            return e.consumer == consumer && std::ranges::count(e.partitions, partition) > 0;
        });
        const Event* set = last<event::PositionsSet>([&](const auto& e) {
            return e.consumer == consumer &&
                   std::ranges::count(e.positions, partition, &PartitionOffset::partition) > 0;
        });
        return !assigned || (set && set->id > assigned->id);
    }
    [[nodiscard]] QString reasonToRebalance() const {
        if (const auto* added = inStep<event::MemberAdded>())
            return "Adding new member " + qs(added->memberId);
        if (const auto* replaced = inStep<event::MemberReplaced>())
            return "Group's selectedProtocol will change because static member " + qs(replaced->memberId) +
                   " with instance id " +
                   qs(received<JoinGroupRequest>()
                          ? received<JoinGroupRequest>()->identity.instanceId.value_or("")
                          : "") +
                   " joined";
        if (const auto* removed = inStep<event::MemberRemoved>())
            return removed->timeout == 0s
                       ? "explicit `LeaveGroup` request for (" + qs(removed->memberId) + ") members"
                       : "removing member " + qs(removed->memberId) + " on heartbeat expiration";
        const auto* join = received<JoinGroupRequest>();
        return join ? "Member " + qs(join->identity.memberId) + " re-joining group during Stable"
                    : "not provided";
    }
    [[nodiscard]] bool runs(ConsumerId consumer, std::string_view client) const {
        return valueOf(ConfigScope::App, m_setup.consumers()[consumer].settings.app, "client") == client;
    }
    [[nodiscard]] QString of(GroupId group) const { return qs(m_setup.groups()[group].name); }
    [[nodiscard]] QString of(TopicPartition partition) const { return qs(m_setup.nameOf(partition)); }
    [[nodiscard]] QString of(const Partitions& partitions) const {
        QStringList names;
        for (const TopicPartition partition : partitions)
            names << of(partition);
        return u'[' + names.join(", ") + u']';
    }
    static qint64 ms(Time time) { return time / 1ms; }

    void byProcess(ConsumerId consumer, const QString& text, LogLine::Level level = Info) {
        m_lines.push_back(
            {m_event->id, m_event->time, m_setup.consumers()[consumer].group, consumer, level, text});
    }
    /// Without debug output, librdkafka says nothing of such things.
    void byJava(ConsumerId consumer, const QString& text, LogLine::Level level = Info) {
        if (!runs(consumer, "librdkafka"))
            byProcess(consumer, text, level);
    }
    void byBroker(GroupId group, const QString& text) {
        m_lines.push_back({m_event->id, m_event->time, group, {}, Info, text});
    }
    /// The coordinator of KIP-848 names the group in front.
    void byNewBroker(GroupId group, const QString& text) {
        byBroker(group, "[GroupId " + of(group) + "] " + text);
    }

    void write(const auto& /*unlogged*/) {}

    // The application's and Kubernetes' own lines.
    void write(const event::ProcessStarted& e) { byProcess(e.consumer, "Application started"); }
    void write(const event::StopRequested& e) { byProcess(e.consumer, "Received SIGTERM, shutting down"); }
    void write(const event::StopTimedOut& e) {
        byProcess(e.consumer, QString("Shutdown did not finish within %1ms").arg(ms(e.timeout)), Warn);
    }
    void write(const event::ProcessEnded& e) {
        const int code = e.status == ProcessStatus::Stopped ? 0 : e.status == ProcessStatus::Killed ? 137 : 1;
        byProcess(e.consumer, QString("Process exited with code %1").arg(code), code == 0 ? Info : Error);
    }
    void write(const event::RecordFailed& e) {
        const QString record = of(e.record.partition) + u'@' + QString::number(e.record.offset);
        byProcess(e.consumer,
                  "Failed to process " + record +
                      (e.handling
                           ? QString(", attempt %1 of %2").arg(e.handling->attempt).arg(e.handling->attempts)
                           : QString()),
                  Error);
    }
    void write(const event::AcknowledgementFailed& e) {
        byProcess(e.consumer,
                  "Acknowledgement for " + of(e.records.partition) + " failed: " + qs(name(e.error)), Warn);
    }
    void write(const event::PodChanged& e) {
        using Change = event::PodChanged::Change;
        byProcess(e.consumer, "kubelet: pod " + qs(e.pod) + " is " + qs(name(e.change)),
                  e.change == Change::Unhealthy || e.change == Change::Restarting ? Warn : Info);
    }

    // The client's.
    void write(const event::PollTimedOut& e) {
        byProcess(
            e.consumer,
            runs(e.consumer, "librdkafka")
                ? QString("Application maximum poll interval (%1ms) exceeded").arg(ms(e.maxPollInterval))
                : QString("consumer poll timeout has expired."),
            Warn);
    }
    void write(const event::ExceptionThrown& e) {
        if (e.exception != Exception::Runtime)
            byProcess(e.consumer,
                      (e.onlyLogged ? "Auto-commit of offsets failed: " : "") + qs(name(e.exception)),
                      e.onlyLogged ? Warn : Error);
    }
    void write(const event::CoordinatorLost& e) {
        byJava(e.consumer,
               QString("Group coordinator broker-%1:9092 (id: %1) is unavailable or invalid").arg(e.broker));
    }
    void write(const event::CoordinatorRegained& e) {
        byJava(e.consumer, QString("Discovered group coordinator broker-%1:9092 (id: %1)").arg(e.broker));
    }
    void write(const event::RejoinNeeded& e) {
        if (e.error == ErrorCode::MemberIdRequired)
            return;
        if (e.api == Api::Metadata && runs(e.consumer, "librdkafka"))
            byProcess(
                e.consumer,
                "Group is rebalancing in join-state steady: Metadata for subscribed topic(s) has changed");
        byJava(e.consumer,
               "Request joining group due to: " +
                   (e.error == ErrorCode::RebalanceInProgress ? QString("group is already rebalancing")
                    : e.error != ErrorCode::None              ? "encountered " + qs(name(e.error))
                    : e.api == Api::Metadata ? QString("cached metadata has changed from before")
                                             : QString("need to revoke partitions")));
    }
    void write(const event::JoinAccepted& e) {
        if (const auto* answer = received<JoinGroupResponse>())
            byJava(e.consumer,
                   QString("Successfully joined group with generation Generation{generationId=%1, "
                           "memberId='%2', protocol='%3'}")
                       .arg(QString::number(e.generation), qs(answer->memberId), qs(name(answer->protocol))));
    }
    void write(const event::PartitionsAssigned& e) {
        if (!e.shared)
            byJava(e.consumer, "Adding newly assigned partitions: " + of(e.partitions));
    }
    void write(const event::PartitionsRevoked& e) {
        if (!e.partitions.empty())
            byJava(e.consumer,
                   (e.lost ? "Lost" : "Revoke") + (" previously assigned partitions " + of(e.partitions)));
    }
    void write(const event::PositionsSet& e) {
        for (const PartitionOffset& each : e.positions) {
            if (e.reset && hadPosition(e.consumer, each.partition))
                byProcess(e.consumer, "Fetch position is out of range for partition " + of(each.partition) +
                                          ", resetting offset");
            byJava(e.consumer, QString(e.reset ? "Resetting offset for partition %1 to position %2"
                                               : "Setting offset for partition %1 to the committed offset %2")
                                   .arg(of(each.partition), QString::number(each.offset)));
        }
    }
    void write(const event::MessageSent& e) {
        const Header& header = e.message->header;
        if (const auto* leave = std::get_if<LeaveGroupRequest>(&e.message->body))
            byJava(header.client.consumer, "Member " + qs(leave->memberId) + " sending LeaveGroup request");
        const auto* offsets = std::get_if<OffsetsResponse>(&e.message->body);
        if (offsets && header.api == Api::OffsetFetch)
            for (const PartitionOffset& each : offsets->offsets)
                if (each.offset == noOffset)
                    byJava(header.client.consumer,
                           "Found no committed offset for partition " + of(each.partition));
    }

    // The coordinator's.
    void write(const event::MemberAdded& e) {
        if (const auto* bump = inStep<event::GroupEpochBumped>())
            byNewBroker(e.group, "Member " + qs(e.memberId) + " joins the " +
                                     (bump->share ? "share" : "consumer") + " group.");
        else
            byBroker(e.group, e.isStatic ? "Static member joins group " + of(e.group) +
                                               ". Created a new member id " + qs(e.memberId)
                                         : "Pending dynamic member with id " + qs(e.memberId) +
                                               " joins group " + of(e.group) + '.');
    }
    void write(const event::MemberReplaced& e) {
        byBroker(e.group, "Static member joins group " + of(e.group) +
                              ". Replacing previously mapped member " + qs(e.oldMemberId) + " with " +
                              qs(e.memberId));
    }
    void write(const event::StaticMemberLeft& e) {
        byNewBroker(e.group, "Static member " + qs(m_setup.consumers()[e.consumer].name) +
                                 " temporarily left the consumer group.");
    }
    void write(const event::MemberRemoved& e) {
        using Reason = event::MemberRemoved::Reason;
        const QString member = "Member " + qs(e.memberId);
        const bool left = e.reason == Reason::Left || e.reason == Reason::ByAdmin;
        const auto* bump = inStep<event::GroupEpochBumped>();
        const Event* reconciled =
            bump && e.reason == Reason::MissedRevocation
                ? last<event::MemberReconciled>([&](const auto& each) { return each.consumer == e.consumer; })
                : nullptr;
        if (reconciled)
            byNewBroker(
                e.group,
                member +
                    QString(
                        " fenced from the group because it failed to transition from epoch %1 within %2ms.")
                        .arg(reconciled->as<event::MemberReconciled>()->epoch)
                        .arg(ms(e.timeout)));
        else if (bump && left)
            byNewBroker(e.group, member + " left the " + (bump->share ? "share" : "consumer") + " group.");
        else if (bump)
            byNewBroker(e.group, member + " fenced from the group because the " +
                                     (e.reason == Reason::SessionExpired
                                          ? "member session expired."
                                          : "classic member failed to join within the rebalance timeout."));
        else if (left)
            byBroker(e.group, "[Group " + of(e.group) + "] " + member +
                                  " has left group through explicit `LeaveGroup` request");
        else if (e.reason == Reason::MissedJoin)
            byBroker(e.group, "Group " + of(e.group) + " removed dynamic members who haven't joined: [" +
                                  qs(e.memberId) + u']');
        else
            byBroker(e.group,
                     member + " in group " + of(e.group) + " has failed, removing it from the group.");
    }
    void write(const event::GroupStateChanged& e) {
        const QString generation = QString::number(e.generation);
        if (e.to == GroupState::PreparingRebalance)
            byBroker(e.group, "Preparing to rebalance group " + of(e.group) + " with old generation " +
                                  generation + " (reason: " + reasonToRebalance() + ").");
        else if (e.to == GroupState::CompletingRebalance)
            byBroker(e.group, "Stabilized group " + of(e.group) + " generation " + generation +
                                  QString(" with %1 members.").arg(e.members));
        else if (e.to == GroupState::Empty && e.from == GroupState::PreparingRebalance)
            byBroker(e.group, "Group " + of(e.group) + " with generation " + generation + " is now empty.");
    }
    void write(const event::GroupEpochBumped& e) {
        if (e.reason == event::GroupEpochBumped::Reason::PartitionsChanged)
            byNewBroker(e.group, "Computed new subscription metadata.");
        byNewBroker(e.group, QString("Bumped group epoch to %1.").arg(e.epoch));
    }
    void write(const event::GroupConverted& e) {
        byNewBroker(e.group, e.to == GroupProtocol::Consumer
                                 ? "Converted the classic group to a consumer group."
                                 : "Converted the consumer group to a classic group.");
    }
    void write(const event::OffsetsExpired& e) {
        byNewBroker(e.group, "Expiring offsets of partitions " + of(e.partitions));
    }

    std::span<const Event> m_step;
    const Run& m_run;
    const Setup& m_setup;
    const Event* m_event = nullptr;
    std::vector<LogLine> m_lines;
};

} // namespace

std::vector<LogLine> kafkaLog(const Run& run, std::size_t most,
                              const std::function<bool(const LogLine&)>& wanted) {
    // A filter that finds little must not cost a frame.
    constexpr std::size_t mostEvents = 50'000;
    std::vector<LogLine> lines;
    const std::size_t seen = run.eventsSoFar();
    std::vector<Event> step;
    for (std::size_t end = seen; end > 0 && lines.size() < most && seen - end < mostEvents;
         end -= step.size()) {
        std::size_t first = end - 1;
        while (first > 0 && run.events()[first - 1].step == run.events()[first].step)
            --first;
        step.assign(run.events().begin() + static_cast<std::ptrdiff_t>(first),
                    run.events().begin() + static_cast<std::ptrdiff_t>(end));
        const std::vector<LogLine> own = StepLog(step, run).lines();
        std::copy_if(own.rbegin(), own.rend(), std::back_inserter(lines),
                     [&](const LogLine& line) { return !wanted || wanted(line); });
    }
    lines.resize(std::min(lines.size(), most));
    std::ranges::reverse(lines);
    return lines;
}

} // namespace lab
