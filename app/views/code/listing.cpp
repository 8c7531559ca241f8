#include "app/views/code/listing.h"

#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

Listing::Listing(const Snapshot& snapshot, ConsumerId id)
    : m_snapshot(snapshot), m_consumer(snapshot.consumers[id]), m_client(m_consumer.client.value()) {
    if (const auto& container = m_client.config->container)
        writeContainer(*container);
    else if (m_client.config->rdkafka)
        writePython();
    else if (m_client.config->share)
        writeShareLoop();
    else
        writeLoop();
    lightLoop();
    writeHeartbeat();
    if (m_client.config->rdkafka)
        addBackgroundWork();
}

int Listing::add(const QString& code, const QString& remark) {
    loop.push_back({code, remark});
    return static_cast<int>(loop.size()) - 1;
}

QString Listing::pollRemark() const {
    const ConsumerConfig& config = *m_client.config;
    const QString batch = config.maxPollRecords == 1
                              ? tr("one record")
                              : tr("up to %1 records").arg(Names::number(config.maxPollRecords));
    return m_client.app.commit != CommitMode::Auto || config.share
               ? batch
               : tr("%1; auto-commits every %2").arg(batch, Wording::duration(config.autoCommitInterval));
}

QString Listing::workRemark() const {
    const AppConfig& app = m_client.app;
    const QString work =
        app.workers > 0 ? tr("returns at once; threads: %1").arg(app.workers)
        : m_snapshot.groups[m_consumer.group].slower == 0 ? tr("waits for a service that is down")
        : app.spread                                      ? tr("median %1, p99 %2")
                           .arg(Wording::duration(app.spread->median()), Wording::duration(app.spread->p99()))
                     : tr("%1 each").arg(Wording::duration(app.processing));
    return app.idempotent ? tr("%1; ignores a repeat").arg(work) : work;
}

QString Listing::onFailure(const ContainerConfig& container) {
    return (container.deadLetter ? tr("tries: %1; then to the dead-letter topic")
                                 : tr("tries: %1; then logged and dropped"))
        .arg(container.retries + 1);
}

void Listing::writeContainer(const ContainerConfig& container) {
    const bool commits = m_client.app.commit != CommitMode::Auto;
    const bool inLoop = commits && !container.batchListener &&
                        (container.commitsAtOnce() || container.counts() || container.times());
    const QString time = Wording::duration(container.ackTime);
    const QString count = Names::number(container.ackCount);
    const QString when = container.counts() && container.times()
                             ? tr("every %1 records, or every %2").arg(count, time)
                         : container.counts() ? tr("every %1 records").arg(count)
                         : container.times()  ? tr("every %1").arg(time)
                         : inLoop             ? tr("after each record")
                                              : tr("after each batch");
    const QString margin = container.batchListener ? "  " : "    ";
    add("while (running) {", tr("Spring's listener container"));
    m_poll = add("  records = consumer.poll(timeout);", pollRemark());
    if (!container.batchListener)
        add("  for (var record : records) {");
    m_process =
        add(margin + (container.batchListener ? "try { listener(records); }" : "try { listener(record); }"),
            workRemark());
    m_handler = add(margin + "catch (e) { retry(); }", onFailure(container));
    if (inLoop)
        m_commit = add("    commitDone();", when);
    if (!container.batchListener)
        add("  }");
    if (commits && !inLoop)
        m_commit = add("  commitDone();", when);
    add("}");
    m_close = add("consumer.close();", commits ? tr("first commits what is done") : tr("does not commit"));
}

void Listing::writeLoop() {
    const AppConfig& app = m_client.app;
    const bool perRecord = app.commit == CommitMode::EachRecord && app.workers == 0;
    add("while (running) {");
    m_poll = add("  records = consumer.poll(timeout);", pollRemark());
    if (app.commit == CommitMode::BeforeProcessing)
        m_commit = add("  consumer.commitSync();", tr("before the work"));
    const bool catchesBatch = app.onError == OnError::SkipBatch && app.workers == 0;
    // The lines of the batch stand further in under a try.
    const QString margin = catchesBatch ? "  " : "";
    if (catchesBatch)
        add("  try {");
    add(margin + "  for (var record : records) {");
    m_process = add(margin + (app.workers > 0                      ? "    workers.submit(record);"
                              : app.onError == OnError::SkipRecord ? "    processOrSkip(record);"
                              : app.onError == OnError::Retry      ? "    processAndRetry(record);"
                                                                   : "    process(record);"),
                    workRemark());
    if (perRecord)
        m_commit = add(margin + "    consumer.commitSync(next(record));", tr("after each record"));
    add(margin + "  }");
    if (catchesBatch)
        add("  } catch (Exception e) { log(e); }", tr("drops the rest of the batch"));
    if (app.commit == CommitMode::Async)
        m_commit = add("  consumer.commitAsync();", tr("does not wait for the answer"));
    else if (app.commit == CommitMode::Sync || (app.commit == CommitMode::EachRecord && !perRecord))
        m_commit = add("  consumer.commitSync();", tr("after each batch"));
    addOversight("  if (full) consumer.pause(all);", "  consumer.commitSync(finished);");
    add("}");
    const QString commits = app.commit == CommitMode::Auto ? tr("commits the position") : QString();
    const QString close = app.onClose == CloseOperation::Default      ? "consumer.close();"
                          : app.onClose == CloseOperation::LeaveGroup ? "consumer.close(LEAVE_GROUP);"
                                                                      : "consumer.close(REMAIN_IN_GROUP);";
    m_close = add(app.onError == OnError::Close ? "finally { " + close + " }" : close, commits);
}

void Listing::writeShareLoop() {
    const AppConfig& app = m_client.app;
    const bool explicitly = m_client.config->share->explicitAcknowledgement;
    add("while (running) {", "KafkaShareConsumer");
    m_poll = add("  records = consumer.poll(timeout);", explicitly || app.commit != CommitMode::Auto
                                                            ? pollRemark()
                                                            : tr("accepts the last batch, and gets more"));
    add("  for (var record : records) {");
    m_process = add("    process(record);", workRemark());
    if (explicitly)
        add("    consumer.acknowledge(record);",
            app.onError == OnError::Release  ? tr("accepts, or releases if it threw")
            : app.onError == OnError::Reject ? tr("accepts, or rejects if it threw")
                                             : tr("accepts"));
    if (app.commit == CommitMode::EachRecord)
        m_commit = add("    consumer.commitSync();", tr("after each record"));
    add("  }");
    if (app.commit == CommitMode::Sync || app.commit == CommitMode::Async)
        m_commit =
            add(app.commit == CommitMode::Sync ? "  consumer.commitSync();" : "  consumer.commitAsync();",
                tr("after each batch"));
    add("}");
    m_close = add("consumer.close();", tr("releases what is not acknowledged"));
}

void Listing::addOversight(const QString& pause, const QString& commit) {
    const AppConfig& app = m_client.app;
    if (app.workers > 0 && app.queueLimit > 0)
        add(pause, tr("at %1 records; resumes at half").arg(Names::number(app.queueLimit)));
    if (app.commit == CommitMode::Finished)
        m_commit = add(commit, tr("what the workers have done"));
}

void Listing::writePython() {
    const AppConfig& app = m_client.app;
    const bool storesItself =
        !m_client.config->rdkafka->autoOffsetStore && app.commit != CommitMode::Finished;
    add("while running:", "librdkafka");
    m_poll = add("  msg = consumer.poll(timeout)",
                 storesItself ? tr("one record") : tr("one record; stores its offset"));
    if (app.commit == CommitMode::BeforeProcessing)
        m_commit = add("  consumer.commit(msg)", tr("before the work"));
    m_process = add(app.workers > 0 ? "  workers.submit(msg)" : "  process(msg)", workRemark());
    if (storesItself && app.commit != CommitMode::BeforeProcessing)
        add("  consumer.store_offsets(msg)", tr("for the next commit"));
    if (app.commit == CommitMode::Async)
        m_commit = add("  consumer.commit()", tr("does not wait for the answer"));
    else if (app.commit == CommitMode::Sync || app.commit == CommitMode::EachRecord)
        m_commit = add("  consumer.commit(asynchronous=False)", tr("after each record"));
    addOversight("  if full: consumer.pause(all)", "  consumer.commit(offsets=finished)");
    m_close =
        add("consumer.close()", app.commit == CommitMode::Auto ? tr("commits what is stored") : QString());
}

/// librdkafka's own threads do this too, whatever the application does.
void Listing::addBackgroundWork() {
    std::int64_t queued = 0;
    for (const ClientSnapshot::Position& position : m_client.positions)
        queued += position.buffered;
    std::vector<CodeLine> more{{"  fetchIntoQueue();", tr("in the queue: %1").arg(Names::number(queued))}};
    if (m_client.app.commit == CommitMode::Auto && m_client.nextAutoCommit != never)
        more.push_back(
            {"  commitStored();",
             tr("next in %1").arg(Wording::countdown(m_client.nextAutoCommit - m_snapshot.now()))});
    heartbeat.insert(heartbeat.end() - 1, more.begin(), more.end());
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
    case Paused:
        return tr("paused; with the workers: %1").arg(Names::number(m_client.queued));
    case Frozen:
    case Hung:
    case Closing:
    case Retrying:
    case BackingOff:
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
    if (m_client.config->rdkafka)
        return tr("the record in hand");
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
    if (m_client.pollThread == Draining && !m_consumer.stopping)
        light(m_poll, tr("inside: waits for its workers"));
    else if (m_consumer.activity == Activity::Closing || m_client.pollThread == Draining)
        light(m_close, m_client.pollThread == Draining ? tr("first waits for its workers") : tr("closes"));
    else if (m_client.pollThread == Stuck)
        light(m_process, tr("stuck here; no poll() for %1").arg(since), true);
    else if (m_client.pollThread == Retrying)
        light(m_process, tr("%1 throws, again and again").arg(atRecord()), true);
    else if (m_client.backOffUntil)
        light(m_client.pollThread == Sleeping ? m_handler : m_poll,
              (m_client.pollThread == Sleeping ? tr("sleeps for another %1") : tr("paused for another %1"))
                  .arg(Wording::countdown(*m_client.backOffUntil - m_snapshot.now())));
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
    const bool leaves = config.classic() ? !config.instanceId : !config.rdkafka;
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
