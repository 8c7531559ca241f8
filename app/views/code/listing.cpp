#include "app/views/code/listing.h"

#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

Listing::Listing(const Snapshot& snapshot, ConsumerId id)
    : m_snapshot(snapshot), m_consumer(snapshot.consumers[id]), m_client(m_consumer.client.value()) {
    writeLoop();
    lightLoop();
    writeHeartbeat();
}

int Listing::add(const QString& code, const QString& remark) {
    loop.push_back({code, remark});
    return static_cast<int>(loop.size()) - 1;
}

void Listing::writeLoop() {
    const AppConfig& app = m_client.app;
    const QString batch = m_client.config->maxPollRecords == 1
                              ? tr("one record")
                              : tr("up to %1 records").arg(Names::number(m_client.config->maxPollRecords));
    const bool perRecord = app.commit == CommitMode::EachRecord && app.workers == 0;
    add("while (running) {");
    m_poll = add("  records = consumer.poll(timeout);",
                 app.commit != CommitMode::Auto
                     ? batch
                     : tr("%1; auto-commits every %2")
                           .arg(batch, Wording::duration(m_client.config->autoCommitInterval)));
    if (app.commit == CommitMode::BeforeProcessing)
        m_commit = add("  consumer.commitSync();", tr("before the work"));
    const bool catchesBatch = app.onError == OnError::SkipBatch && app.workers == 0;
    // The lines of the batch stand further in under a try.
    const QString margin = catchesBatch ? "  " : "";
    if (catchesBatch)
        add("  try {");
    add(margin + "  for (var record : records) {");
    const QString each = tr("%1 each").arg(Wording::duration(app.processing));
    if (app.workers > 0)
        m_process = add("    workers.submit(record);", tr("returns at once; threads: %1").arg(app.workers));
    else if (app.onError == OnError::SkipRecord)
        m_process = add("    processOrSkip(record);", each);
    else
        m_process = add(margin + (app.onError == OnError::Retry ? "    processAndRetry(record);"
                                                                : "    process(record);"),
                        each);
    if (app.idempotent)
        loop.back().remark = tr("%1; ignores a repeat").arg(loop.back().remark);
    if (perRecord)
        m_commit = add(margin + "    consumer.commitSync(next(record));", tr("after each record"));
    add(margin + "  }");
    if (catchesBatch)
        add("  } catch (Exception e) { log(e); }", tr("drops the rest of the batch"));
    if (app.commit == CommitMode::Async)
        m_commit = add("  consumer.commitAsync();", tr("does not wait for the answer"));
    else if (app.commit == CommitMode::Sync || (app.commit == CommitMode::EachRecord && !perRecord))
        m_commit = add("  consumer.commitSync();", tr("after each batch"));
    add("}");
    const QString commits = app.commit == CommitMode::Auto ? tr("commits the position") : QString();
    m_close =
        add(app.onError == OnError::Close ? "finally { consumer.close(); }" : "consumer.close();", commits);
}

QString Listing::insidePoll() const {
    switch (m_consumer.activity) {
        using enum Activity;
    case FindingCoordinator:
        return tr("inside: looks for its coordinator");
    case Joining:
    case JoinHeld:
    case RejoiningWhileReading:
        return tr("inside: joins the group");
    case SendingPlan:
    case AwaitingPlan:
        return tr("inside: waits for its share");
    case Revoking:
        return tr("inside: gives up partitions");
    case CommittingToRejoin:
    case StuckInCommit:
        return tr("inside: waits for a commit's answer");
    case FetchingOffsets:
        return tr("inside: asks where to start");
    case Hung:
    case Closing:
    case Retrying:
    case Draining:
    case Processing:
    case Unaware:
    case AwaitingPartitions:
    case FeedingWorkers:
    case AwaitingAnswers:
    case Idle:
    case Consuming:
    case Running:
        break;
    }
    if (m_client.queued > 0)
        return tr("waits; still with the workers: %1").arg(Names::number(m_client.queued));
    return m_client.positions.empty() ? tr("waits, with no partition") : tr("waits for records");
}

QString Listing::atRecord() const {
    return tr("record %1 of %2")
        .arg(Names::number(std::min(m_client.batchDone + 1, m_client.batchSize)),
             Names::number(m_client.batchSize));
}

void Listing::lightLoop() {
    using enum ClientSnapshot::PollThread;
    const auto light = [&](int line, const QString& remark, bool struck = false) {
        loop[line] = {loop[line].code, remark, true, struck};
    };
    const Time away = m_snapshot.now() - m_client.awaySince.value_or(m_snapshot.now());
    const QString since = Wording::countdown(std::chrono::floor<std::chrono::seconds>(away));
    if (m_consumer.activity == Activity::Closing || m_client.pollThread == Draining)
        light(m_close, m_client.pollThread == Draining ? tr("first waits for its workers") : tr("closes"));
    else if (m_client.pollThread == Stuck)
        light(m_process, tr("stuck here; no poll() for %1").arg(since), true);
    else if (m_client.pollThread == Retrying)
        light(m_process, tr("%1 throws, again and again").arg(atRecord()), true);
    else if (m_client.pollThread == Committing && m_client.awaySince && m_commit >= 0)
        light(m_commit, tr("waits for the answer"));
    else if (m_client.pollThread == Processing && m_client.batchSize > 0)
        light(m_process, m_client.awaited && !m_client.unjoined
                             ? tr("%1; the group waits for its poll()").arg(atRecord())
                             : atRecord());
    else
        light(m_poll, insidePoll());
}

void Listing::writeHeartbeat() {
    const ConsumerConfig& config = *m_client.config;
    const Time now = m_snapshot.now();
    const bool gaveUp = m_client.awaySince && now - *m_client.awaySince >= config.maxPollInterval;
    // A heartbeat takes milliseconds, which nobody would see.
    const bool sends = !gaveUp && m_client.lastHeartbeat > now - 500ms && m_client.nextHeartbeat;
    const bool leaves = !config.instanceId || !config.classic();
    heartbeat = {{"while (true) {"},
                 {"  sleep(interval);", Wording::duration(config.heartbeatInterval)},
                 {"  if (pollIsOverdue())", tr("after %1").arg(Wording::duration(config.maxPollInterval))},
                 {leaves ? "    leaveGroup();" : "    fallSilent();",
                  gaveUp ? tr("it has given up") : QString(), gaveUp, gaveUp},
                 {"  else sendHeartbeat();", sends ? tr("sent") : QString(), sends},
                 {"}"}};
    if (!gaveUp && !sends)
        heartbeat[1] = {heartbeat[1].code,
                        m_client.nextHeartbeat && *m_client.nextHeartbeat != never
                            ? tr("next in %1").arg(Wording::countdown(*m_client.nextHeartbeat - now))
                            : tr("rests for now"),
                        true};
}

void Listing::end(ProcessStatus status, const std::optional<Exception>& failure) {
    auto line = std::ranges::find(loop, true, &CodeLine::lit);
    const bool inBatch = line - loop.begin() == m_process && m_client.batchSize > 0;
    line->lit = line->struck = false;
    QString remark = inBatch ? tr("killed here, at %1").arg(atRecord())
                     : m_client.queued > 0
                         ? tr("killed here; still with the workers: %1").arg(Names::number(m_client.queued))
                         : tr("killed here");
    if (status == ProcessStatus::Stopped) {
        line = loop.begin() + m_close;
        remark = tr("it has closed");
    } else if (status == ProcessStatus::Failed) {
        line = failure == Exception::Runtime ? loop.begin() + m_process : line;
        remark = failure ? tr("died here, of %1").arg(qs(name(*failure))) : tr("died here");
    }
    *line = {line->code, remark, true, status != ProcessStatus::Stopped};
    if (status == ProcessStatus::Killed && line - loop.begin() != m_close)
        loop[m_close].remark = tr("never reached");
    for (CodeLine& each : heartbeat)
        each = {each.code};
    heartbeat.front().remark = tr("ended with the process");
}

} // namespace lab
