#include "app/cli/progress_line.h"

#include <algorithm>
#include <cstdio>
#include <utility>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lab::cli {
namespace {

/// In bytes, which are never fewer than the columns that they fill.
qsizetype shownWidth = 0;

} // namespace

ProgressLine::ProgressLine(QString activity) : m_activity(std::move(activity)) {
    if (isatty(fileno(stderr)) != 0)
        m_clock.start();
}

void ProgressLine::show(double share) {
    if (!m_clock.isValid() || m_clock.elapsed() < m_dueMs)
        return;
    m_dueMs = m_clock.elapsed() + 100;
    constexpr int width = 20;
    const int percent = share > 0 ? static_cast<int>(std::min(share, 1.0) * 100) : 0;
    const QByteArray line = m_activity.toUtf8() + " [" +
                            QByteArray(percent * width / 100, '#').leftJustified(width, '.') + "] " +
                            QByteArray::number(percent).rightJustified(3) + '%';
    std::fputs(QByteArray('\r' + line).constData(), stderr);
    shownWidth = line.size();
}

void ProgressLine::makeRoomForOutput() {
    if (shownWidth > 0 && isatty(fileno(stdout)) != 0)
        erase();
}

void ProgressLine::erase() {
    if (shownWidth > 0)
        std::fputs(QByteArray('\r' + QByteArray(std::exchange(shownWidth, 0), ' ') + '\r').constData(),
                   stderr);
}

} // namespace lab::cli
