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
/// Seconds of records that may wait for the next commit without being a backlog.
constexpr double betweenCommits = 10;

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

bool Rates::standsStill(const Partition& partition) const {
    // A transaction's marker can leave a lag of 1 for good.
    if (growth(partition, &Offsets::committed).value_or(1) > 0 || lagOf(partition.offsets) <= 1)
        return false;
    // Without a time between them, two equal pastes may be one paste twice.
    if (lagOf(*partition.earlier) > 1)
        return m_answers.apart || growth(partition, &Offsets::logEnd) > 0;
    return m_answers.apart &&
           static_cast<double>(lagOf(partition.offsets)) > betweenCommits * m_inflow.at(partition.topic);
}

void Rates::noteStandstill(const Group& group) {
    // What nobody reads stands still in the scenario too.
    const bool unownedIsRead = group.members.empty() && !group.isEmpty();
    std::vector<const Partition*> still;
    qint64 lag = 0;
    for (const Partition& partition : group.partitions) {
        if ((unownedIsRead || !partition.member.isEmpty()) && standsStill(partition)) {
            still.push_back(&partition);
            lag += lagOf(partition.offsets);
        }
    }
    if (still.empty())
        return;
    m_notes.push_back(
        {Note::Kind::Assumed, still.front()->place,
         tr("%1 reads on, unlike the real group: between the pastes it committed nothing new in %2 of %3 "
            "partitions, with a lag of %4")
             .arg(group.id, QString::number(still.size()), QString::number(group.partitions.size()),
                  QString::number(lag))});
}

std::optional<Time> Rates::measure(const Group& group, qint64 batch) {
    struct Load {
        double inflow = 0;
        qint64 done = 0;
        qint64 lagBefore = 0;
        qint64 lagAfter = 0;
    };
    std::map<QString, Load> loads;
    Load all;
    for (const Partition& partition : group.partitions) {
        const auto done = growth(partition, &Offsets::committed);
        if (!done || partition.member.isEmpty() || standsStill(partition))
            continue;
        for (Load* load : {&loads[partition.member], &all}) {
            load->inflow += m_inflow[partition.topic];
            load->done += *done;
            load->lagBefore += lagOf(*partition.earlier);
            load->lagAfter += lagOf(partition.offsets);
        }
    }
    qint64 done = 0;
    int behind = 0;
    for (const auto& [member, load] : loads) {
        // Only a member that had more than it could do shows its speed. A batch in hand is no backlog.
        if (load.done > 0 && static_cast<double>(load.lagAfter - batch) > betweenCommits * load.inflow) {
            done += load.done;
            ++behind;
        }
    }
    if (static_cast<double>(all.lagAfter - all.lagBefore) > betweenCommits * all.inflow) {
        const QString text = behind > 0 ? tr("%1 fell behind between the pastes, from a lag of %2 to %3")
                                        : tr("%1 keeps up, though its lag grew from %2 to %3; that is too "
                                             "little to measure its speed by");
        m_notes.push_back(
            {behind > 0 ? Note::Kind::Read : Note::Kind::Assumed,
             {},
             text.arg(group.id, QString::number(all.lagBefore), QString::number(all.lagAfter))});
    }
    if (behind == 0)
        return std::nullopt;
    const Time measured = std::max<Time>(*m_answers.apart * behind / done, Time(1));
    m_notes.push_back({Note::Kind::Read,
                       {},
                       tr("a record takes %1 in %2, by the members that were behind in the last paste")
                           .arg(Wording::duration(measured), group.id)});
    return measured;
}

Time Rates::processing(const Group& group, qint64 batch) {
    noteStandstill(group);
    if (m_answers.processing)
        return *m_answers.processing;
    if (const auto measured = m_answers.apart ? measure(group, batch) : std::nullopt)
        return *measured;
    std::map<QString, double> inflows;
    double busiest = 0;
    for (const Partition& partition : group.partitions)
        busiest = std::max(busiest, inflows[partition.member] += m_inflow[partition.topic]);
    // At most half busy, so that the lab invents no backlog.
    const Time assumed =
        std::clamp(Time(std::llround(500'000 / std::max(busiest, 1.0))), Time(1), assumedProcessing);
    m_notes.push_back(
        {Note::Kind::Assumed, {}, tr("a record takes %1 in %2").arg(Wording::duration(assumed), group.id)});
    return assumed;
}

} // namespace lab::paste
