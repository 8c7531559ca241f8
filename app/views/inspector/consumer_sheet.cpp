#include "app/views/inspector/sheet.h"
#include "app/words/captions.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

#include <algorithm>

namespace lab {

void Sheet::show(ConsumerId id) {
    const ConsumerSnapshot& consumer = m_snapshot.consumers[id];
    title = m_names.of(id);
    if (consumer.failure)
        text(qs(name(*consumer.failure)) + ": " + Captions::explain(*consumer.failure), m_theme.danger);
    whyIdle(consumer);
    if (consumer.client) {
        pollThread(consumer);
        heartbeatThread(consumer);
        buffer(consumer);
    }
    config(consumer);
}

void Sheet::whyIdle(const ConsumerSnapshot& consumer) {
    using Reason = Idleness::Reason;
    const auto idle = lab::whyIdle(m_run, consumer.id);
    // A consumer that keeps up is in and out of this state many times a second, so the lines must not move.
    if (!idle || idle->reason == Reason::CaughtUp) {
        const bool starved =
            std::ranges::all_of(m_snapshot.holding(consumer.id).held, [&](TopicPartition each) {
                return m_snapshot.cluster && m_snapshot.log(each)->lastAppend < m_snapshot.now() - 5s;
            });
        if (!idle || !starved)
            return;
    }
    heading(tr("Why is it idle?"));
    int partitions = 0;
    int largest = 0;
    for (const TopicId topic : consumer.client ? consumer.client->subscription : std::vector<TopicId>{}) {
        partitions += m_snapshot.setup().topics()[topic].partitions;
        largest = std::max(largest, m_snapshot.setup().topics()[topic].partitions);
    }
    const GroupSnapshot& group = m_snapshot.groups[consumer.group];
    const QString members = QString::number(group.members().size());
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
        if (partitions < std::ssize(group.members()))
            text(tr("A partition has only one owner, and %1 members share %2.")
                     .arg(members, Names::partitionCount(partitions)));
        else if (largest < std::ssize(group.members()) && group.assignor == "range")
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

QString Sheet::doing(ClientSnapshot::PollThread thread) {
    using enum ClientSnapshot::PollThread;
    switch (thread) {
    case Stuck:
        return tr("stuck");
    case Retrying:
        return tr("retrying");
    case Sleeping:
        return tr("sleeping");
    case Committing:
        return tr("committing");
    case Polling:
        return tr("in poll()");
    case Draining:
        return tr("awaiting workers");
    case Closing:
        return tr("in close()");
    case Processing:
        break;
    }
    return tr("processing");
}

void Sheet::pollThread(const ConsumerSnapshot& consumer) {
    const ClientSnapshot& client = *consumer.client;
    heading(tr("Poll thread"));
    field(tr("Doing"), doing(client.pollThread),
          m_snapshot.holding(consumer.id).hung ? m_theme.danger : QColor());
    field(tr("Batch"), client.batchSize == 0
                           ? tr("none")
                           : tr("%1 of %2 done").arg(client.batchDone).arg(client.batchSize));
    field(tr("Must poll again"),
          left(client.awaySince.value_or(m_snapshot.now()) + client.config->maxPollInterval));
    if (client.app.commit == CommitMode::Auto && client.nextAutoCommit != never && !client.config->share)
        field(tr("Auto-commit"), client.nextAutoCommit <= m_snapshot.now() ? tr("at the next poll")
                                                                           : left(client.nextAutoCommit));
    if (client.app.workers > 0 || client.queued > 0 || client.stuckWorkers > 0)
        field(tr("With the workers"), Names::number(client.queued));
}

void Sheet::heartbeatThread(const ConsumerSnapshot& consumer) {
    const ClientSnapshot& client = *consumer.client;
    const Identity& identity = consumer.identity;
    const bool classic = client.config->classic();
    const MemberSnapshot* member = m_snapshot.groups[consumer.group].member(identity.memberId);
    heading(classic ? tr("Heartbeat thread") : tr("Background thread"));
    field(tr("Last one sent"), ago(client.lastHeartbeat));
    field(tr("Next one"), client.nextHeartbeat ? left(*client.nextHeartbeat) : tr("paused"));
    field(tr("Session ends"), !member               ? tr("not a member")
                              : member->heldRequest ? tr("not while held")
                                                    : left(member->session ? member->session->until : never));
    field(tr("Coordinator"),
          client.coordinator == noBroker ? tr("unknown") : tr("broker %1").arg(client.coordinator));
    field(classic ? tr("Generation") : tr("Member epoch"),
          identity.generation < 0 ? tr("none") : QString::number(identity.generation));
    field(tr("Member id"), identity.memberId.empty() ? tr("none") : qs(identity.memberId));
    const std::string& name = m_snapshot.setup().consumers()[consumer.id].name;
    button(tr("Drop its next heartbeat"),
           {.action = action::Intercept{name, classic                ? Api::Heartbeat
                                              : client.config->share ? Api::ShareGroupHeartbeat
                                                                     : Api::ConsumerGroupHeartbeat}});
    if (!client.config->share)
        button(tr("Drop its next commit"), {.action = action::Intercept{name, Api::OffsetCommit}});
}

void Sheet::buffer(const ConsumerSnapshot& consumer) {
    constexpr std::size_t most = 24;
    const auto assigned = consumer.positions();
    if (const GroupSnapshot& group = m_snapshot.groups[consumer.group]; group.share()) {
        heading(tr("Partitions and locks"));
        field(tr("Assignment"), all(m_snapshot.holding(consumer.id).held));
        std::size_t shown = 0;
        for (const auto& [partition, window] : group.windows)
            for (const InFlight& each : window.records)
                if (each.state == RecordState::Acquired && each.holder.consumer == consumer.id &&
                    ++shown <= most)
                    field(m_names.of(Records{partition, each.from, each.to}), left(each.lockedUntil));
        return;
    }
    heading(tr("Partitions and buffer"));
    if (assigned.empty())
        text(tr("It holds no partitions."), m_theme.muted);
    for (const ClientSnapshot::Position& each : std::views::take(assigned, most))
        field(m_names.of(each.partition), each.next == noOffset
                                              ? tr("no position yet")
                                              : tr("at %1, %2 buffered").arg(each.next).arg(each.buffered));
    if (assigned.size() > most)
        text(tr("And %1 more.").arg(assigned.size() - most), m_theme.muted);
}

void Sheet::config(const ConsumerSnapshot& consumer) {
    const ConsumerConfig next = m_snapshot.setup().consumerConfig(consumer.id);
    const ConsumerConfig& config = consumer.client ? *consumer.client->config : next;
    const auto millis = [](Time time) { return QString::number(time / 1ms); };
    heading(consumer.running() ? tr("Config that it runs with") : tr("Config for its next start"));
    if (config != next)
        text(tr("Its next start will have other settings."), m_theme.rebalancing);
    field("client.id", qs(config.clientId));
    if (!config.share) {
        field("group.instance.id", qs(config.instanceId.value_or("null")));
        field("group.protocol", qs(name(config.protocol)));
    }
    if (config.share) {
        field("share.acknowledgement.mode", config.share->explicitAcknowledgement ? "explicit" : "implicit");
        field("share.acquire.mode", config.share->recordLimit ? "record_limit" : "batch_optimized");
        timersOf(m_snapshot.setup().groupConfig(consumer.group));
    } else if (config.classic()) {
        QStringList assignors;
        for (const Assignor assignor : config.assignors)
            assignors << qs(name(assignor));
        field("partition.assignment.strategy", assignors.join(", "));
        field("session.timeout.ms", millis(config.sessionTimeout));
        field("heartbeat.interval.ms", millis(config.heartbeatInterval));
    } else {
        field("group.remote.assignor", config.remoteAssignor ? qs(name(*config.remoteAssignor)) : "null");
        timersOf(m_snapshot.setup().groupConfig(consumer.group));
    }
    field("max.poll.interval.ms", millis(config.maxPollInterval));
    field("max.poll.records", QString::number(config.maxPollRecords));
    if (!config.share) {
        field("auto.offset.reset", qs(name(config.offsetReset)));
        field("auto.commit.interval.ms", millis(config.autoCommitInterval));
    }
    heading(tr("Application"));
    const ConfigMap& app = m_snapshot.setup().consumers()[consumer.id].settings.app;
    for (const Setting& setting : settingsOf(ConfigScope::App)) {
        const bool byHand = setting.key == "commit" && !config.enableAutoCommit && !app.contains(setting.key);
        if (appliesTo(setting, app) && suits(setting.key, m_snapshot.setup().typeOf(consumer.group)))
            field(qs(setting.key), byHand ? "sync" : qs(valueOf(ConfigScope::App, app, setting.key)));
    }
}

} // namespace lab
