#pragma once

#include "app/services/lab/branches.h"
#include "app/session/playback.h"
#include "model/sim/world/history.h"

namespace lab {

/// A session on the simulator, in which the user can act, branch and undo.
class LabSession : public lab::Session {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a Lab.")
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY published)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY published)

public:
    explicit LabSession(QObject* parent = nullptr);

    void load(Scenario scenario) { loadBranches(Branches(std::move(scenario))); }
    void loadBranches(Branches branches);
    /// Back to time 0 with a fresh history, and with all that the user has done.
    void startOver();
    History& history() { return static_cast<History&>(run()); }
    [[nodiscard]] const History& history() const { return static_cast<const History&>(run()); }
    [[nodiscard]] const World& world() const { return history().world(); }

    /// Takes these actions now, all or none. Returns why not. In the past, they start a new branch.
    Verdict act(const std::vector<Action>& actions);
    /// The names that the scenario's own timeline adds, now or later.
    [[nodiscard]] std::vector<std::string> scriptedConsumers() const;
    /// Back to time 0, without the user's actions and branches.
    void reset();
    /// Takes back the last action, reset, load, or change to the list of branches.
    std::optional<Playback::Destination> undo() { return restore(m_undo, m_redo); }
    std::optional<Playback::Destination> redo() { return restore(m_redo, m_undo); }
    [[nodiscard]] bool hasUserActions() const { return !m_branches.untouched(); }
    [[nodiscard]] bool canUndo() const { return !m_undo.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_redo.empty(); }

    [[nodiscard]] const Branches& branches() const { return m_branches; }
    /// The clock stays where it is, so that the same moment can be compared.
    std::optional<Playback::Destination> switchBranch(int index);
    /// Returns why not, or an empty text.
    QString renameBranch(int index, const QString& name);
    /// Any but the current one.
    bool removeBranch(int index);

signals:
    /// Acting in the past has started a branch, and kept the one of this name.
    void branched(const QString& kept);

private:
    struct State {
        Branches branches;
        Time time{};
    };
    State state();
    void remember();
    std::optional<Playback::Destination> restore(std::vector<State>& from, std::vector<State>& to);
    void begin();
    void applyTimeline();
    void retranslate() override;

    Branches m_branches{Scenario{}};
    std::vector<State> m_undo;
    std::vector<State> m_redo;
};

} // namespace lab
