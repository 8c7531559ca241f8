#pragma once

#include "app/words/describe.h"

#include <QMap>

namespace lab::conformance {

/// By partition name, such as orders-0.
using Offsets = QMap<QString, qint64>;

/// Something that a consumer or a coordinator did, in the words of a recording.
struct Happening {
    Time at{};
    QString text;
};

/// The commits of one consumer from `at` to `until`, and what the last of them held.
struct Commits {
    Time at{};
    Time until{};
    Offsets offsets;
};

struct ConsumerAccount {
    std::vector<Commits> commits;
    /// How many records of each partition it processed, repeats included.
    Offsets processed;
    Time firstProcessed = never;
    Time lastProcessed{};

    void addProcessed(const QString& partition, qint64 count, Time first, Time last) {
        processed[partition] += count;
        firstProcessed = std::min(firstProcessed, first);
        lastProcessed = std::max(lastProcessed, last);
    }
};

struct GroupAccount {
    int coordinator = 0;
    Offsets committed;
    /// The totals of the report: processed, duplicates, lost and so on.
    QMap<QString, qint64> fates;
};

struct Description {
    QString group;
    QStringList options;
    ToolOutput output;
};

/// What happened in one run of a scenario, on Kafka or in the model.
struct Account {
    /// One list for each consumer, group and member. The order between lists is a race, so it is not kept.
    QMap<QString, std::vector<Happening>> happenings;
    QMap<QString, ConsumerAccount> consumers;
    QMap<QString, GroupAccount> groups;
    /// Only of the partitions that retention has shortened.
    Offsets logStarts;
    Offsets logEnds;
    std::vector<Description> descriptions;
};

/// The name of the list that holds a consumer's happenings, or those of one of its partitions.
inline QString consumerList(const QString& consumer, const QString& partition = {}) {
    return "consumer " + consumer + (partition.isEmpty() ? "" : " on " + partition);
}

inline QString groupList(const QString& group) {
    return "group " + group;
}

/// What the coordinator did about one member.
inline QString memberList(const QString& memberId) {
    return "member " + memberId;
}

} // namespace lab::conformance
