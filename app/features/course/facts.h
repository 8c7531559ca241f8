#pragma once

#include "app/features/course/figure.h"
#include "app/formats/lesson/expression.h"
#include "model/sim/world/history.h"

#include <QCoreApplication>

namespace lab {

/// What a lesson can ask of a run, at its cursor. docs/lessons.md lists the facts.
class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)

public:
    /// Throws Diagnostic for a fact or a name that there is not.
    static Figure of(const Expression& fact, const History& history);
    /// Reads orders-0, if there is such a partition.
    static std::optional<TopicPartition> partitionNamed(const QString& name, const World& world);

private:
    using Catalog = std::map<QString, Figure (*)(const Facts&)>;

    Facts(const Expression& fact, const History& history);
    static Catalog ofRecords();
    static Catalog ofMembers();
    // facts_of_time.cpp
    static Catalog ofTime();
    [[nodiscard]] std::vector<Time> timesOfEvents() const;
    [[nodiscard]] Figure longestUnread() const;
    [[nodiscard]] Figure caughtUp() const;

    [[nodiscard]] const World& world() const { return m_history.world(); }
    [[nodiscard]] const Group& group() const;
    [[nodiscard]] const GroupMetrics& metrics() const { return world().metrics().group(group().id); }
    [[nodiscard]] const Consumer& consumer() const;
    [[nodiscard]] TopicPartition partition() const;
    [[nodiscard]] TopicId topic() const;
    /// The one that was named, or else all of the group's.
    [[nodiscard]] std::vector<const Consumer*> consumers() const;
    /// The one that was named, or else all of the topic's.
    [[nodiscard]] Partitions partitions() const;
    [[nodiscard]] const Consumer* holder() const;
    [[nodiscard]] std::vector<std::int64_t> shares() const;
    [[nodiscard]] Figure config() const;
    [[nodiscard]] Figure nameOf(ConsumerId id) const;
    [[noreturn]] void refuse(const QString& cause) const;

    const Expression& m_fact;
    const History& m_history;
    /// The first argument of a fact that takes a key or a pattern.
    QString m_word;
    GroupId m_group;
    ConsumerId m_consumer;
    TopicId m_topic;
    std::optional<TopicPartition> m_partition;
};

} // namespace lab
