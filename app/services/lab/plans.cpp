#include "app/services/lab/plans.h"

#include "app/formats/scenario_writer.h"
#include "model/core/base/text.h"

#include <QScopedValueRollback>

namespace lab {
namespace {

constexpr std::size_t mostPlansToUndo = 100;

} // namespace

void Plans::setLab(Lab* lab) {
    if (m_lab) {
        m_lab->session()->disconnect(this);
        m_lab->sandbox()->disconnect(this);
    }
    m_lab = lab;
    m_earlier.reset();
    if (lab) {
        m_usualDowntime = lab->sandbox()->downtime();
        connect(lab->session(), &Session::loaded, this, &Plans::followScenario);
        connect(lab->sandbox(), &Sandbox::downtimeChanged, this, &Plans::followDowntime);
    }
    emit labChanged();
}

const Plans::Entry& Plans::entryOf(const Branches& run) const {
    static const Entry none;
    const auto found = m_entries.find(run.scenario());
    return found == m_entries.end() ? none : found->second;
}

whatif::Plan Plans::of(const Branches& run) const {
    const whatif::Plan& plan = entryOf(run).plan;
    return plan.empty() ? whatif::Plan() : plan;
}

void Plans::assign(const Branches& run, const whatif::Plan& plan) {
    m_entries[run.scenario()] = {plan};
    publish();
}

void Plans::visit(const std::function<void()>& load) {
    if (!m_earlier) {
        m_earlier = {sandboxRun(), m_lab->session()->world().now()};
        m_earlier->run.reach(m_lab->session()->history().reached());
    }
    const QScopedValueRollback visiting(m_visiting, true);
    load();
}

void Plans::forgetEarlier() {
    m_earlier.reset();
    publish();
}

void Plans::edit(const whatif::Plan& plan) {
    Entry& entry = m_entries[asked().scenario()];
    if (entry.plan == plan)
        return;
    if (entry.undo.size() == mostPlansToUndo)
        entry.undo.erase(entry.undo.begin());
    entry.undo.push_back(std::exchange(entry.plan, plan));
    entry.redo.clear();
    publish();
}

void Plans::restore(std::vector<whatif::Plan> Entry::*from, std::vector<whatif::Plan> Entry::*to) {
    Entry& entry = m_entries[asked().scenario()];
    if ((entry.*from).empty())
        return;
    (entry.*to).push_back(std::exchange(entry.plan, (entry.*from).back()));
    (entry.*from).pop_back();
    publish();
}

void Plans::followScenario() {
    std::erase_if(m_entries, [](const auto& entry) { return entry.first.expired(); });
    if (m_visiting)
        m_entries[sandboxRun().scenario()] = {.plan = {.downtime = current().downtime},
                                              .variantOf = asked().scenario()};
    else if (m_earlier && entryOf(sandboxRun()).variantOf.lock() != m_earlier->run.scenario())
        m_earlier.reset();
    publish();
}

void Plans::followDowntime() {
    if (m_publishing)
        return;
    m_entries[sandboxRun().scenario()].plan.downtime =
        text::duration(m_lab->sandbox()->downtime().toStdString());
    emit changed();
}

void Plans::publish() {
    // The sandbox's restarts and the advice go by the same figure as the trials.
    const QScopedValueRollback publishing(m_publishing, true);
    const auto downtime = entryOf(sandboxRun()).plan.downtime;
    m_lab->sandbox()->setDowntime(downtime ? writtenLength(*downtime) : m_usualDowntime);
    emit changed();
}

} // namespace lab
