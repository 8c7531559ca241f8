#pragma once

#include "app/formats/import/draft.h"

#include <QCoreApplication>

namespace lab::paste {

/// How fast records come and go: as answered, else as measured between two pastes, else as assumed.
class Rates {
    Q_DECLARE_TR_FUNCTIONS(Rates)

public:
    /// Throws a Note if the pastes and the answers do not fit together.
    Rates(const std::vector<Group>& groups, const Answers& answers, std::vector<Note>& notes);

    ProducerSpec producer(const TopicSpec& topic);
    /// Call it after producer() for the group's topics.
    Time processing(const Group& group, qint64 batch);

private:
    [[nodiscard]] bool standsStill(const Partition& partition) const;
    void noteStandstill(const Group& group);
    std::optional<Time> measure(const Group& group, qint64 batch);

    const std::vector<Group>& m_groups;
    Answers m_answers;
    std::vector<Note>& m_notes;
    /// Records a second into each partition, by topic.
    std::map<QString, double> m_inflow;
};

} // namespace lab::paste
