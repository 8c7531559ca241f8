#include "app/words/captions.h"
#include "app/words/wording.h"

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
        return tr("It has no assignor, or no protocol, in common with the group.");
    case Exception::InvalidSessionTimeout:
        return tr("Its session.timeout.ms is outside the broker's bounds.");
    case Exception::GroupMaxSizeReached:
        return tr("The group already has as many members as the broker allows.");
    case Exception::NoOffsetForPartition:
        return tr("Nothing is committed, and auto.offset.reset is none.");
    case Exception::OffsetOutOfRange:
        return tr("Its position is not in the log, and auto.offset.reset is none.");
    case Exception::UnreleasedInstanceId:
        return tr("Another member still holds its group.instance.id, and has not said that it left.");
    case Exception::UnsupportedAssignor:
        return tr("The broker does not offer its group.remote.assignor.");
    case Exception::GroupIdNotFound:
        return tr("The group is a classic one, and the broker's settings do not let it be converted.");
    case Exception::UnknownServer:
        return tr("Kafka cannot convert a classic group whose members have not yet agreed on an assignor.");
    case Exception::Timeout:
        return tr("It could not reach its coordinator in time.");
    case Exception::RetriableCommitFailed:
        return tr("The commit did not get through. The next one makes up for it.");
    case Exception::Runtime:
        return tr("Processing a record threw, and nothing caught it.");
    }
    return {};
}

QString Captions::say(const event::ActionTaken& e) const {
    return std::visit(
        Overloaded{
            [](const action::Set& a) { return say(a); },
            [](const action::Produce& a) {
                return tr("Records are appended to %1: %2 at once.")
                    .arg(Names::marked(a.topic), Names::number(a.count));
            },
            [](const OneOf<action::SetRate, action::Downstream, action::SwitchProtocol> auto& a) {
                return say(a);
            },
            [](const action::AddTopic& a) {
                return tr("The topic %1 is created. Nobody reads it until a group subscribes.")
                    .arg(Names::marked(a.topic.name));
            },
            [](const action::AddProducer& a) {
                return tr("%1 starts writing %2 records/s to %3.")
                    .arg(Names::marked(a.producer.name), Wording::rate(a.producer.rate),
                         Names::marked(a.producer.topic));
            },
            [&](const action::AddGroup& a) {
                if (a.type == GroupType::Share)
                    return tr("%1 is a share group, so its consumers will read the same partitions together.")
                        .arg(Names::marked(a.group));
                return tr("The group %1 will keep its own offsets, in __consumer_offsets-%2.")
                    .arg(Names::marked(a.group),
                         QString::number(m_setup.offsetsPartition(m_setup.groupId(a.group))));
            },
            [](const action::SetCluster&) {
                return tr("The brokers' settings change. Timers that are running keep their old length.");
            },
            [](const action::Process& a) { return say(a); },
            [&](const action::Broker& a) { return say(a); },
            [](const action::SetTopic& a) {
                return tr("The settings of %1 change. Retention goes by them from its next check on.")
                    .arg(Names::marked(a.topic));
            },
            [](const action::AddPartitions& a) {
                return tr("%1 now has %2 partitions. Producers and consumers only notice at their next "
                          "metadata refresh, and most keys then go to another partition.")
                    .arg(Names::marked(a.topic), QString::number(a.total));
            },
            [&](const action::Poison& a) {
                return tr("Record %1 of %2 is poison: whoever processes it will throw, every time.")
                    .arg(QString::number(a.offset), m_names.of(m_setup.resolve(a.partition)));
            },
            [&](const action::RollingRestart& a) {
                if (m_setup.kubernetesConfig(m_setup.groupId(a.group)).used())
                    return tr("A new version of %1 is deployed. Kubernetes replaces its pods, and does not "
                              "wait for "
                              "the group.")
                        .arg(Names::marked(a.group));
                return tr("A rolling restart of %1 begins: one consumer every %2, each down for %3.")
                    .arg(Names::marked(a.group), Wording::duration(a.every), Wording::duration(a.after));
            },
            [](const action::DeleteTopic& a) {
                return tr("The topic %1 is deleted, with its records and every group's offsets for it.")
                    .arg(Names::marked(a.topic));
            },
            [](const action::DeleteGroup& a) {
                return tr("%1 is deleted with its offsets. If its consumers start again, they begin as a new "
                          "group.")
                    .arg(Names::marked(a.group));
            },
            [](const action::DeleteOffsets& a) {
                return tr("The offsets of %1 for %2 are deleted. Its next consumer has nothing to resume "
                          "from.")
                    .arg(Names::marked(a.group), Names::marked(a.topic));
            },
            [](const action::Intercept& a) {
                const QString what = (a.response ? tr("The next answer to %1's %2") : tr("%1's next %2"))
                                         .arg(Names::marked(a.consumer), qs(name(a.api)));
                return a.delay ? tr("%1 will be held up for %2.").arg(what, Wording::duration(*a.delay))
                               : tr("%1 will be dropped.").arg(what);
            },
            // These always give an event that says more.
            [](const OneOf<action::Add, action::ResetOffsets, action::RemoveMember> auto&) {
                return QString();
            },
        },
        *e.action);
}

QString Captions::say(const action::SwitchProtocol& change) {
    const QString group = Names::marked(change.group);
    if (change.way == action::SwitchProtocol::Way::Rolling)
        return (change.to == RebalanceStyle::Consumer
                    ? tr("%1 migrates to KIP-848 while it runs: one consumer restarts every %2.")
                : change.to == RebalanceStyle::Eager
                    ? tr("%1 moves to eager rebalancing while it runs: one consumer restarts every %2.")
                    : tr("%1 moves to cooperative rebalancing while it runs: one consumer restarts every "
                         "%2."))
            .arg(group, Wording::duration(change.every));
    switch (change.to) {
    case RebalanceStyle::Eager:
        return tr("%1 switches to eager rebalancing: every consumer stops, and starts again with the range "
                  "assignor.")
            .arg(group);
    case RebalanceStyle::Cooperative:
        return tr("%1 switches to cooperative rebalancing: every consumer stops, and starts again with "
                  "cooperative-sticky.")
            .arg(group);
    case RebalanceStyle::Consumer:
        break;
    }
    return tr("%1 switches to KIP-848: every consumer stops, and starts again with group.protocol=consumer.")
        .arg(group);
}

QString Captions::say(const action::Process& process) {
    using Verb = action::Process::Verb;
    switch (process.verb) {
    case Verb::Throw:
        return tr("%1 has no record in hand, so the next one that it takes up will throw.")
            .arg(Names::marked(process.consumer));
    case Verb::Disconnect:
        return (process.fromCoordinator
                    ? tr("%1 is cut off from its coordinator alone. Its heartbeats vanish, but it goes on "
                         "reading.")
                    : tr("%1 is cut off from the network. It runs on, and neither side is told."))
            .arg(Names::marked(process.consumer));
    case Verb::Reconnect:
        return tr("%1's network is back. It tries again whatever got no answer.")
            .arg(Names::marked(process.consumer));
    case Verb::Stop:
    case Verb::Kill:
    case Verb::Start:
    case Verb::Restart:
    case Verb::Hang:
    case Verb::Resume:
    case Verb::Freeze:
        break; // These always give an event that says more.
    }
    return {};
}

QString Captions::supervisor() const {
    const auto* restart = also<event::RestartScheduled>();
    return restart ? u' ' + tr("Its supervisor restarts it in %1.").arg(Wording::duration(restart->after))
                   : QString();
}

QString Captions::handling(const event::RecordFailed& e) {
    const event::RecordFailed::Handling& spring = *e.handling;
    if (e.reaction != OnError::Retry && spring.wholeBatch)
        return (spring.deadLetters.empty()
                    ? tr("Spring gives up on the whole batch. Records left unprocessed: %1.")
                    : tr("Spring sends the whole batch to the dead-letter topic. Records left unprocessed: "
                         "%1."))
            .arg(Names::number(e.abandoned));
    if (e.reaction != OnError::Retry)
        return spring.deadLetters.empty() ? tr("Spring gives up on it, logs it, and goes on.")
                                          : tr("Spring sends it to the dead-letter topic, and goes on.");
    const QString wait = Wording::duration(spring.backOff);
    const QString next = spring.wholeBatch      ? tr("Spring will retry the whole batch.")
                         : spring.backOff == 0s ? tr("Spring seeks back to it.")
                         : spring.pauses        ? tr("Spring pauses for %1, and polls on.").arg(wait)
                                                : tr("Spring sleeps for %1, without polling.").arg(wait);
    return tr("That was try %1 of %2. %3").arg(spring.attempt).arg(spring.attempts).arg(next);
}

bool Captions::onRdKafka(ConsumerId id) const {
    return m_setup.consumerConfig(id).rdkafka.has_value();
}

QString Captions::say(const event::StopTimedOut& e) const {
    if (e.sigkill)
        return tr("%1 has not closed within its grace period of %2, so Kubernetes kills it. The coordinator "
                  "is not told.")
            .arg(m_who, Wording::duration(e.timeout));
    return tr("%1 has not closed within %2, so Spring Boot exits in mid-work. The coordinator is not told.")
        .arg(m_who, Wording::duration(e.timeout));
}

QString Captions::say(const event::RecordFailed& e) const {
    const QString what =
        (e.poison ? tr("The poison record %2 of %3 throws in %1.") : tr("Record %2 of %3 throws in %1."))
            .arg(m_who, QString::number(e.record.offset), m_names.of(e.record.partition));
    if (e.handling)
        return what + u' ' + handling(e);
    const QString dropped = Names::number(e.abandoned);
    if (inShareGroup(e.consumer) && e.reaction >= OnError::Close && e.reaction != OnError::Retry &&
        !m_setup.consumerConfig(e.consumer).share.value().explicitAcknowledgement)
        return (e.reaction == OnError::Close
                    ? tr("%1 Its finally block calls close(), which releases the whole batch.")
                    : tr("%1 It goes on, and its next poll() accepts the whole batch, processed or not."))
            .arg(what);
    switch (e.reaction) {
    case OnError::Release:
        return tr("%1 It releases the record, so that it is delivered again.").arg(what);
    case OnError::Reject:
        return tr("%1 It rejects the record, so that nobody gets it again.").arg(what);
    case OnError::Crash:
        return tr("%1 The process dies without close().").arg(what) + supervisor();
    case OnError::Close:
        return tr("%1 Its finally block calls close(), with the position past unprocessed records: %2.")
            .arg(what, dropped);
    case OnError::SkipBatch:
        return tr("%1 It polls again, but the position has moved on. Records left behind: %2.")
            .arg(what, dropped);
    case OnError::SkipRecord:
        return tr("%1 It skips that record for good, and goes on.").arg(what);
    case OnError::Retry:
        break;
    }
    return (e.poison ? tr("%1 It tries again and again, and gets no further.")
                     : tr("%1 It tries that record again."))
        .arg(what);
}

QString Captions::say(const action::Set& set) {
    const QString target = Names::marked(set.consumer.empty() ? set.group : set.consumer);
    if (const auto id = set.overrides.config.find("group.instance.id");
        id != set.overrides.config.end() && set.overrides.config.size() == 1)
        return (id->second ? tr("%1 is given a group.instance.id, which counts from its next start.")
                           : tr("%1 loses its group.instance.id, from its next start on."))
            .arg(target);
    QStringList changes;
    for (const ConfigPatch* patch : {&set.overrides.config, &set.overrides.app, &set.overrides.kubernetes})
        for (const auto& [key, value] : *patch)
            changes << (value ? qs(key) + u'=' + Wording::excerpt(*value)
                              : tr("the default for %1").arg(qs(key)));
    if (set.overrides.subscribe)
        changes << tr("a new subscription");
    if (!set.overrides.subscribe && std::ranges::all_of(set.overrides.config, [](const auto& entry) {
            return isGroupSetting(entry.first);
        }))
        return (std::ranges::all_of(set.overrides.config,
                                    [](const auto& entry) { return isShareSetting(entry.first); })
                    ? tr("%1 runs with %2 from now on.")
                    : tr("%1 gets %2. That counts at once, but only under KIP-848."))
            .arg(target, Names::list(changes));
    return tr("%1 gets %2. A consumer reads its config only when it starts.")
        .arg(target, Names::list(changes));
}

QString Captions::say(const event::ActionRefused& e) {
    return tr("That cannot be done now: %1.").arg(Wording::problem(e.problem));
}

QString Captions::say(const event::ProcessStarted& e) const {
    if (e.first)
        return tr("%1 starts. To join the group, it must first find the coordinator.").arg(m_who);
    return e.isStatic
               ? tr("%1 starts as a new process. It remembers nothing, but it has an instance id.").arg(m_who)
               : tr("%1 starts as a new process. To the coordinator it will be a stranger.").arg(m_who);
}

QString Captions::say(const event::StopRequested& e) const {
    using Change = event::StopRequested::Change;
    if (e.hung)
        return tr("%1 is asked to stop, but only its stuck poll thread can call close(). Resume it, or kill "
                  "it.")
            .arg(m_who);
    switch (e.change) {
    case Change::StaticOn:
        return tr("%1 restarts to take on a group.instance.id. The id is new to the coordinator, so this one "
                  "restart still rebalances.")
            .arg(m_who);
    case Change::StaticOff:
        return tr("%1 restarts without its group.instance.id. Its old static member stays behind until that "
                  "session ends.")
            .arg(m_who);
    case Change::Config:
        return tr("%1 restarts, because a consumer takes new config only when it starts.").arg(m_who);
    case Change::None:
        break;
    }
    if (e.queued > 0)
        return tr("%1 is asked to stop. It polls no more, lets its workers finish their queue, and then "
                  "calls close().")
            .arg(m_who);
    if (e.inHand > 0 && e.immediate)
        return tr("%1 is asked to stop. It finishes only its present record, commits, and calls close().")
            .arg(m_who);
    if (e.inHand > 0 && onRdKafka(e.consumer))
        return tr("%1 is asked to stop. It finishes the record in hand, and then calls close().").arg(m_who);
    if (e.inHand > 0)
        return tr("%1 is asked to stop. It finishes its batch first, and then calls close().").arg(m_who);
    return e.restarting ? tr("%1 calls close(), and will then be started again.").arg(m_who)
                        : tr("%1 is asked to stop, and calls close().").arg(m_who);
}

QString Captions::say(const event::ProcessEnded& e) const {
    const QString session = Wording::duration(e.sessionTimeout);
    if (e.status == ProcessStatus::Failed)
        return tr("%1's process ends with an error.").arg(m_who) + supervisor();
    if (e.leftGroup)
        return e.status == ProcessStatus::Killed
                   ? tr("%1 is killed. It was not a member, so nobody misses it.").arg(m_who)
                   : tr("%1 has closed, and its process ends.").arg(m_who);
    if (e.status == ProcessStatus::Killed)
        return tr("%1 is killed. Nobody is told: the coordinator will notice only after %2 without a "
                  "heartbeat.")
            .arg(m_who, session);
    if (!e.isStatic && m_setup.appConfig(e.consumer).onClose == CloseOperation::RemainInGroup)
        return tr("%1 closes with REMAIN_IN_GROUP, so the coordinator counts on it for up to %2 more.")
            .arg(m_who, session);
    return e.isStatic ? tr("%1 is static, so it closes without giving up its place. Its partitions are kept "
                           "for it for up to %2.")
                            .arg(m_who, session)
                      : tr("%1 has closed without reaching the coordinator.").arg(m_who);
}

QString Captions::say(const event::PollThreadHung& e) const {
    if (e.frozenFor)
        return tr("%1's whole process freezes for %2, as in a long garbage collection. Its heartbeats stop "
                  "too.")
            .arg(m_who, Wording::duration(*e.frozenFor));
    return tr("%1's poll thread is stuck. Its heartbeats go on, so it looks healthy for up to %2.")
        .arg(m_who, Wording::duration(e.maxPollInterval));
}

QString Captions::say(const event::PollThreadResumed& e) const {
    if (e.thawed)
        return tr("%1 runs again, and does not know how long it was away.").arg(m_who);
    if (const auto* revoked = also<event::PartitionsRevoked>(); revoked && revoked->lost)
        return tr("%1 polls again, finds that it has lost %2, and must rejoin.")
            .arg(m_who, m_names.of(revoked->partitions));
    return tr("%1's poll thread is free again.").arg(m_who);
}

QString Captions::say(const event::PollTimedOut& e) const {
    if (const ConsumerConfig config = m_setup.consumerConfig(e.consumer); config.rdkafka && !config.classic())
        return tr("%1 has not polled for %2 (max.poll.interval.ms). It stops heartbeating, and leaves at its "
                  "next poll().")
            .arg(m_who, Wording::duration(e.maxPollInterval));
    return (e.isStatic ? tr("%1 has not polled for %2 (max.poll.interval.ms). Being static, it keeps its "
                            "place and stops heartbeating.")
                       : tr("%1 has not polled for %2 (max.poll.interval.ms), so its heartbeat thread leaves "
                            "the group."))
        .arg(m_who, Wording::duration(e.maxPollInterval));
}

QString Captions::say(const event::ExceptionThrown& e) const {
    return (e.fatal ? tr("%1 dies of %2. %3") : tr("%1's commit fails with %2. %3"))
               .arg(m_who, qs(name(e.exception)), explain(e.exception)) +
           supervisor();
}

QString Captions::say(const event::CommitStarted& e) const {
    return (e.purpose == CommitPurpose::AutoOnClose
                ? tr("%1 commits its position as it closes.")
                : tr("%1 is back in poll(), and commits before its partitions change."))
        .arg(m_who);
}

QString Captions::say(const event::OffsetsCommitted& e) const {
    QString what = tr("%1 commits %2.").arg(m_who, m_names.of(e.offsets));
    if (e.lagAfter >= e.lagBefore)
        return what;
    return tr("%1 The group's lag falls from %2 to %3.")
        .arg(what, Names::number(e.lagBefore), Names::number(e.lagAfter));
}

QString Captions::say(const event::PositionsSet& e) const {
    const QString where = m_names.of(e.positions);
    QString what = tr("%1 resumes from the committed offsets: %2.").arg(m_who, where);
    if (e.reset && e.policy.to == OffsetReset::To::ByDuration)
        what = tr("%1 has no usable offset, so auto.offset.reset goes back by %2: %3.")
                   .arg(m_who, Wording::duration(e.policy.duration), where);
    else if (e.reset)
        what = e.policy.to == OffsetReset::To::Earliest
                   ? tr("%1 has no usable offset, so auto.offset.reset=earliest starts %2.").arg(m_who, where)
                   : tr("%1 has no usable offset, so auto.offset.reset=latest skips ahead: %2.")
                         .arg(m_who, where);
    if (e.repeats == 0)
        return what;
    return tr("%1 Processed but never committed, and so done again: %2.").arg(what, Names::number(e.repeats));
}

QString Captions::say(const event::BatchPolled& e) const {
    std::vector<PartitionOffset> positions;
    positions.reserve(e.records.size());
    for (const Records& records : e.records)
        positions.push_back({records.partition, records.to});
    if (!e.deliveries.empty())
        return tr("poll() hands %1 the records that are locked for it.").arg(m_who);
    if (onRdKafka(e.consumer))
        return tr("poll() hands %1 the next record from its queue, which moves its position: %2.")
            .arg(m_who, m_names.of(positions));
    return tr("poll() hands %1 a batch. Before any of it is processed, the position moves on: %2.")
        .arg(m_who, m_names.of(positions));
}

} // namespace lab
