#include "app/formats/import/speeds.h"

#include "app/words/wording.h"

#include <algorithm>
#include <cmath>

namespace lab::paste {
namespace {

constexpr Time assumedProcessing = 10ms;
/// Records may wait so long for a commit without being a backlog, whatever the config says.
constexpr Time longestWait = 10s;
/// A member that kept up shows only that it is fast enough. It is made this busy.
constexpr double busyShare = 0.8;

qint64 lagOf(const Offsets& offsets) {
    return offsets.committed && offsets.logEnd ? *offsets.logEnd - *offsets.committed : 0;
}

double secondsOf(Time time) {
    return std::chrono::duration<double>(time).count();
}

} // namespace

Speeds::Speeds(const Group& group, const Rates& rates, const Answers& answers, const Habits& habits,
               Notes& notes)
    : m_group(group), m_rates(rates), m_answers(answers), m_habits(habits), m_notes(notes) {
    if (answers.processing) {
        m_usual = *answers.processing;
        return;
    }
    if (answers.apart) {
        measureLoads();
        noteGrowth();
    }
    double done = 0;
    int behind = 0;
    for (const auto& [member, load] : m_loads) {
        done += load.behind ? static_cast<double>(load.done) : 0;
        behind += load.behind ? 1 : 0;
    }
    if (behind > 0) {
        m_usual = timeFor(done, behind);
        notes.read(tr("a record takes %1 in %2, by the members that were behind in the last paste")
                       .arg(Wording::duration(m_usual), group.id));
        return;
    }
    m_loads.clear();
    // At most half busy, so that the lab invents no backlog.
    m_usual = std::min(withoutCommit(0.5 / std::max(busiest(group, rates, answers), 1.0)), assumedProcessing);
    notes.assume(tr("a record takes %1 in %2").arg(Wording::duration(m_usual), group.id));
}

double Speeds::busiest(const Group& group, const Rates& rates, const Answers& answers) {
    std::map<QString, double> came;
    std::map<QString, double> done;
    double most = 0;
    for (const Partition& partition : group.partitions) {
        most = std::max(most, came[partition.member] += rates.inflow(partition));
        if (const auto records = partition.growth(&Offsets::committed); records && answers.apart)
            most = std::max(most, done[partition.member] +=
                                  static_cast<double>(*records) / secondsOf(*answers.apart));
    }
    return most;
}

Time Speeds::withoutCommit(double seconds) const {
    const Time whole(std::llround(std::min(seconds, 1e6) * 1e6));
    // A round number is worth more than the last half percent.
    return std::max(m_habits.commitCost * 200 > whole ? whole - m_habits.commitCost : whole, Time(1));
}

Time Speeds::timeFor(double records, int members) const {
    return withoutCommit(secondsOf(*m_answers.apart) * members / records);
}

bool Speeds::standsStill(const Partition& partition) const {
    // A transaction's marker can leave a lag of 1 for good.
    if (partition.growth(&Offsets::committed).value_or(1) > 0 || lagOf(partition.offsets) <= 1)
        return false;
    // Without a time between them, two equal pastes may be one paste twice.
    if (lagOf(*partition.earlier) > 1)
        return m_answers.apart || partition.growth(&Offsets::logEnd) > 0;
    return m_answers.apart &&
           static_cast<double>(lagOf(partition.offsets)) > secondsOf(longestWait) * m_rates.inflow(partition);
}

void Speeds::noteStandstill() {
    // What nobody reads stands still in the scenario too.
    const bool unownedIsRead = m_group.members.empty() && !m_group.isEmpty();
    std::vector<const Partition*> still;
    qint64 lag = 0;
    for (const Partition& partition : m_group.partitions) {
        if ((unownedIsRead || !partition.member.isEmpty()) && !m_stalled.contains(partition.member) &&
            standsStill(partition)) {
            still.push_back(&partition);
            lag += lagOf(partition.offsets);
        }
    }
    if (still.empty())
        return;
    m_notes.assume(
        tr("%1 reads on, unlike the real group: between the pastes it committed nothing new in %2 of %3 "
           "partitions, with a lag of %4")
            .arg(m_group.id, QString::number(still.size()), QString::number(m_group.partitions.size()),
                 QString::number(lag)),
        still.front()->place);
}

void Speeds::measureLoads() {
    for (const Partition& partition : m_group.partitions) {
        const auto done = partition.growth(&Offsets::committed);
        if (!done || standsStill(partition) || (partition.member.isEmpty() && !m_group.members.empty()))
            continue;
        Load& load = m_loads[partition.member];
        load.came += partition.growth(&Offsets::logEnd).value_or(*done);
        load.done += *done;
        load.lagBefore += lagOf(*partition.earlier);
        load.lagAfter += lagOf(partition.offsets);
    }
    for (auto& [member, load] : m_loads) {
        const auto exceeds = [&, came = load.came](qint64 lag, Time wait) {
            // A batch in hand is no backlog.
            return static_cast<double>(lag - m_habits.batch) >
                   static_cast<double>(came) * secondsOf(wait) / secondsOf(*m_answers.apart);
        };
        // Only a member that had more than it could do shows its speed.
        load.behind = load.done > 0 && !member.isEmpty() &&
                      (exceeds(load.lagAfter, std::max(longestWait, m_habits.betweenCommits)) ||
                       exceeds(load.lagAfter - load.lagBefore, m_habits.betweenCommits));
    }
}

void Speeds::noteGrowth() {
    Load slipping;
    Load falling;
    for (const auto& [member, load] : m_loads) {
        const qint64 grown = load.lagAfter - load.lagBefore;
        // Less than a second's records is the noise of two moments.
        if (static_cast<double>(grown) <=
            std::max(1.0, static_cast<double>(load.came) / secondsOf(*m_answers.apart)))
            continue;
        Load& sum = load.behind ? falling : slipping;
        sum.lagBefore += load.lagBefore;
        sum.lagAfter += load.lagAfter;
    }
    const auto note = [&](Note::Kind kind, const QString& text, const Load& sum) {
        if (sum.lagAfter != sum.lagBefore)
            m_notes.push_back(
                {kind,
                 {},
                 text.arg(m_group.id, QString::number(sum.lagBefore), QString::number(sum.lagAfter))});
    };
    note(Note::Kind::Read, tr("%1 fell behind between the pastes, from a lag of %2 to %3"), falling);
    note(Note::Kind::Assumed,
         m_group.members.empty()
             ? tr("%1 keeps up, though its lag grew from %2 to %3; the pastes show no members to measure")
             : tr("%1 keeps up, though its lag grew from %2 to %3; that is too little to measure its speed "
                  "by"),
         m_group.isEmpty() ? Load{} : slipping);
}

std::optional<Time> Speeds::ofStalled(const QString& name, const QStringList& members) {
    const Partition* still = nullptr;
    for (const Partition& partition : m_group.partitions) {
        if (!members.contains(partition.member))
            continue;
        if (partition.growth(&Offsets::committed) > 0)
            return std::nullopt;
        still = !still && standsStill(partition) ? &partition : still;
    }
    if (!still || !m_answers.apart || m_answers.processing)
        return std::nullopt;
    m_stalled << members;
    const Time slowest =
        withoutCommit(0.9 * secondsOf(m_habits.maxPollInterval) / static_cast<double>(m_habits.batch));
    m_notes.assume(tr("%1 committed nothing new between the pastes, so it is about as slow as "
                      "max.poll.interval.ms allows: a record takes %2")
                       .arg(name, Wording::duration(slowest)),
                   still->place);
    return slowest;
}

std::optional<Time> Speeds::ofProcess(const QString& name, const QStringList& members) {
    if (const auto stalled = ofStalled(name, members))
        return stalled;
    double done = 0;
    int behind = 0;
    double keptUpWith = 0;
    for (const QString& member : members) {
        const auto load = m_loads.find(member);
        if (load == m_loads.end())
            continue;
        if (load->second.behind) {
            done += static_cast<double>(load->second.done);
            ++behind;
        } else {
            keptUpWith = std::max(keptUpWith, static_cast<double>(load->second.came));
        }
    }
    const Time time = behind > 0 ? timeFor(done, behind) : m_usual;
    const bool tooSlow = keptUpWith > 0 && time > timeFor(keptUpWith / 0.98);
    if (tooSlow && behind == 0) {
        const Time enough = timeFor(keptUpWith / busyShare);
        m_notes.assume(
            tr("a record takes only %1 in %2, which kept up with more records than those behind did")
                .arg(Wording::duration(enough), name));
        return enough;
    }
    if (tooSlow)
        m_notes.assume(tr("all threads of %1 are as slow as those that were behind, so more of them fall "
                          "behind than in the pastes")
                           .arg(name));
    if (std::chrono::abs(time - m_usual) * 200 <= m_usual)
        return std::nullopt;
    m_notes.read(tr("a record takes %1 in %2").arg(Wording::duration(time), name));
    return time;
}

} // namespace lab::paste
