#pragma once

#include "app/kit/panel_views.h"
#include "app/kit/view_list.h"
#include "app/services/lab/lab_view.h"

namespace lab {

struct ToolReply;

/// Runs Kafka's tools against the moment on show. It never starts a process.
class Console : public lab::LabView {
    Q_OBJECT
    QML_NAMED_ELEMENT(ConsoleModel)
    /// A command as `name`, what it printed as `value`, the lab's notes as `cells`, and an Outcome as `id`.
    LAB_LIST(entries);

public:
    enum Outcome { Plain, Failed, Table };
    Q_ENUM(Outcome)

    Q_INVOKABLE void run(const QString& text);
    /// The command before or after the one last recalled; empty past the newest.
    Q_INVOKABLE QString recall(int by);
    /// The line with its last word completed as far as all candidates agree. It lists them if that adds
    /// nothing.
    Q_INVOKABLE QString complete(const QString& line);

signals:
    void printed();

protected:
    void refresh() override {}

private:
    ToolReply execute(const QStringList& words);
    [[nodiscard]] QStringList candidates(const QStringList& before) const;
    void print(const QString& command, const ToolReply& reply);

    std::vector<RowFields> m_printed;
    QStringList m_history;
    qsizetype m_recalled = 0;
};

} // namespace lab
