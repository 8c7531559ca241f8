#pragma once

#include "app/formats/import/draft.h"

#include <QCoreApplication>

namespace lab::paste {

/// How fast records come: as answered, else as measured between two pastes, else as assumed.
class Rates {
    Q_DECLARE_TR_FUNCTIONS(Rates)

public:
    /// Throws a Note if the pastes and the answers do not fit together.
    Rates(const std::vector<Group>& groups, const Answers& answers, Notes& notes);

    ProducerSpec producer(const TopicSpec& topic);
    /// Records a second in the scenario. Call it after producer() for the partition's topic.
    [[nodiscard]] double inflow(const Partition& partition) const {
        return m_inflow.at(partition.topic).at(partition.number);
    }

private:
    /// The records that came into each partition between the pastes. Empty if none came twice.
    std::vector<qint64> growthOf(const TopicSpec& topic);

    const std::vector<Group>& m_groups;
    Answers m_answers;
    Notes& m_notes;
    std::map<QString, std::vector<double>> m_inflow;
};

} // namespace lab::paste
