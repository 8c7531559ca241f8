#include "app/formats/import/rates.h"

#include "app/formats/import/source.h"
#include "app/formats/wording.h"
#include "model/base/limits.h"

#include <algorithm>
#include <cmath>

namespace lab::paste {
namespace {

constexpr Rate assumedPerPartition = 5 * oneRecordPerSecond;
constexpr Time assumedProcessing = 10ms;

std::optional<qint64> growth(const Partition& partition, std::optional<qint64> Offsets::*offset) {
    if (!partition.earlier || !(*partition.earlier.*offset) || !(partition.offsets.*offset))
        return std::nullopt;
    return *(partition.offsets.*offset) - *(*partition.earlier.*offset);
}

qint64 lagOf(const Offsets& offsets) {
    return offsets.committed && offsets.logEnd ? *offsets.logEnd - *offsets.committed : 0;
}

double secondsOf(Time time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

Rates::Rates(const std::vector<Group>& groups, const Answers& answers, std::vector<Note>& notes)
    : m_groups(groups), m_answers(answers), m_notes(notes) {
    bool twice = false;
    for (const Group& group : groups) {
        for (const Partition& partition : group.partitions) {
            twice = twice || partition.earlier;
            if (growth(partition, &Offsets::logEnd).value_or(0) < 0)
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
        notes.push_back({Note::Kind::Ignored,
                         {},
                         tr("the earlier offsets, as the time between the pastes is not given")});
}

ProducerSpec Rates::producer(const TopicSpec& topic) {
    const QString name = qs(topic.name);
    std::map<int, qint64> grown;
    for (const Group& group : m_groups)
        for (const Partition& partition : group.partitions)
            if (const auto records = growth(partition, &Offsets::logEnd); records && partition.topic == name)
                grown[partition.number] = *records;
    Rate rate = m_answers.rate.value_or(assumedPerPartition * topic.partitions);
    if (!m_answers.rate && m_answers.apart && !grown.empty()) {
        double records = 0;
        for (const auto& entry : grown)
            records += static_cast<double>(entry.second);
        // Partitions that the pastes lack are taken to grow like the others.
        const double perSecond =
            records / static_cast<double>(grown.size()) * topic.partitions / secondsOf(*m_answers.apart);
        rate = std::llround(std::min(perSecond, 2.0 * limits::recordsPerSecond) * oneRecordPerSecond);
        m_notes.push_back({Note::Kind::Read,
                           {},
                           tr("%1 grew by %2 records/s between the pastes").arg(name, Wording::rate(rate))});
        m_notes.push_back({Note::Kind::Assumed, {}, tr("the partitions of %1 grow evenly").arg(name)});
    } else if (!m_answers.rate) {
        m_notes.push_back(
            {Note::Kind::Assumed, {}, tr("%1 gets %2 records/s").arg(name, Wording::rate(rate))});
    }
    m_inflow[name] = static_cast<double>(rate) / oneRecordPerSecond / topic.partitions;
    return {topic.name, topic.name, rate};
}

Time Rates::processing(const Group& group, qint64 batch) {
    if (m_answers.processing)
        return *m_answers.processing;
    struct Load {
        double inflow = 0;
        qint64 done = 0;
        qint64 lagBefore = 0;
        qint64 lagAfter = 0;
    };
    std::map<QString, Load> loads;
    for (const Partition& partition : group.partitions) {
        Load& load = loads[partition.member];
        load.inflow += m_inflow[partition.topic];
        load.done += growth(partition, &Offsets::committed).value_or(0);
        load.lagBefore += lagOf(partition.earlier.value_or(Offsets{}));
        load.lagAfter += lagOf(partition.offsets);
    }
    double busiest = 0;
    qint64 done = 0;
    int behind = 0;
    for (const auto& [member, load] : loads) {
        busiest = std::max(busiest, load.inflow);
        // Only a member that never ran dry shows its speed. A batch, or some seconds between commits, is no
        // backlog.
        const auto backlog = static_cast<double>(std::min(load.lagBefore, load.lagAfter) - batch);
        if (m_answers.apart && !member.isEmpty() && load.done > 0 && backlog > 10 * load.inflow) {
            done += load.done;
            ++behind;
        }
    }
    if (behind > 0) {
        const Time measured = std::max<Time>(*m_answers.apart * behind / done, Time(1));
        m_notes.push_back({Note::Kind::Read,
                           {},
                           tr("a record takes %1 in %2, by the members that were behind in both pastes")
                               .arg(Wording::duration(measured), group.id)});
        return measured;
    }
    // At most half busy, so that the lab invents no backlog.
    const Time assumed =
        std::clamp(Time(std::llround(500'000 / std::max(busiest, 1.0))), Time(1), assumedProcessing);
    m_notes.push_back(
        {Note::Kind::Assumed, {}, tr("a record takes %1 in %2").arg(Wording::duration(assumed), group.id)});
    return assumed;
}

} // namespace lab::paste
