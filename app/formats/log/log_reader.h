#pragma once

#include "model/incident/incident.h"
#include "model/whatif/task.h"

#include <QCoreApplication>

namespace lab::logs {

inline constexpr qint64 largestLog = qint64{1} << 30;
/// Reading yields how far it is, as a share of this.
inline constexpr Time allRead = 1s;

/// A file, or `-` for standard input. With `text`, the path only names that.
struct Log {
    QString path;
    std::optional<QByteArray> text{};
};

struct Reading {
    /// By Fact::file.
    QStringList files{};
    std::vector<incident::Incident> incidents{};
    /// How far the logs' own clock is ahead of UTC.
    Time zone{};
    /// The groups that had more lines than are kept, so that only the last of each file count.
    QStringList shortened{};
    /// Why there are no incidents, if the logs could not be read or say nothing of any group.
    QString error{};
};

class LogReader {
    Q_DECLARE_TR_FUNCTIONS(LogReader)

public:
    static whatif::Task<Reading> read(std::vector<Log> logs);

private:
    /// Throws a Diagnostic.
    static std::unique_ptr<QIODevice> open(const Log& log);
    static QString tooLarge();
};

} // namespace lab::logs
