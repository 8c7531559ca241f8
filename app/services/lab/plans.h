#pragma once

#include "app/services/lab/lab.h"
#include "model/whatif/plan.h"

#include <QPointer>

namespace lab {

/// The what-if of each scenario that the sandbox has held, with its own undo and its own restart time.
class Plans : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Plans belong to a document.")

public:
    /// A run that has made way for one of its variants, and where the user was in it.
    struct Earlier {
        Branches run;
        Time time{};
    };

    using QObject::QObject;
    [[nodiscard]] Lab* source() const { return m_lab; }
    void setLab(Lab* lab);
    /// What there is to store: nothing at all for an empty plan.
    [[nodiscard]] whatif::Plan of(const Branches& run) const;
    void assign(const Branches& run, const whatif::Plan& plan);

    /// While there is one, the what-if is about that run and not about the sandbox's.
    [[nodiscard]] const std::optional<Earlier>& earlier() const { return m_earlier; }
    [[nodiscard]] const Branches& asked() const { return m_earlier ? m_earlier->run : sandboxRun(); }
    /// Sets the sandbox's run aside, and has `load` put one of its variants there.
    void visit(const std::function<void()>& load);
    void forgetEarlier();

    // These are about the run that is asked.
    [[nodiscard]] whatif::Plan current() const { return entryOf(asked()).plan; }
    void edit(const whatif::Plan& plan);
    [[nodiscard]] bool canUndo() const { return m_lab && !entryOf(asked()).undo.empty(); }
    [[nodiscard]] bool canRedo() const { return m_lab && !entryOf(asked()).redo.empty(); }
    void undo() { restore(&Entry::undo, &Entry::redo); }
    void redo() { restore(&Entry::redo, &Entry::undo); }

signals:
    void changed();
    void labChanged();
    /// Asks the owner for a visit(), once the user has agreed to what that replaces.
    void visitRequested(const std::function<void()>& load);

private:
    struct Entry {
        whatif::Plan plan{};
        std::vector<whatif::Plan> undo{};
        std::vector<whatif::Plan> redo{};
        /// The scenario of which this one is a variant.
        std::weak_ptr<const Scenario> variantOf{};
    };

    [[nodiscard]] const Branches& sandboxRun() const { return m_lab->session()->branches(); }
    [[nodiscard]] const Entry& entryOf(const Branches& run) const;
    void restore(std::vector<whatif::Plan> Entry::*from, std::vector<whatif::Plan> Entry::*to);
    void followScenario();
    void followDowntime();
    void publish();

    QPointer<Lab> m_lab;
    /// Undo can bring back an earlier scenario, so each has its own.
    std::map<std::weak_ptr<const Scenario>, Entry, std::owner_less<>> m_entries;
    std::optional<Earlier> m_earlier;
    /// The sandbox's, for a scenario that has none.
    QString m_usualDowntime;
    bool m_visiting = false;
    bool m_publishing = false;
};

} // namespace lab
