#pragma once

#include "app/export/export_work.h"
#include "app/export/shot.h"
#include "model/history/history.h"

namespace lab {

/// A run's figures as CSV, at even intervals: a row for each group, or under PartitionLag for each partition
/// of each group. The headings are for scripts, and so are not translated.
class MetricsTable : public ExportWork {
public:
    /// The history's cursor is at the shot's end.
    MetricsTable(History& history, const Shot& shot);
    std::optional<QByteArray> proceed() override;
    [[nodiscard]] double progress() const override;

    /// Quoted, and so that no spreadsheet takes it for a formula.
    static QString cell(const QString& name);

private:
    void addGroup(const World& world, const Group& group);
    void addPartitions(const World& world, const Group& group);
    void addRow(const World& world, const Group& group, const QStringList& cells);

    History& m_history;
    Shot m_shot;
    Time m_interval;
    Time m_next;
    QString m_text;
};

} // namespace lab
