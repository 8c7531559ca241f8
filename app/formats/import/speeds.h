#pragma once

#include "app/formats/import/rates.h"

namespace lab::paste {

/// How long a record takes in one group: as answered, else as measured, else as assumed.
class Speeds {
    Q_DECLARE_TR_FUNCTIONS(Speeds)

public:
    /// What the config says of how the members work.
    struct Habits {
        qint64 batch = 1;
        Time maxPollInterval{};
        /// The longest that a processed record waits for its commit.
        Time betweenCommits{};
        /// What a record's part in a blocking commit adds to its time.
        Time commitCost{};
    };

    Speeds(const Group& group, const Rates& rates, const Answers& answers, const Habits& habits,
           Notes& notes);

    /// The most records a second that any one member gets or did.
    static double busiest(const Group& group, const Rates& rates, const Answers& answers);

    [[nodiscard]] Time usual() const { return m_usual; }
    /// For a process of these members, if the usual time would not move its lag as the pastes show.
    std::optional<Time> ofProcess(const QString& name, const QStringList& members);
    /// For the commits that stood still and that no process accounts for, so call it after ofProcess().
    void noteStandstill();

private:
    /// Of one member, between the pastes.
    struct Load {
        qint64 came = 0;
        qint64 done = 0;
        qint64 lagBefore = 0;
        qint64 lagAfter = 0;
        bool behind = false;
    };

    [[nodiscard]] bool standsStill(const Partition& partition) const;
    std::optional<Time> ofStalled(const QString& name, const QStringList& members);
    void measureLoads();
    void noteGrowth();
    /// For so many members that did so many records between the pastes, without a pause.
    [[nodiscard]] Time timeFor(double records, int members = 1) const;
    [[nodiscard]] Time withoutCommit(double seconds) const;

    const Group& m_group;
    const Rates& m_rates;
    Answers m_answers;
    Habits m_habits;
    Notes& m_notes;
    /// Empty unless the time is measured.
    std::map<QString, Load> m_loads;
    QStringList m_stalled;
    Time m_usual{};
};

} // namespace lab::paste
