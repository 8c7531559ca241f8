#include "app/words/situation.h"

#include "app/words/names.h"

// How the records stand, which matters more than a group's generation.

namespace lab {

std::optional<Mishap> Situation::mishapOf(const Snapshot& snapshot, GroupId group) {
    // After that it is history, unless nothing else is going on.
    constexpr Time news = 15s;
    constexpr std::size_t most = 50;
    const auto fates = group.valid() ? snapshot.fates(group) : std::nullopt;
    const RecordTotals totals = fates ? fates->totals() : RecordTotals{};
    if (totals.duplicates + totals.lost + totals.skipped == 0)
        return std::nullopt;
    const bool quiet =
        std::ranges::all_of(snapshot.setup().producers(), [](const auto& p) { return p.rate == 0; });
    std::optional<std::pair<Time, Mishap>> latest;
    for (const Mishap& each : fates->mishaps(most)) {
        Time time{};
        for (const Pass& pass : each.passes)
            time = std::max(time, pass.lastAt);
        // Nobody touches skipped records, so they date from the first that was read after them.
        for (const Pass& pass : snapshot.metrics.group(group).partitions[each.records.partition].firsts)
            if (each.kind == Mishap::Kind::Skipped && pass.from == each.records.to)
                time = pass.firstAt;
        if ((quiet || (time > 0s && snapshot.now() - time <= news)) && (!latest || time >= latest->first))
            latest = {time, each};
    }
    return latest ? std::optional(latest->second) : std::nullopt;
}

QString Situation::mishap(const Snapshot& snapshot, GroupId group, const Mishap& mishap) {
    const Names names = Names::marking(snapshot.setup());
    const Records& records = mishap.records;
    const RecordTotals totals = snapshot.fates(group).value().totals();
    const bool one = records.count() == 1;
    const auto told = [&](const QString& ofOne, const QString& ofMany, std::int64_t inAll) {
        const QString partition = names.of(records.partition);
        const QString text = one ? ofOne.arg(QString::number(records.from), partition)
                                 : ofMany.arg(QString::number(records.from), QString::number(records.to - 1),
                                              partition, Names::number(records.count()));
        return inAll == records.count() ? text : tr("%1 In all: %2.").arg(text, Names::number(inAll));
    };
    switch (mishap.kind) {
    case Mishap::Kind::Duplicated:
        if (totals.duplicateEffects == 0)
            return told(tr("Record %1 of %2 came again, and the handler ignored it."),
                        tr("%4 records came again, %1 to %2 of %3, and the handler ignored them."),
                        totals.duplicates);
        return told(tr("Record %1 of %2 was processed more than once."),
                    tr("%4 records were processed more than once: %1 to %2 of %3."), totals.duplicates);
    case Mishap::Kind::Lost:
        if (snapshot.groups[group].share())
            return told(
                tr("Record %1 of %2 is lost: the group is done with it, and nobody processed it."),
                tr("%4 records are lost: the group is done with %1 to %2 of %3, and nobody processed them."),
                totals.lost);
        return told(
            tr("Record %1 of %2 is lost: the commit has passed it, and nobody processed it."),
            tr("%4 records are lost: the commit has passed %1 to %2 of %3, and nobody processed them."),
            totals.lost);
    case Mishap::Kind::Skipped:
        break;
    }
    if (mishap.deadLetters)
        return told(tr("Record %1 of %2 was skipped: it went to the dead-letter topic."),
                    tr("%4 records were skipped: %1 to %2 of %3 went to the dead-letter topic."),
                    totals.skipped);
    if (snapshot.setup().topics()[records.partition.topic].deleted)
        return told(
            tr("Record %1 of %2 was deleted with its topic before the group read it."),
            tr("%4 records were deleted with their topic before the group read them: %1 to %2 of %3."),
            totals.skipped);
    if (mishap.deleted)
        return told(tr("Retention deleted record %1 of %2 before the group read it."),
                    tr("Retention deleted %4 records before the group read them: %1 to %2 of %3."),
                    totals.skipped);
    return told(tr("Record %1 of %2 was skipped: the group began after it."),
                tr("%4 records were skipped: the group began after %1 to %2 of %3."), totals.skipped);
}

QString Situation::sharing(const Snapshot& snapshot, const GroupSnapshot& group) {
    const Names names = Names::marking(snapshot.setup());
    for (const auto& [partition, window] : group.windows) {
        if (window.records.empty() || window.records.front().state != RecordState::Acquired)
            continue;
        const InFlight& oldest = window.records.front();
        const QString record = names.of(Records{partition, oldest.from, oldest.from + 1});
        if (snapshot.now() - oldest.lockedAt < 2s)
            continue;
        if (window.end - window.start >= group.coordinator.value().config.share.maxLocks)
            return tr("As many records are in flight as the group allows, so all wait until %1 is done with "
                      "%2.")
                .arg(names.of(oldest.holder.consumer), record);
        if (std::ranges::any_of(window.records, &InFlight::done))
            return tr("%1 still has %2, and that holds up nobody: later records are done already.")
                .arg(names.of(oldest.holder.consumer), record);
    }
    return tr("%1 is a share group. Each record is locked for one member, and is done once that member "
              "accepts it.")
        .arg(names.of(group.id));
}

QString Situation::strain(const Snapshot& snapshot, GroupId group) {
    const Names names = Names::marking(snapshot.setup());
    const Fates fates = snapshot.fates(group).value();
    const Tally tally = fates.tally();
    Rate rate = 0;
    for (const ProducerSpec& producer : snapshot.setup().producers())
        rate += producer.rate;
    // Less is only what is on its way.
    if (tally.backlog > std::max<std::int64_t>(20, 5 * rate / oneRecordPerSecond)) {
        const auto lagOf = [&](const Records& log) { return snapshot.lag(group, log.partition).value_or(0); };
        const Records& worst = *std::ranges::max_element(fates.logs(), {}, lagOf);
        if (fates.logs().size() > 2 && tally.lag > 0 && 2 * lagOf(worst) > tally.lag)
            return tr("%1 has %2 records still to process. Most of its lag is on %3.")
                .arg(names.of(group), Names::number(tally.backlog), names.of(worst.partition));
        return tr("%1 has %2 records still to process.").arg(names.of(group), Names::number(tally.backlog));
    }
    QStringList idle;
    for (const ConsumerId id : snapshot.setup().groups()[group].consumers)
        if (snapshot.consumers[id].running() && snapshot.consumers[id].activity == Activity::Idle)
            idle << names.of(id);
    return idle.empty() ? QString()
                        : tr("%1 is Stable, but it has no partition left for %2.")
                              .arg(names.of(group), Names::list(idle));
}

} // namespace lab
