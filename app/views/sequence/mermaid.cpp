#include "app/views/sequence/mermaid.h"

#include "app/views/sequence/sequence_words.h"
#include "app/words/wording.h"

namespace lab {
namespace {

/// Names are the user's, so lifelines go by number.
QString idOf(ConsumerId consumer) {
    return consumer.valid() ? QStringLiteral("m%1").arg(consumer.index + 1) : QStringLiteral("coordinator");
}

} // namespace

QString Mermaid::escaped(const QString& text) {
    QString result;
    for (const char32_t letter : text.toUcs4()) {
        const bool harmless = letter > 0x9F || QChar::isLetterOrNumber(letter) ||
                              QStringView(u" .,_-()/'").contains(QChar(static_cast<char16_t>(letter)));
        result +=
            harmless ? QString::fromUcs4(&letter, 1) : QStringLiteral("#%1;").arg(static_cast<uint>(letter));
    }
    return result;
}

QString Mermaid::of(const Sequence& sequence, const Run& run, Time from) {
    const SequenceFilter& filter = sequence.filter();
    const Snapshot& snapshot = run.snapshot();
    QStringList lifelines;
    QStringList lines{"sequenceDiagram"};
    const auto declare = [&](const QString& id, const QString& name) {
        lifelines << id;
        lines << QStringLiteral("participant %1 as %2").arg(id, escaped(name));
    };
    for (const ConsumerId consumer : snapshot.setup().groups()[filter.group].consumers)
        if (!filter.hiddenMembers.contains(consumer))
            declare(idOf(consumer), Names(snapshot.setup()).of(consumer));
    declare(idOf({}), tr("Coordinator"));
    if (sequence.reachesBrokers())
        declare("brokers", tr("Brokers"));
    const QString across =
        lifelines.size() == 1 ? lifelines.first() : lifelines.first() + u',' + lifelines.last();

    const SequenceWords words(sequence, run);
    std::set<ConsumerId> waiting;
    const int end = sequence.rowsUpTo(run.moment());
    for (int index = sequence.rowsUpTo(Moment::endOf(from - Time(1))); index < end; ++index) {
        const SequenceRow& row = sequence.rows()[index];
        const SequenceLabel label = words.of(row);
        const QString text = escaped(label.detail.isEmpty() ? label.text : label.text + " · " + label.detail);
        const QString timed = Wording::clock(row.moment.time) + u' ' + text;
        const QString who = idOf(label.consumer);
        if (row.kind == SequenceRow::Kind::Fold) {
            lines << QStringLiteral("Note over %1: %2").arg(across, text);
        } else if (row.kind == SequenceRow::Kind::Note) {
            lines << QStringLiteral("Note over %1: %2").arg(label.across ? across : who, timed);
        } else {
            const Header& header = row.message->header;
            const QString broker = !isForCoordinator(header.api) ? QStringLiteral("brokers") : idOf({});
            const QString head = sequence.fateOf(row).undelivered ? "x" : ">>";
            lines << (header.isResponse ? QStringLiteral("%1--%2%3: %4").arg(broker, head, who, timed)
                                        : QStringLiteral("%1-%2%3: %4").arg(who, head, broker, timed));
        }
        // A bar lasts for as long as the coordinator holds the request.
        if (sequence.fateOf(row).held && waiting.insert(label.consumer).second)
            lines << "activate " + who;
        else if (!sequence.lifeBefore(label.consumer, {row.moment.steps, row.event + 1}).waiting &&
                 (row.kind == SequenceRow::Kind::Note || (row.message && row.message->header.isResponse)) &&
                 waiting.erase(label.consumer) > 0)
            lines << "deactivate " + who;
    }
    for (const ConsumerId consumer : waiting)
        lines << "deactivate " + idOf(consumer);
    return lines.join("\n    ") + u'\n';
}

} // namespace lab
