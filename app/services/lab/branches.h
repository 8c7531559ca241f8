#pragma once

#include "app/formats/scenario_reader.h"

#include <QCoreApplication>

#include <memory>

namespace lab {

/// One course that a scenario has taken.
struct Branch {
    QString name;
    /// The user's own. The scenario's actions belong to every branch.
    Timeline actions{};
    /// Where it left the branch that it came from. The first one has none.
    std::optional<Time> fork{};
    /// How far it has been watched. Before this lies its past.
    Time reached{};
    /// It still has the lab's word for the first branch, which follows the language.
    bool unnamed = false;
};

/// A scenario with all that the user has done to it, as one value: undo keeps copies.
class Branches {
    Q_DECLARE_TR_FUNCTIONS(Branches)

public:
    explicit Branches(Scenario scenario);
    /// As a file holds them.
    Branches(Scenario scenario, const std::optional<Branching>& branching);

    /// As it was opened. Copies share it.
    [[nodiscard]] const std::shared_ptr<const Scenario>& scenario() const { return m_scenario; }
    [[nodiscard]] const std::vector<Branch>& all() const { return m_branches; }
    [[nodiscard]] bool has(int index) const { return index >= 0 && index < std::ssize(m_branches); }
    [[nodiscard]] int currentIndex() const { return m_current; }
    [[nodiscard]] const Branch& current() const { return m_branches[m_current]; }
    /// The scenario's actions and the current branch's, in the order in which they run.
    [[nodiscard]] Timeline timeline() const;
    [[nodiscard]] bool untouched() const { return m_branches.size() == 1 && current().actions.empty(); }

    void reach(Time time);
    /// Starts a branch that shares the current one's actions up to `time`, and makes it current.
    void fork(const QString& name, Time time);
    /// Nothing in the current branch may be later.
    void append(const TimedAction& action) { m_branches[m_current].actions.push_back(action); }
    void select(int index) { m_current = index; }
    /// Why a branch cannot have this name, or an empty text.
    [[nodiscard]] QString checkName(int index, const QString& name) const;
    void rename(int index, const QString& name);
    void retranslate();
    /// Any but the current one.
    void remove(int index);
    /// Back to the scenario alone.
    void clear();

private:
    [[nodiscard]] int indexOf(const QString& name) const;

    std::shared_ptr<const Scenario> m_scenario;
    std::vector<Branch> m_branches;
    int m_current = 0;
};

} // namespace lab
