#pragma once

#include "app/features/compare/what_if.h"
#include "app/formats/verdict.h"

namespace lab {

/// The verdict on a WhatIf's comparison or sweep, and the ways to act on it.
class Decision : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::WhatIf* whatIf MEMBER m_whatIf WRITE setWhatIf NOTIFY changed)
    Q_PROPERTY(bool ofSweep MEMBER m_ofSweep WRITE setOfSweep NOTIFY changed)
    /// Empty until all runs are scored. Its last sentence comes later, as that takes more runs.
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool settled READ settled NOTIFY changed)
    Q_PROPERTY(QStringList names READ names NOTIFY changed)
    /// Negative if nothing is clearly better.
    Q_PROPERTY(int choice READ choice NOTIFY changed)

public:
    explicit Decision(QObject* parent = nullptr);

    /// What has to change for that run.
    Q_INVOKABLE QString config(int run) const;
    Q_INVOKABLE void copyConfig(int run);
    /// Asks where to.
    Q_INVOKABLE void browse();
    Q_INVOKABLE bool savePage(const QString& path);

    void setWhatIf(WhatIf* whatIf);
    void setOfSweep(bool ofSweep);
    [[nodiscard]] QString verdict() const {
        return m_choices ? VerdictWords::of(*m_choices, m_ruling) : QString();
    }
    [[nodiscard]] bool settled() const { return m_choices && !m_jobs.busy(); }
    [[nodiscard]] QStringList names() const { return m_choices ? m_choices->names : QStringList(); }
    [[nodiscard]] int choice() const {
        return m_choices && m_ruling.gain ? static_cast<int>(m_ruling.best.front()) : -1;
    }

signals:
    void changed();
    void notice(const QString& text);

private:
    void follow();

    WhatIf* m_whatIf = nullptr;
    bool m_ofSweep = false;
    std::optional<Choices> m_choices;
    whatif::Ruling m_ruling;
    BackgroundJobs m_jobs{this};
};

} // namespace lab
