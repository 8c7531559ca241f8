#include "app/services/lab/branches.h"

#include <algorithm>

namespace lab {
namespace {

constexpr int longestName = 80;

} // namespace

Branches::Branches(Scenario scenario) : m_scenario(std::make_shared<const Scenario>(std::move(scenario))) {
    clear();
}

Branches::Branches(Scenario scenario, const std::optional<Branching>& branching) {
    if (branching)
        scenario.timeline = branching->shared;
    m_scenario = std::make_shared<const Scenario>(std::move(scenario));
    if (!branching) {
        clear();
        return;
    }
    for (const SavedBranch& saved : branching->branches) {
        const Time last = saved.actions.empty() ? 0s : saved.actions.back().at;
        const QString name = QString::fromStdString(saved.name);
        m_branches.push_back({name, saved.actions, saved.fork, std::max(last, saved.fork.value_or(0s)),
                              m_branches.empty() && name == tr("Original")});
    }
    m_current = branching->current;
}

void Branches::clear() {
    m_branches = {{.name = tr("Original"), .unnamed = true}};
    m_current = 0;
}

Timeline Branches::timeline() const {
    return mergedTimeline(m_scenario->timeline, current().actions);
}

void Branches::reach(Time time) {
    m_branches[m_current].reached = std::max(current().reached, time);
}

void Branches::fork(const QString& name, Time time) {
    Branch branch{name, current().actions, time, time};
    std::erase_if(branch.actions, [&](const TimedAction& action) { return action.at > time; });
    for (int number = 2; indexOf(branch.name) >= 0; ++number)
        branch.name = QStringLiteral("%1 (%2)").arg(name, QString::number(number));
    m_current = static_cast<int>(m_branches.size());
    m_branches.push_back(std::move(branch));
}

QString Branches::checkName(int index, const QString& name) const {
    const QString plain = name.simplified();
    if (plain.isEmpty())
        return tr("A branch needs a name.");
    if (const int owner = indexOf(plain); owner >= 0)
        return owner == index ? QString() : tr("Another branch has this name.");
    return plain.size() > longestName ? tr("A name has at most %1 characters.").arg(longestName) : QString();
}

void Branches::rename(int index, const QString& name) {
    m_branches[index].name = name.simplified();
    m_branches[index].unnamed = false;
}

void Branches::retranslate() {
    for (Branch& branch : m_branches)
        if (branch.unnamed && indexOf(tr("Original")) < 0)
            branch.name = tr("Original");
}

void Branches::remove(int index) {
    m_branches.erase(m_branches.begin() + index);
    m_current -= index < m_current ? 1 : 0;
}

int Branches::indexOf(const QString& name) const {
    const auto found = std::ranges::find(m_branches, name, &Branch::name);
    return found == m_branches.end() ? -1 : static_cast<int>(found - m_branches.begin());
}

} // namespace lab
