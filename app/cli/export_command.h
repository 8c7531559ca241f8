#pragma once

#include "app/cli/arguments.h"
#include "app/services/pictures/export_work.h"
#include "app/services/pictures/shot.h"

namespace lab::cli {

/// `rebalance-lab export`. It needs a QApplication.
class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static ExitCode run(const QStringList& words);

private:
    explicit ExportCommand(const QStringList& words);

    void write() const;
    void finish(ExportWork&& work) const;
    /// Returns false if the argument names no lesson.
    [[nodiscard]] bool writeHandout() const;
    [[nodiscard]] Shot::Format format() const;
    [[nodiscard]] Shot::View view(Shot::Format format) const;
    [[nodiscard]] QSize size(Shot::Format format) const;
    [[nodiscard]] SequenceFilter filter(const Setup& setup) const;

    Arguments m_arguments;
};

} // namespace lab::cli
