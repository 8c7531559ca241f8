#include "app/formats/import/rates.h"

#include "app/formats/import/source.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

#include <QMap>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lab::paste {
namespace {

constexpr Rate assumedPerPartition = 5 * oneRecordPerSecond;
constexpr qint64 largestShare = 1'000'000'000;

} // namespace

Rates::Rates(const std::vector<Group>& groups, const Answers& answers, Notes& notes)
    : m_groups(groups), m_answers(answers), m_notes(notes) {
    bool twice = false;
    for (const Group& group : groups) {
        for (const Partition& partition : group.partitions) {
            twice = twice || partition.earlier;
            if (partition.growth(&Offsets::logEnd).value_or(0) < 0)
                refuse(
                    partition.place,
                    tr("the log end of %1-%2 is lower than in the paste before; give the older paste first")
                        .arg(partition.topic)
                        .arg(partition.number));
        }
    }
    if (answers.apart && (!twice || *answers.apart <= 0s))
        refuse(
            {},
            tr("measuring rates takes two pastes of one group's offsets, and a time above 0 between them"));
    if (twice && !answers.apart)
        notes.ignore(
            tr("how fast the offsets and the lag grew, as the time between the pastes is not given"));
}

std::vector<qint64> Rates::growthOf(const TopicSpec& topic) {
    QMap<int, qint64> shown;
    for (const Group& group : m_groups)
        for (const Partition& partition : group.partitions)
            if (const auto records = partition.growth(&Offsets::logEnd);
                records && partition.topic == qs(topic.name))
                shown[partition.number] = *records;
    if (shown.empty())
        return {};
    QList<qint64> sorted = shown.values();
    std::ranges::sort(sorted);
    // An average would make them a little hot too.
    std::vector<qint64> grown(topic.partitions, sorted.at((sorted.size() - 1) / 2));
    for (const auto& [number, records] : shown.asKeyValueRange())
        grown.at(number) = records;
    if (shown.size() < topic.partitions)
        m_notes.assume(tr("partitions of %1 that are not in both pastes (%2) grow like a typical one that is")
                           .arg(qs(topic.name), QString::number(topic.partitions - shown.size())));
    return grown;
}

ProducerSpec Rates::producer(const TopicSpec& topic) {
    const QString name = qs(topic.name);
    const std::vector<qint64> grown = growthOf(topic);
    const double records = std::accumulate(grown.begin(), grown.end(), 0.0);
    ProducerSpec spec{topic.name, topic.name,
                      m_answers.rate.value_or(assumedPerPartition * topic.partitions)};
    if (!m_answers.rate && m_answers.apart && !grown.empty()) {
        double perSecond = records / std::chrono::duration<double>(*m_answers.apart).count();
        // The time between two samples is no round number.
        if (m_groups.front().sampled)
            perSecond = QString::number(perSecond, 'g', 3).toDouble();
        spec.rate = std::llround(std::min(perSecond, 2.0 * limits::recordsPerSecond) * oneRecordPerSecond);
        m_notes.read((m_groups.front().sampled ? tr("%1 grew by %2 records/s while it was watched")
                                               : tr("%1 grew by %2 records/s between the pastes"))
                         .arg(name, Wording::rate(spec.rate)));
    } else if (!m_answers.rate) {
        m_notes.assume(tr("%1 gets %2 records/s").arg(name, Wording::rate(spec.rate)));
    }
    const double total = static_cast<double>(spec.rate) / oneRecordPerSecond;
    std::vector<double>& inflow = m_inflow[name];
    inflow.assign(topic.partitions, total / topic.partitions);
    if (records == 0 && spec.rate > 0 && topic.partitions > 1)
        m_notes.assume(tr("the partitions of %1 grow evenly").arg(name));
    if (std::ranges::adjacent_find(grown, std::not_equal_to()) == grown.end())
        return spec;
    std::ranges::transform(grown, inflow.begin(),
                           [&](qint64 each) { return total * static_cast<double>(each) / records; });
    const auto busiest = std::ranges::max_element(grown);
    spec.keys.mode = KeySpec::Mode::Shares;
    // The weights are the pasted counts themselves, as far as a scenario can hold them.
    const qint64 divisor = *busiest / largestShare + 1;
    for (const qint64 each : grown)
        spec.keys.shares.push_back(each / divisor * 1'000'000);
    m_notes.read(tr("each partition of %1 keeps its own share of the records; the busiest, %2, got %3%")
                     .arg(name, name + u'-' + QString::number(busiest - grown.begin()),
                          QString::number(100 * static_cast<double>(*busiest) / records, 'g', 3)));
    return spec;
}

} // namespace lab::paste
