#pragma once

#include "app/features/course/figure.h"
#include "app/formats/lesson/expression.h"
#include "model/run/run.h"

#include <QCoreApplication>

namespace lab {

/// What a lesson can ask of a run, at its cursor. docs/lessons.md lists the facts.
class Facts {
    Q_DECLARE_TR_FUNCTIONS(Facts)

public:
    /// Throws Diagnostic for a fact or a name that there is not.
    static Figure of(const Expression& fact, const Run& run);

private:
    using Catalog = std::map<QString, Figure (*)(const Facts&)>;

    Facts(const Expression& fact, const Run& run);
    static Catalog ofRecords();
    static Catalog ofMembers();
    // facts_of_time.cpp
    static Catalog ofTime();
    [[nodiscard]] std::vector<Time> timesOfEvents() const;
    [[nodiscard]] Figure longestUnread() const;
    [[nodiscard]] Figure caughtUp() const;

    [[nodiscard]] const Snapshot& snapshot() const { return m_run.snapshot(); }
    [[nodiscard]] const GroupSnapshot& group() const;
    [[nodiscard]] const GroupMetrics& metrics() const { return snapshot().metrics.group(group().id); }
    [[nodiscard]] const ConsumerSnapshot& consumer() const;
    [[nodiscard]] TopicPartition partition() const;
    [[nodiscard]] TopicId topic() const;
    /// The one that was named, or else all of the group's.
    [[nodiscard]] std::vector<const ConsumerSnapshot*> consumers() const;
    /// The one that was named, or else all of the topic's.
    [[nodiscard]] Partitions partitions() const;
    [[nodiscard]] Readership readership() const { return snapshot().readership(group().id)[partition()]; }
    [[nodiscard]] Fates fates() const { return snapshot().fates(group().id).value(); }
    [[nodiscard]] std::vector<std::int64_t> shares() const;
    [[nodiscard]] Figure config() const;
    [[nodiscard]] Figure nameOf(ConsumerId id) const;
    [[noreturn]] void refuse(const QString& cause) const;

    const Expression& m_fact;
    const Run& m_run;
    /// The first argument of a fact that takes a key or a pattern.
    QString m_word;
    GroupId m_group;
    ConsumerId m_consumer;
    TopicId m_topic;
    std::optional<TopicPartition> m_partition;
};

} // namespace lab
