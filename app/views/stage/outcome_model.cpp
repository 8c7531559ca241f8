#include "app/views/stage/outcome_model.h"

#include "app/words/sequence_notes.h"
#include "app/words/wording.h"
#include "model/core/scenario/fields.h"

#include <ranges>

namespace lab {

void OutcomeModel::refresh() {
    const auto fates = m_group < snapshot().groups.count() ? snapshot().fates({m_group}) : std::nullopt;
    const RecordTotals totals = fates ? fates->totals() : RecordTotals{};
    const auto listed = [&](int rows) {
        return fates ? outcomeOf(snapshot(), {m_group}, rows) : std::vector<Arrival>();
    };
    std::vector<Arrival> arrivals = listed(m_room);
    const std::vector<const Event*> causes = causesOf(arrivals);
    if (!causes.empty())
        arrivals = listed(m_room - static_cast<int>(causes.size()));

    std::vector<ArrivalFields> rows;
    auto cause = causes.begin();
    for (const Arrival& arrival : arrivals) {
        // What was finished in the same instant was finished first.
        const Time limit = arrival.time + (arrival.kind == Arrival::Kind::Lost ? Time(1) : Time(0));
        for (; cause != causes.end() && (*cause)->time < limit; ++cause)
            rows.push_back(describe(**cause));
        rows.push_back(describe(arrival));
    }
    for (; cause != causes.end(); ++cause)
        rows.push_back(describe(**cause));
    m_rows.assign<ArrivalView>(rows);
    if (const auto verdict = verdictOn(totals); verdict != std::pair(m_verdict, m_verdictColor)) {
        std::tie(m_verdict, m_verdictColor) = verdict;
        emit changed();
    }
}

std::pair<QString, QColor> OutcomeModel::verdictOn(const RecordTotals& totals) const {
    if (totals.lost > 0)
        return {tr("%1 never arrived").arg(Names::number(totals.lost + totals.skipped)), theme().danger};
    if (totals.duplicateEffects > 0)
        return {tr("%1 arrived again").arg(Names::number(totals.duplicateEffects)), theme().duplicate};
    if (totals.skipped > 0)
        return {tr("%1 never arrived").arg(Names::number(totals.skipped)), theme().text};
    return {totals.processed == 0 ? tr("Nothing yet") : tr("%1 arrived").arg(Names::number(totals.processed)),
            theme().text};
}

ArrivalFields OutcomeModel::describe(const Arrival& arrival) const {
    using Kind = Arrival::Kind;
    if (arrival.kind == Kind::Others)
        return {.text = arrival.count == 0 ? QStringLiteral("⋯")
                                           : tr("%1 earlier").arg(Names::number(arrival.count)),
                .ink = theme().muted};
    const Names names(snapshot().setup());
    const Records& records = arrival.records;
    const bool one = arrival.count == 1;
    const QString place = names.of(records.partition) + " · " + QString::number(records.from) +
                          (one ? QString() : u'–' + QString::number(records.to - 1));
    const QString label =
        one ? qs(snapshot().labels.of({records.partition, records.from}, snapshot().setup())).simplified()
            : QString();
    ArrivalFields row{.text = label.isEmpty() ? place : label,
                      .ink = theme().text,
                      .fill = theme().sunken,
                      .topic = records.partition.topic.index,
                      .partition = records.partition.partition,
                      .offset = static_cast<double>(records.from)};
    const auto mark = [&](const QString& remark, const char* icon, const QColor& ink, const QColor& fill) {
        row.remark = one ? remark : Names::compactNumber(arrival.count) + u' ' + remark;
        std::tie(row.icon, row.ink, row.fill) = std::tuple(icon, ink, fill);
    };
    switch (arrival.kind) {
    case Kind::First:
        row.remark = !one              ? tr("%1 once").arg(Names::compactNumber(arrival.count))
                     : label.isEmpty() ? QString()
                                       : names.of(records.partition);
        if (arrival.overtaken)
            mark(tr("overtaken"), "", theme().rebalancing, theme().rebalancingFill);
        break;
    case Kind::Again:
        mark(tr("again"), "duplicated", theme().inverse, theme().duplicate);
        break;
    case Kind::Absorbed:
        mark(tr("ignored"), "duplicated", theme().muted, theme().surface);
        row.line = theme().border;
        break;
    case Kind::Lost:
    case Kind::Skipped:
        if (arrival.kind == Kind::Lost)
            mark(tr("lost"), "lost", theme().danger, theme().surface);
        else
            mark(tr("skipped"), "skipped", theme().muted, theme().surface);
        row.line = row.ink;
        row.missing = true;
        return row;
    case Kind::Others:
        break;
    }
    row.who = names.initials(arrival.consumer);
    row.whoColor = theme().member(arrival.consumer.index);
    return row;
}

std::vector<const Event*> OutcomeModel::causesOf(const std::vector<Arrival>& arrivals) const {
    constexpr std::ptrdiff_t mostEvents = 3'000;
    const auto most = static_cast<std::size_t>(std::min(3, m_room / 4));
    const auto isMishap = [](const Arrival& each) {
        return each.kind != Arrival::Kind::First && each.kind != Arrival::Kind::Others;
    };
    const bool troubled = std::ranges::any_of(arrivals, isMishap);
    const bool skipped = std::ranges::count(arrivals, Arrival::Kind::Skipped, &Arrival::kind) > 0;
    // While all is well, only what happened among the arrivals in view is of interest.
    const Time since = troubled || arrivals.empty() ? 0s : arrivals.front().time;
    const Run& run = session().run();
    // Going back in time: something has expired, which a stop before that explains.
    bool expired = false;
    const auto makesForMishaps = [&](const Event& event) {
        expired = expired || event.as<event::OffsetsExpired>() || event.as<event::RecordsExpired>();
        const auto* ended = event.as<event::ProcessEnded>();
        const auto* thrown = event.as<event::ExceptionThrown>();
        const auto* set = event.as<event::PositionsSet>();
        const auto* taken = event.as<event::ActionTaken>();
        if (taken)
            return skipped && std::holds_alternative<action::AddPartitions>(*taken->action);
        const bool explains = (ended && (ended->status == ProcessStatus::Killed || expired)) ||
                              (thrown && !thrown->onlyLogged) ||
                              (set && set->reset && (skipped || set->repeats > 0)) ||
                              event.as<event::RecordFailed>() || event.as<event::PollTimedOut>() ||
                              event.as<event::OffsetsExpired>() || event.as<event::OffsetsReset>() ||
                              event.as<event::RecordsExpired>();
        if (!explains)
            return false;
        const ConsumerId who = subjectOf(event);
        return (who.valid() ? run.names().consumers()[who].group : groupOf(event)) == GroupId{m_group};
    };
    const auto& events = run.events();
    const auto end = events.begin() + static_cast<std::ptrdiff_t>(run.eventsSoFar());
    std::vector<const Event*> causes;
    for (auto each = end; each != events.begin() && end - each < mostEvents && causes.size() < most &&
                          std::prev(each)->time >= since;)
        // One of each kind tells more than the same three times.
        if (const Event& event = *--each;
            makesForMishaps(event) && std::ranges::none_of(causes, [&](const Event* known) {
                return known->data.index() == event.data.index();
            }))
            causes.insert(causes.begin(), &event);
    return causes;
}

bool OutcomeModel::droppedAQueue(ConsumerId consumer, Time time) const {
    bool dropped = false;
    snapshot().metrics.group({m_group}).partitions.forEach(
        [&](TopicPartition, const PartitionLedger& ledger) {
            for (const Pass& pass : ledger.abandoned)
                dropped = dropped || (pass.consumer == consumer && pass.firstAt == time);
        });
    return dropped && snapshot().setup().appConfig(consumer).workers > 0;
}

ArrivalFields OutcomeModel::describe(const Event& cause) const {
    const Setup& setup = session().run().names();
    const auto* set = cause.as<event::PositionsSet>();
    QString what = set                                 ? tr("resets to %1").arg(qs(name(set->policy)))
                   : cause.as<event::RecordsExpired>() ? tr("retention deletes records")
                                                       : SequenceNotes(setup).of(cause).text;
    // The column is too narrow for the whole of such a name.
    what.remove(QStringLiteral("Exception"));
    const ConsumerId who = groupOf(cause).valid() ? ConsumerId{} : subjectOf(cause);
    const auto* ended = cause.as<event::ProcessEnded>();
    if (ended && ended->status == ProcessStatus::Killed && droppedAQueue(who, cause.time))
        return {.text = tr("%1 killed with its workers' queue").arg(Names(setup).initials(who)),
                .ink = theme().text,
                .isCause = true};
    return {.text = who.valid() ? Names(setup).initials(who) + u' ' + what : what,
            .remark = Wording::countdown(std::chrono::floor<std::chrono::seconds>(cause.time)),
            .ink = theme().text,
            .isCause = true};
}

} // namespace lab
