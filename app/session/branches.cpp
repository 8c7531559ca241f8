#include "app/session/branches.h"

#include <algorithm>

namespace lab {
namespace {

constexpr int longestName = 80;

} // namespace

Branches::Branches(Scenario scenario) : m_scenario(std::make_shared<const Scenario>(std::move(scenario))) {
    clear();
}

void Branches::clear() {
    m_branches = {{tr("Original")}};
    m_current = 0;
}

Timeline Branches::timeline() const {
    // At equal times the scenario's come first, as they had run when the user acted.
    Timeline merged;
    std::ranges::merge(m_scenario->timeline, current().actions, std::back_inserter(merged), {},
                       &TimedAction::at, &TimedAction::at);
    return merged;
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

void Branches::remove(int index) {
    m_branches.erase(m_branches.begin() + index);
    m_current -= index < m_current ? 1 : 0;
}

int Branches::indexOf(const QString& name) const {
    const auto found = std::ranges::find(m_branches, name, &Branch::name);
    return found == m_branches.end() ? -1 : static_cast<int>(found - m_branches.begin());
}

} // namespace lab
