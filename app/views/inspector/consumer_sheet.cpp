#include "app/views/inspector/sheet.h"
#include "app/words/captions.h"
#include "app/words/wording.h"
#include "model/run/causes.h"
#include "model/run/summary.h"

#include <algorithm>

namespace lab {

void Sheet::show(ConsumerId id) {
    const Consumer& consumer = m_world.consumers()[id];
    title = m_names.of(id);
    if (consumer.failure)
        text(qs(name(*consumer.failure)) + ": " + Captions::explain(*consumer.failure), m_theme.danger);
    whyIdle(consumer);
    if (consumer.running()) {
        pollThread(consumer);
        heartbeatThread(consumer);
        buffer(consumer);
    }
    config(consumer);
}

void Sheet::whyIdle(const Consumer& consumer) {
    using Reason = Idleness::Reason;
    const auto idle = lab::whyIdle(m_history, consumer.id);
    // A consumer that keeps up is in and out of this state many times a second, so the lines must not move.
    if (!idle || idle->reason == Reason::CaughtUp) {
        const bool starved =
            std::ranges::all_of(consumer.process.assigned, [&](const AssignedPartition& each) {
                return m_world.logs()[each.partition].lastAppend < m_world.now() - 5s;
            });
        if (!idle || !starved)
            return;
    }
    heading(tr("Why is it idle?"));
    int partitions = 0;
    int largest = 0;
    for (const TopicId topic : consumer.process.subscription) {
        partitions += m_world.metadata()[topic].partitions();
        largest = std::max(largest, m_world.metadata()[topic].partitions());
    }
    const Group& group = m_world.groups()[consumer.group];
    const QString members = QString::number(group.members.size());
    switch (idle->reason) {
    case Reason::NotRunning:
        text(tr("Its process is not running."));
        break;
    case Reason::Stuck:
        text(tr("Its poll thread is stuck, and no other thread can take records."));
        break;
    case Reason::CutOff:
        text(tr("It is waiting for answers that do not come."));
        break;
    case Reason::Rebalancing:
        text(tr("It holds no partitions until the rebalance gives it some."));
        break;
    case Reason::Offline:
        text(tr("A broker that leads its partitions is down."));
        break;
    case Reason::NothingLeft:
        if (partitions < std::ssize(group.members))
            text(tr("A partition has only one owner, and %1 members share %2.")
                     .arg(members, Names::partitionCount(partitions)));
        else if (largest < std::ssize(group.members) && assignorOf(m_world, group.id) == "range")
            text(tr("Range shares out each topic on its own, and none has more than %2 for the %1 members. "
                    "The same first members get them all.")
                     .arg(members, Names::partitionCount(largest)));
        else
            text(tr("The assignor gave the partitions of its topics to other members."));
        break;
    case Reason::CaughtUp:
        text(tr("It has read all there is, and nothing has been written to its partitions lately."));
        break;
    }
    chain(idle->event);
}

void Sheet::pollThread(const Consumer& consumer) {
    const Process& process = consumer.process;
    const Batch& batch = process.batch;
    heading(tr("Poll thread"));
    field(tr("Doing"),
          process.hung                              ? tr("stuck")
          : process.retrying()                      ? tr("retrying")
          : process.awaitedCommit                   ? tr("committing")
          : process.phase == PollPhase::Polling     ? tr("in poll()")
          : process.phase == PollPhase::Draining    ? tr("awaiting workers")
          : process.phase >= PollPhase::CloseCommit ? tr("in close()")
                                                    : tr("processing"),
          process.hung ? m_theme.danger : QColor());
    field(tr("Batch"),
          batch.size == 0
              ? tr("none")
              : tr("%1 of %2 done").arg(batch.booked + consumer.unbooked(m_world.now())).arg(batch.size));
    field(tr("Must poll again"),
          left((process.inPoll() ? m_world.now() : process.lastPoll) + process.config->maxPollInterval));
    if (consumer.app.commit == CommitMode::Auto)
        field(tr("Auto-commit"), process.autoCommit.deadline <= m_world.now()
                                     ? tr("at the next poll")
                                     : left(process.autoCommit.deadline));
    if (consumer.app.workers > 0 || !process.workers.idle())
        field(tr("With the workers"),
              Names::number(process.workers.size -
                            process.workers.finishedBy(m_world.now(), consumer.app.processing)));
}

void Sheet::heartbeatThread(const Consumer& consumer) {
    const Process& process = consumer.process;
    const bool classic = process.config->classic();
    const Member* member = m_world.groups()[consumer.group].member(process.identity.memberId);
    heading(classic ? tr("Heartbeat thread") : tr("Background thread"));
    field(tr("Last one sent"), ago(process.lastHeartbeat));
    field(tr("Next one"), process.heartbeating() ? left(process.heartbeat.deadline) : tr("paused"));
    field(tr("Session ends"), !member                                ? tr("not a member")
                              : member->heldJoin || member->heldSync ? tr("not while held")
                                                                     : left(member->session.deadline));
    field(tr("Coordinator"),
          process.coordinator == noBroker ? tr("unknown") : tr("broker %1").arg(process.coordinator));
    field(classic ? tr("Generation") : tr("Member epoch"),
          process.identity.generation < 0 ? tr("none") : QString::number(process.identity.generation));
    field(tr("Member id"), process.identity.memberId.empty() ? tr("none") : qs(process.identity.memberId));
    const std::string& name = m_world.setup().consumers()[consumer.id].name;
    button(tr("Drop its next heartbeat"),
           {.action = action::Intercept{name, classic ? Api::Heartbeat : Api::ConsumerGroupHeartbeat}});
    button(tr("Drop its next commit"), {.action = action::Intercept{name, Api::OffsetCommit}});
}

void Sheet::buffer(const Consumer& consumer) {
    constexpr std::size_t most = 24;
    const auto& assigned = consumer.process.assigned;
    heading(tr("Partitions and buffer"));
    if (assigned.empty())
        text(tr("It holds no partitions."), m_theme.muted);
    for (const AssignedPartition& each : std::span(assigned).first(std::min(most, assigned.size())))
        field(m_names.of(each.partition),
              each.position == noOffset
                  ? tr("no position yet")
                  : tr("at %1, %2 buffered").arg(each.position).arg(each.fetchedTo - each.position));
    if (assigned.size() > most)
        text(tr("And %1 more.").arg(assigned.size() - most), m_theme.muted);
}

void Sheet::config(const Consumer& consumer) {
    const ConsumerConfig next = m_world.setup().consumerConfig(consumer.id);
    const ConsumerConfig& config = consumer.running() ? *consumer.process.config : next;
    const auto millis = [](Time time) { return QString::number(time / 1ms); };
    heading(consumer.running() ? tr("Config that it runs with") : tr("Config for its next start"));
    if (config != next)
        text(tr("Its next start will have other settings."), m_theme.rebalancing);
    field("client.id", qs(config.clientId));
    field("group.instance.id", qs(config.instanceId.value_or("null")));
    field("group.protocol", config.classic() ? "classic" : "consumer");
    if (config.classic()) {
        QStringList assignors;
        for (const Assignor assignor : config.assignors)
            assignors << qs(name(assignor));
        field("partition.assignment.strategy", assignors.join(", "));
        field("session.timeout.ms", millis(config.sessionTimeout));
        field("heartbeat.interval.ms", millis(config.heartbeatInterval));
    } else {
        field("group.remote.assignor", config.remoteAssignor ? qs(name(*config.remoteAssignor)) : "null");
        timersOf(m_world.groups()[consumer.group]);
    }
    field("max.poll.interval.ms", millis(config.maxPollInterval));
    field("max.poll.records", QString::number(config.maxPollRecords));
    field("auto.offset.reset", qs(name(config.offsetReset)));
    field("auto.commit.interval.ms", millis(config.autoCommitInterval));
    heading(tr("Application"));
    const ConfigMap& app = m_world.setup().consumers()[consumer.id].settings.app;
    for (const Setting& setting : settingsOf(ConfigScope::App)) {
        const auto given = app.find(setting.key);
        const bool byHand = setting.key == "commit" && !config.enableAutoCommit;
        field(qs(setting.key), qs(given != app.end() ? given->second
                                  : byHand           ? "sync"
                                                     : setting.defaultValue));
    }
}

} // namespace lab
