#pragma once

#include "app/formats/import/columns.h"
#include "app/formats/import/source.h"

#include <set>

namespace lab::paste {

/// Gathers groups from the output of kafka-consumer-groups, kafka-share-groups and rpk, over any number of
/// sources.
class ToolOutput {
    Q_DECLARE_TR_FUNCTIONS(ToolOutput)

public:
    explicit ToolOutput(Reading& reading) : m_reading(reading) {}

    /// Whether it described any group. Throws a Note.
    bool read(Source& source);
    /// Drops the members that a later paste shows to be gone, and notes what was read.
    void finish();

private:
    /// Tables are numbered as they come, which tells a second paste from a doubled row.
    struct Sighting {
        int table = 0;
        bool replaced = false;
    };

    bool readMessage(const QString& line);
    bool readHeader(QStringList& lines, qsizetype at);
    void unwrapRow(QStringList& lines, qsizetype at) const;
    bool readRow(const QString& line);
    void readOffsets(Group& group, const Row& row);
    void readAssignment(Group& group, const Row& row);
    void noteUnused(const Group& group, const Row& row);
    /// Once for each group.
    void noteOnce(const Group& group, Note::Kind kind, const QString& text);
    Group& groupNamed(const QString& name);
    Partition& partitionOf(Group& group, const QString& topic, qint64 index);
    void seeMember(Group& group, const Row& row);
    void setOwner(const Group& group, Partition& partition, const QString& member);
    [[nodiscard]] std::optional<qint64> number(const Row& row, const QString& column) const;

    Reading& m_reading;
    Place m_place;
    std::optional<Columns> m_columns;
    /// Of the terminal that wrapped the table, or 0.
    qsizetype m_width = 0;
    /// The length of what a log put before the header, and so before each row.
    qsizetype m_prefix = 0;
    /// The first line since the last row that was no row.
    std::optional<Place> m_stray;
    int m_table = 0;
    bool m_found = false;
    bool m_inRpkSummary = false;
    /// The last command was kafka-share-groups.
    bool m_ofShareTool = false;
    QString m_named;
    QString m_askedFor;
    QHash<QString, Sighting> m_members;
    QHash<QString, int> m_offsetTables;
    QHash<QString, int> m_assignmentTables;
    std::set<QString> m_noted;
    /// Each group's first assignment that names no topic.
    std::map<QString, Place> m_withoutTopics;
};

} // namespace lab::paste
