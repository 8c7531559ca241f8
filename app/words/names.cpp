#include "app/words/names.h"

#include "app/words/wording.h"

#include <QLocale>

namespace lab {

Names Names::marking(const Setup& setup) {
    Names names(setup);
    names.m_marks = true;
    return names;
}

QString Names::marked(std::string_view name) {
    return u'\u2068' + qs(name) + u'\u2069';
}

QString Names::unmarked(QString text) {
    return text.remove(u'\u2068').remove(u'\u2069');
}

QString Names::of(ConsumerId id) const {
    return (m_marks ? marked : qs)(m_setup.consumers()[id].name);
}

QString Names::of(GroupId id) const {
    return (m_marks ? marked : qs)(m_setup.groups()[id].name);
}

QString Names::of(TopicPartition partition) const {
    return m_setup.topics().size() == 1 ? numberOf(partition) : qs(m_setup.nameOf(partition));
}

QString Names::of(const Partitions& partitions) const {
    QStringList names;
    for (const TopicPartition partition : partitions)
        names << of(partition);
    return list(names);
}

QString Names::of(const std::vector<PartitionOffset>& offsets) const {
    QStringList names;
    for (const PartitionOffset& each : offsets)
        names << tr("%1 at %2", "partition, offset").arg(of(each.partition)).arg(each.offset);
    return list(names);
}

QString Names::of(const Records& records) const {
    const QString first = QString::number(records.from);
    return records.count() == 1 ? tr("record %1 of %2").arg(first, of(records.partition))
                                : tr("records %1 to %2 of %3")
                                      .arg(first, QString::number(records.to - 1), of(records.partition));
}

QString Names::of(RecordState state) {
    return state == RecordState::Available      ? tr("available")
           : state == RecordState::Acquired     ? tr("acquired")
           : state == RecordState::Acknowledged ? tr("acknowledged")
                                                : tr("archived");
}

QString Names::initials(ConsumerId id) const {
    const QList<uint> name = of(id).toUcs4();
    const auto letter = [&](qsizetype at) { return QStringView(QChar::fromUcs4(name[at])).toString(); };
    if (name.size() <= 3 && (name.size() <= 2 || name.first() < 0x1100))
        return of(id);
    // The members of a process share all but the end of its name, and their number.
    if (const ConsumerSetup& consumer = m_setup.consumers()[id]; consumer.processMembers.size() > 1) {
        const qsizetype last = qs(consumer.process).toUcs4().size() - 1;
        const bool endsInAWord = last > 0 && QChar::isLower(name[last]) && QChar::isLetter(name[last - 1]);
        return letter(endsInAWord ? 0 : last) + qs(consumer.name.substr(consumer.process.size()));
    }
    // Names such as billing-7 differ at their end.
    const bool twoDigits = QChar::isDigit(name[name.size() - 2]) && QChar::isDigit(name.last());
    if (name.size() == 4 && twoDigits && QChar::isDigit(name[1]))
        return of(id).mid(1);
    return letter(0) + (twoDigits ? letter(name.size() - 2) : QString()) + letter(name.size() - 1);
}

QString Names::shortMemberId(const std::string& memberId) {
    constexpr std::size_t hidden = 32;
    // Under the consumer protocol it is random from its first letter.
    constexpr std::size_t base64Length = 22;
    if (memberId.size() == base64Length)
        return qs(memberId.substr(0, 6)) + u'…';
    return memberId.size() > hidden ? qs(memberId.substr(0, memberId.size() - hidden)) + u'…' : qs(memberId);
}

QString Names::list(QStringList items) {
    constexpr qsizetype most = 4;
    if (items.size() > most)
        items = items.first(most - 1) << tr("%1 more").arg(items.size() - most + 1);
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2", "the end of a list").arg(items.join(", "), last);
}

QString Names::partitionCount(int count) {
    return count == 1 ? tr("1 partition") : tr("%1 partitions").arg(number(count));
}

QString Names::number(std::int64_t value) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(value));
}

QString Names::rate(Rate rate) {
    return rate % oneRecordPerSecond == 0 ? number(rate / oneRecordPerSecond) : Wording::rate(rate);
}

QString Names::compactNumber(std::int64_t value) {
    if (value < 10'000)
        return QString::number(value);
    qsizetype unit = 0;
    for (value /= 1000; value >= 1000; value /= 1000)
        ++unit;
    return QString::number(value) + QStringView(u"kMGTPE")[unit];
}

} // namespace lab
