#include "app/formats/wording.h"
#include "app/session/captions.h"

namespace lab {

QString Captions::explain(Exception exception) {
    switch (exception) {
    case Exception::CommitFailed:
        return tr("It is no longer in the group, so these records will be processed again.");
    case Exception::RebalanceInProgress:
        return tr("A rebalance is under way, so it must poll before it can commit.");
    case Exception::FencedInstanceId:
        return tr("A newer process has taken its group.instance.id.");
    case Exception::InconsistentGroupProtocol:
        return tr("It has no assignor in common with the group.");
    case Exception::InvalidSessionTimeout:
        return tr("Its session.timeout.ms is outside the broker's bounds.");
    case Exception::GroupMaxSizeReached:
        return tr("The group already has group.max.size members.");
    case Exception::NoOffsetForPartition:
        return tr("Nothing is committed, and auto.offset.reset is none.");
    case Exception::OffsetOutOfRange:
        return tr("Its position is not in the log, and auto.offset.reset is none.");
    }
    return {};
}

QString Captions::say(const event::ActionTaken& e) const {
    return std::visit(
        Overloaded{
            [](const action::Set& a) { return say(a); },
            [](const action::Produce& a) {
                return tr("Records are appended to %1: %2 at once.").arg(qs(a.topic), Names::number(a.count));
            },
            [](const action::SetRate& a) {
                return a.rate == 0
                           ? tr("%1 stops writing.").arg(qs(a.producer))
                           : tr("%1 now writes %2 records/s.").arg(qs(a.producer), Wording::rate(a.rate));
            },
            [](const action::AddTopic& a) {
                return tr("The topic %1 is created. Nobody reads it until a group subscribes.")
                    .arg(qs(a.topic.name));
            },
            [](const action::AddProducer& a) {
                return tr("%1 starts writing %2 records/s to %3.")
                    .arg(qs(a.producer.name), Wording::rate(a.producer.rate), qs(a.producer.topic));
            },
            [&](const action::AddGroup& a) {
                return tr("The group %1 will keep its own offsets, with broker %2 as its coordinator.")
                    .arg(qs(a.group),
                         QString::number(m_world.groups()[m_world.setup().groupId(a.group)].coordinator));
            },
            [](const action::SetCluster&) {
                return tr("The brokers' settings change. They apply from the next JoinGroup on.");
            },
            // Adding a consumer or acting on its process always gives an event that says more.
            [](const auto&) { return QString(); },
        },
        *e.action);
}

QString Captions::say(const action::Set& set) {
    const QString target = qs(set.consumer.empty() ? set.group : set.consumer);
    if (const auto id = set.overrides.config.find("group.instance.id");
        id != set.overrides.config.end() && set.overrides.config.size() == 1)
        return (id->second ? tr("%1 is given a group.instance.id, which counts from its next start.")
                           : tr("%1 loses its group.instance.id, from its next start on."))
            .arg(target);
    QStringList changes;
    for (const ConfigPatch* patch : {&set.overrides.config, &set.overrides.app})
        for (const auto& [key, value] : *patch)
            changes << (value ? qs(key) + u'=' + Wording::excerpt(*value)
                              : tr("the default for %1").arg(qs(key)));
    if (set.overrides.subscribe)
        changes << tr("a new subscription");
    if (set.overrides.config.empty() && !set.overrides.subscribe)
        return tr("%1 runs with %2 from now on.").arg(target, Names::list(changes));
    return tr("%1 gets %2. A consumer reads its config only when it starts.")
        .arg(target, Names::list(changes));
}

QString Captions::say(const event::ActionRefused& e) {
    return tr("That cannot be done now: %1.").arg(Wording::problem(e.problem));
}

QString Captions::say(const event::ProcessStarted& e) const {
    const QString who = m_names.of(e.consumer);
    if (e.first)
        return tr("%1 starts. To join the group, it must first find the coordinator.").arg(who);
    return e.isStatic
               ? tr("%1 starts as a new process. It remembers nothing, but it has an instance id.").arg(who)
               : tr("%1 starts as a new process. To the coordinator it will be a stranger.").arg(who);
}

QString Captions::say(const event::StopRequested& e) const {
    using Change = event::StopRequested::Change;
    const QString who = m_names.of(e.consumer);
    if (e.hung)
        return tr("%1 is asked to stop, but only its stuck poll thread can call close(). Resume it, or kill "
                  "it.")
            .arg(who);
    switch (e.change) {
    case Change::StaticOn:
        return tr("%1 restarts to take on a group.instance.id. The id is new to the coordinator, so this one "
                  "restart still rebalances.")
            .arg(who);
    case Change::StaticOff:
        return tr("%1 restarts without its group.instance.id. Its old static member stays behind until that "
                  "session ends.")
            .arg(who);
    case Change::Config:
        return tr("%1 restarts, because a consumer takes new config only when it starts.").arg(who);
    case Change::None:
        break;
    }
    if (e.inHand > 0)
        return tr("%1 is asked to stop. It finishes its batch first, and then calls close().").arg(who);
    return e.restarting ? tr("%1 calls close(), and will then be started again.").arg(who)
                        : tr("%1 is asked to stop, and calls close().").arg(who);
}

QString Captions::say(const event::ProcessEnded& e) const {
    const QString who = m_names.of(e.consumer);
    const QString session = Wording::duration(e.sessionTimeout);
    if (e.leftGroup)
        return e.status == ProcessStatus::Killed
                   ? tr("%1 is killed. It was not a member, so nobody misses it.").arg(who)
                   : tr("%1 has closed, and its process ends.").arg(who);
    if (e.status == ProcessStatus::Killed)
        return tr("%1 is killed. Nobody is told: the coordinator will notice only after %2 without a "
                  "heartbeat.")
            .arg(who, session);
    return e.isStatic ? tr("%1 is static, so it closes without LeaveGroup. Its partitions are kept for it "
                           "for up to %2.")
                            .arg(who, session)
                      : tr("%1 has closed without reaching the coordinator.").arg(who);
}

QString Captions::say(const event::PollThreadHung& e) const {
    return tr("%1's poll thread is stuck. Its heartbeats go on, so it looks healthy for up to %2.")
        .arg(m_names.of(e.consumer), Wording::duration(e.maxPollInterval));
}

QString Captions::say(const event::PollThreadResumed& e) const {
    const QString who = m_names.of(e.consumer);
    if (const auto* revoked = also<event::PartitionsRevoked>(); revoked && revoked->lost)
        return tr("%1 polls again, finds that it has lost %2, and must rejoin.")
            .arg(who, m_names.of(revoked->partitions));
    return tr("%1's poll thread is free again.").arg(who);
}

QString Captions::say(const event::PollTimedOut& e) const {
    return (e.isStatic ? tr("%1 has not polled for %2 (max.poll.interval.ms). Being static, it only stops "
                            "heartbeating.")
                       : tr("%1 has not polled for %2 (max.poll.interval.ms), so its heartbeat thread leaves "
                            "the group."))
        .arg(m_names.of(e.consumer), Wording::duration(e.maxPollInterval));
}

QString Captions::say(const event::ExceptionThrown& e) const {
    return (e.fatal ? tr("%1 dies of %2. %3") : tr("%1's commit fails with %2. %3"))
        .arg(m_names.of(e.consumer), qs(name(e.exception)), explain(e.exception));
}

QString Captions::say(const event::CommitStarted& e) const {
    return (e.purpose == CommitPurpose::AutoOnClose
                ? tr("%1 commits its position as it closes.")
                : tr("%1 is back in poll(), and commits before it rejoins."))
        .arg(m_names.of(e.consumer));
}

QString Captions::say(const event::OffsetsCommitted& e) const {
    QString what = tr("%1 commits %2.").arg(m_names.of(e.consumer), m_names.of(e.offsets));
    if (e.lagAfter >= e.lagBefore)
        return what;
    return tr("%1 The group's lag falls from %2 to %3.")
        .arg(what, Names::number(e.lagBefore), Names::number(e.lagAfter));
}

QString Captions::say(const event::PositionsSet& e) const {
    const QString who = m_names.of(e.consumer);
    const QString where = m_names.of(e.positions);
    QString what = tr("%1 resumes from the committed offsets: %2.").arg(who, where);
    if (e.reset)
        what = e.earliest
                   ? tr("%1 has no offset to resume from, so auto.offset.reset=earliest starts %2.")
                         .arg(who, where)
                   : tr("%1 has no offset to resume from, so auto.offset.reset=latest skips ahead: %2.")
                         .arg(who, where);
    if (e.repeats == 0)
        return what;
    return tr("%1 Processed but never committed, and so done again: %2.").arg(what, Names::number(e.repeats));
}

QString Captions::say(const event::BatchPolled& e) const {
    std::vector<PartitionOffset> positions;
    for (const Records& records : e.records)
        positions.push_back({records.partition, records.to});
    return tr("poll() hands %1 a batch. Before any of it is processed, the position moves on: %2.")
        .arg(m_names.of(e.consumer), m_names.of(positions));
}

} // namespace lab
