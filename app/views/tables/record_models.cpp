#include "app/views/tables/record_models.h"

#include "app/words/names.h"
#include "app/words/wording.h"

namespace lab {

void RecordsModel::refresh() {
    std::vector<RowFields> totals;
    std::vector<RowFields> rows;
    if (const GroupId group = session().focus(); group.valid() && snapshot().cluster) {
        const Fates fates = *snapshot().fates(group);
        const RecordTotals sums = fates.totals();
        const auto add = [&](const QString& name, std::int64_t count, const QColor& color,
                             const QString& meaning) {
            totals.push_back({static_cast<int>(totals.size()),
                              name,
                              meaning,
                              Names::number(count),
                              {},
                              count > 0 ? color : theme().muted});
        };
        add(tr("written"), sums.processed + sums.pending + sums.lost + sums.skipped, theme().text,
            tr("Every record of the topics that %1 reads.").arg(Names(snapshot().setup()).of(group)));
        add(tr("processed"), sums.processed, theme().text, tr("Processed at least once."));
        add(tr("pending"), sums.pending, theme().text, tr("Still to be processed."));
        add(tr("lost"), sums.lost, theme().danger,
            tr("Handed to the application, never processed, and now behind the committed offset."));
        add(tr("skipped"), sums.skipped, theme().text,
            tr("Passed by a reset, deleted by retention, or sent to a dead-letter topic."));
        add(tr("duplicates"), sums.duplicates, theme().duplicate,
            tr("Each time that a record was processed again. Not absorbed by idempotence: %1.")
                .arg(Names::number(sums.duplicateEffects)));
        constexpr std::size_t mostRows = 200;
        for (const Mishap& mishap : fates.mishaps(mostRows)) {
            const Records& records = mishap.records;
            const QString offsets = records.count() == 1
                                        ? QString::number(records.from)
                                        : QStringLiteral("%1–%2").arg(records.from).arg(records.to - 1);
            const auto [count, color] = [&]() -> std::pair<QString, QColor> {
                switch (mishap.kind) {
                case Mishap::Kind::Duplicated:
                    return {tr("%1 duplicated"), theme().duplicate};
                case Mishap::Kind::Lost:
                    return {tr("%1 lost"), theme().danger};
                case Mishap::Kind::Skipped:
                    break;
                }
                return {tr("%1 skipped"), theme().muted};
            }();
            rows.push_back({static_cast<int>(mishap.kind),
                            count.arg(Names::compactNumber(records.count())),
                            story(mishap),
                            Names(snapshot().setup()).of(records.partition) + u' ' + offsets,
                            {QString::number(records.partition.topic.index),
                             QString::number(records.partition.partition), QString::number(records.from),
                             qs(name(mishap.kind))},
                            color});
        }
    }
    m_totals.assign<RowView>(totals);
    m_rows.assign<RowView>(rows);
}

QString RecordsModel::story(const Mishap& mishap) const {
    if (mishap.kind == Mishap::Kind::Skipped)
        return mishap.deadLetters ? tr("sent to the dead-letter topic")
               : mishap.deleted   ? tr("deleted by retention before anybody read them")
                                  : tr("passed over by a reset");
    std::vector<Pass> passes = mishap.passes;
    std::ranges::stable_sort(passes, {}, &Pass::firstAt);
    const auto second = [](Time time) {
        return Wording::countdown(std::chrono::floor<std::chrono::seconds>(time));
    };
    QStringList turns;
    for (const Pass& pass : passes) {
        const QString when = second(pass.firstAt) == second(pass.lastAt)
                                 ? second(pass.firstAt)
                                 : second(pass.firstAt) + u'–' + second(pass.lastAt);
        turns << tr("%1 at %2", "who, when").arg(Names(snapshot().setup()).of(pass.consumer), when);
    }
    turns.removeDuplicates();
    if (turns.empty())
        return tr("too long ago to say by whom");
    return (mishap.kind == Mishap::Kind::Lost ? tr("dropped by %1") : tr("by %1"))
        .arg(turns.join(tr(", then ")));
}

void OffsetsLogModel::refresh() {
    using Kind = OffsetsLog::Record::Kind;
    std::vector<RowFields> rows;
    const GroupId id = session().focus();
    const Names names(snapshot().setup());
    for (const OffsetsLog::Record& record : id.valid() && snapshot().groups[id].coordinator
                                                ? snapshot().groups[id].coordinator->log.latest()
                                                : std::vector<OffsetsLog::Record>{}) {
        const QString group = names.of(id);
        const QString value = QString::number(record.value.value_or(0));
        RowFields& row = rows.emplace_back(
            RowFields{.name = Wording::clock(record.time), .detail = group, .color = theme().accent});
        switch (record.kind) {
        case Kind::OffsetCommit:
            row.detail += ", " + qs(snapshot().setup().nameOf(record.partition));
            row.value = tr("offset %1").arg(value);
            row.color = theme().text;
            break;
        case Kind::GroupMetadata:
            row.value = tr("members of generation %1").arg(value);
            break;
        case Kind::GroupEpoch:
            row.value = tr("group epoch %1").arg(value);
            break;
        case Kind::TargetAssignment:
            row.value = tr("target of epoch %1").arg(value);
            break;
        case Kind::MemberAssignment:
            row.detail += ", " + names.of(record.consumer);
            row.value = tr("assignment at epoch %1").arg(value);
        }
        if (!record.value)
            row.value = tr("tombstone");
    }
    m_rows.assign<RowView>(rows);
    const QString title =
        id.valid() ? QStringLiteral("__consumer_offsets-%1").arg(snapshot().setup().offsetsPartition(id))
                   : QString();
    const QString note = id.valid()
                             ? tr("The id %1 hashes to this partition. Whoever leads it is the coordinator, "
                                  "and reads the last value of each key back after a failover.")
                                   .arg(names.of(id))
                             : QString();
    if (title != m_title || note != m_note) {
        m_title = title;
        m_note = note;
        emit changed();
    }
}

} // namespace lab
