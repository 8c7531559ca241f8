#pragma once

#include "app/services/pictures/export_work.h"
#include "app/services/pictures/shot.h"
#include "model/run/moment.h"

namespace lab {

/// A run's figures as CSV, at even intervals: a row for each group, or under PartitionLag for each partition
/// of each group. The headings are for scripts, and so are not translated.
class MetricsTable : public ExportWork {
public:
    /// It runs the scenario once, and keeps no history.
    MetricsTable(const Scenario& scenario, Shot shot);
    std::optional<QByteArray> proceed() override;
    [[nodiscard]] double progress() const override;

    /// Quoted, and so that no spreadsheet takes it for a formula.
    static QString cell(const QString& name);

private:
    /// Widens the interval if the table would get too long with the groups and partitions that there are now.
    void keepShort();
    void addGroup(const Snapshot& snapshot, const GroupSnapshot& group);
    void addPartitions(const Snapshot& snapshot, const GroupSnapshot& group);
    void addRow(const GroupSnapshot& group, const QStringList& cells);
    [[nodiscard]] QByteArray content() const;

    Timeline m_timeline;
    EventSink m_sink;
    World m_world;
    Shot m_shot;
    Time m_interval = 100ms;
    Time m_next;
    QByteArray m_rows;
    /// Where the rows of each time begin.
    std::vector<qsizetype> m_starts;
};

} // namespace lab
