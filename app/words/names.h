#pragma once

#include "model/core/scenario/events.h"
#include "model/core/scenario/setup.h"
#include "model/run/share_window.h"

#include <QCoreApplication>

namespace lab {

/// What the window calls things.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    explicit Names(const Setup& setup) : m_setup(setup) {}
    /// For a caption: these give consumers and groups marked().
    static Names marking(const Setup& setup);
    /// Sets a name apart from the sentence around it, with Unicode's isolates.
    static QString marked(std::string_view name);
    static QString unmarked(QString text);

    [[nodiscard]] QString of(ConsumerId id) const;
    [[nodiscard]] QString of(GroupId id) const;
    /// P2, or orders-2 once there is more than one topic.
    [[nodiscard]] QString of(TopicPartition partition) const;
    static QString numberOf(TopicPartition partition) {
        return QStringLiteral("P%1").arg(partition.partition);
    }
    /// "P0, P1 and P2", cut short when there are many.
    [[nodiscard]] QString of(const Partitions& partitions) const;
    /// "P0 at 120 and P1 at 118".
    [[nodiscard]] QString of(const std::vector<PartitionOffset>& offsets) const;
    /// "record 7 of P0", or "records 7 to 9 of P0".
    [[nodiscard]] QString of(const Records& records) const;
    static QString of(RecordState state);
    /// Up to three characters, for a ring or a dot.
    [[nodiscard]] QString initials(ConsumerId id) const;

    /// The member id with its UUID cut to four digits.
    static QString shortMemberId(const std::string& memberId);
    static QString list(QStringList items);
    static QString partitionCount(int count);
    /// With digit grouping.
    static QString number(std::int64_t value);
    static QString rate(Rate rate);
    /// At most four characters: 9999, 12k, 3M.
    static QString compactNumber(std::int64_t value);

private:
    const Setup& m_setup;
    bool m_marks = false;
};

} // namespace lab
