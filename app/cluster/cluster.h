#pragma once

#include "model/run/watch.h"
#include "model/whatif/task.h"

#include <QCoreApplication>

/// Asking a real cluster about its groups. Nothing here joins, commits, fetches or changes anything.
namespace lab::cluster {

/// Its text never holds a password.
struct Trouble {
    QString text;
    /// Asking again may succeed, as when a broker has gone away.
    bool passing = false;
};

struct Listing {
    QString group;
    QString state;
};

/// Its tasks never block: they yield while they wait, and throw a Trouble. Run one at a time.
class Cluster {
    Q_DECLARE_TR_FUNCTIONS(Cluster)

public:
    /// `commandConfig` is the path of a properties file, or empty. Throws a Trouble.
    static std::unique_ptr<Cluster> connect(const QString& servers, const QString& commandConfig);

    Cluster() = default;
    virtual ~Cluster() = default;
    Q_DISABLE_COPY_MOVE(Cluster)

    virtual whatif::Task<std::vector<Listing>> groups() = 0;
    /// The caller gives it its time.
    virtual whatif::Task<GroupSample> sample(std::string group) = 0;
};

/// How long to wait before a task's next step.
inline constexpr std::chrono::milliseconds betweenSteps{10};

} // namespace lab::cluster
