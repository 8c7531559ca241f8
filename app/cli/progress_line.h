#pragma once

#include <QElapsedTimer>
#include <QString>

namespace lab::cli {

/// Shows on standard error how far a long command is, if that is a terminal. A short command shows nothing.
/// Use it from the main thread, one at a time.
class ProgressLine {
public:
    explicit ProgressLine(QString activity);
    ~ProgressLine() { erase(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// From 0 to 1. It is cheap enough to call at every step.
    void show(double share);
    /// The next show() brings the line back.
    static void erase();
    /// Erases the line if standard output goes to the terminal too.
    static void makeRoomForOutput();

private:
    QString m_activity;
    QElapsedTimer m_clock;
    qint64 m_dueMs = 500;
};

} // namespace lab::cli
