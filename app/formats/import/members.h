#pragma once

#include "app/formats/import/reading.h"
#include "model/core/scenario/scenario.h"

#include <QCoreApplication>

namespace lab::paste {

struct Process {
    /// The ids of those that the paste shows, in the order of their threads.
    QStringList members;
    /// Without the threads' suffixes.
    QString clientId{};
    QString instanceId{};
    /// In the order in which the threads take it, one partition each in turn.
    std::vector<NamedPartition> assignment{};
};

struct Deployment {
    std::vector<Process> processes;
    /// The members in each.
    int concurrency = 1;
};

/// What a group's ids and hosts tell about its members, beyond what the tables say outright.
class Members {
    Q_DECLARE_TR_FUNCTIONS(Members)

public:
    /// A member id begins with the instance id if there is one, and else with the client id.
    static void completeIds(Group& group, Notes& notes);
    /// One process for each host if that fits the listener's concurrency, and else one for each member.
    static Deployment deployment(const Group& group, int concurrency, Notes& notes);
};

} // namespace lab::paste
