#include "app/services/lab/lab_session.h"

#include "app/words/action_words.h"
#include "app/words/wording.h"

namespace lab {
namespace {

constexpr std::size_t mostUndo = 100;

} // namespace

LabSession::LabSession(QObject* parent) : Session(std::make_unique<History>(Scenario{}), parent) {
    intervene = [this](const Action& action) { return act({action}); };
}

void LabSession::loadBranches(Branches branches) {
    // Undo must not skip this run for an older one.
    if (hasUserActions() || !m_undo.empty())
        remember();
    m_redo.clear();
    emit interrupted();
    m_branches = std::move(branches);
    begin();
    publish();
}

void LabSession::startOver() {
    emit interrupted();
    m_branches.reach(history().reached());
    begin();
    publish();
}

void LabSession::retranslate() {
    m_branches.retranslate();
    Session::retranslate();
}

void LabSession::begin() {
    Scenario scenario = *m_branches.scenario();
    scenario.timeline = m_branches.timeline();
    show(std::make_unique<History>(std::move(scenario)), m_branches.scenario());
}

Verdict LabSession::act(const std::vector<Action>& actions) {
    if (actions.empty())
        return std::nullopt;
    if (history().scenario().timeline.size() + actions.size() > limits::timelineEntries)
        return Problem{Problem::Kind::OverLimit, "timeline", {}, std::to_string(limits::timelineEntries)};
    // A trial on a copy, from the end of this instant, which is where a file's actions run too.
    const Time now = history().now();
    World trial = world();
    Timeline timeline = history().scenario().timeline;
    EventSink sink;
    trial.runUntil(now, timeline, sink);
    timeline.resize(trial.actionsTaken());
    for (const Action& action : actions) {
        if (auto problem = trial.check(action))
            return problem;
        timeline.push_back({now, action});
        trial.runUntil(now, timeline, sink);
    }

    emit interrupted();
    remember();
    history().advance(Moment::endOf(now));
    const QString left = m_branches.current().name;
    const bool inThePast = now < m_branches.current().reached;
    if (inThePast)
        m_branches.fork(tr("%1 at %2", "an action, a time")
                            .arg(ActionWords::of(actions.front()).label,
                                 Wording::countdown(std::chrono::floor<std::chrono::seconds>(now))),
                        now);
    for (const Action& action : actions)
        m_branches.append({now, action});
    applyTimeline();

    // Of several actions, the first that does more than change a setting makes the caption.
    std::vector<Event> caused;
    while (history().advance(Moment::endOf(now), stepsOf(Weight::Detail)) == History::Halt::Accepted)
        if (caused.empty() || headlineOf(caused).event->as<event::ActionTaken>())
            caused.assign(history().acceptedEvents().begin(), history().acceptedEvents().end());
    tell(caused);
    const auto restarts = std::ranges::count_if(
        actions, [](const Action& a) { return std::holds_alternative<action::Process>(a); });
    if (restarts > 1)
        m_told = tr("%1 The others do the same.").arg(m_told);
    emit acted();
    if (inThePast)
        emit branched(left);
    publish();
    return std::nullopt;
}

std::vector<std::string> LabSession::scriptedConsumers() const {
    std::vector<std::string> names;
    for (const TimedAction& entry : m_branches.scenario()->timeline)
        if (const auto* add = std::get_if<action::Add>(&entry.action))
            names.push_back(add->consumer);
    return names;
}

void LabSession::reset() {
    emit interrupted();
    remember();
    m_branches.clear();
    begin();
    publish();
}

LabSession::State LabSession::state() {
    m_branches.reach(history().reached());
    return {m_branches, history().now()};
}

void LabSession::remember() {
    if (m_undo.size() == mostUndo)
        m_undo.erase(m_undo.begin());
    m_undo.push_back(state());
    m_redo.clear();
}

std::optional<Playback::Destination> LabSession::restore(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty())
        return std::nullopt;
    emit interrupted();
    to.push_back(state());
    const Time time = from.back().time;
    m_branches = std::move(from.back().branches);
    from.pop_back();
    m_branches.retranslate();
    if (m_branches.scenario() != to.back().branches.scenario())
        begin();
    applyTimeline();
    return Playback::Destination{time, m_branches.current().reached};
}

std::optional<Playback::Destination> LabSession::switchBranch(int index) {
    if (!m_branches.has(index) || index == m_branches.currentIndex())
        return std::nullopt;
    emit interrupted();
    const Time now = history().now();
    m_branches.reach(history().reached());
    m_branches.select(index);
    applyTimeline();
    return Playback::Destination{now, m_branches.current().reached};
}

QString LabSession::renameBranch(int index, const QString& name) {
    if (!m_branches.has(index))
        return tr("There is no such branch.");
    QString problem = m_branches.checkName(index, name);
    if (!problem.isEmpty() || name.simplified() == m_branches.all()[index].name)
        return problem;
    remember();
    m_branches.rename(index, name);
    ++m_revision;
    publish();
    return {};
}

bool LabSession::removeBranch(int index) {
    if (!m_branches.has(index) || index == m_branches.currentIndex())
        return false;
    remember();
    m_branches.remove(index);
    ++m_revision;
    publish();
    return true;
}

void LabSession::applyTimeline() {
    ++m_revision;
    history().setTimeline(m_branches.timeline());
    // Another event will get the id of one that was forgotten.
    selectEvent(selectedEvent());
}

} // namespace lab
