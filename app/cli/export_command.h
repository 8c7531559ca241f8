#pragma once

#include "app/cli/arguments.h"
#include "app/sequence/sequence.h"
#include "app/session/lab.h"

#include <QImage>

namespace lab::cli {

/// `rebalance-lab export`. It needs a QApplication.
class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    static ExitCode run(const QStringList& words);

private:
    explicit ExportCommand(const QStringList& words);

    [[nodiscard]] QSize size() const;
    void load();
    [[nodiscard]] SequenceFilter filter() const;
    QImage picture();
    [[nodiscard]] QString mermaid() const;

    Arguments m_arguments;
    Lab m_lab;
    Session& m_session = *m_lab.session();
    QString m_view;
    Time m_from{};
};

} // namespace lab::cli
