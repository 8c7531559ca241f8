#include "app/session/session.h"

#include "app/kit/app_events.h"
#include "app/services/lab/examples.h"
#include "app/words/action_words.h"
#include "app/words/captions.h"
#include "app/words/situation.h"
#include "app/words/wording.h"
#include "model/core/base/limits.h"

namespace lab {
namespace {

/// After this much simulated time, how things stand says more than what last happened.
constexpr Time captionLife = 3s;
constexpr std::size_t mostUndo = 100;

} // namespace

Session::Session(QObject* parent) : QObject(parent), m_history(std::make_unique<History>(Scenario{})) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Session::retranslate);
}

void Session::loadBranches(Branches branches) {
    // Undo must not skip this run for an older one.
    if (hasUserActions() || !m_undo.empty())
        remember();
    m_redo.clear();
    emit interrupted();
    m_branches = std::move(branches);
    begin();
    publish();
}

void Session::startOver() {
    emit interrupted();
    m_branches.reach(m_history->reached());
    begin();
    publish();
}

void Session::retranslate() {
    m_branches.retranslate();
    // The view models keep their words until this changes.
    ++m_revision;
    if (!m_told.isEmpty())
        tellLatest(Weight::Detail);
    publish();
}

void Session::begin() {
    Scenario scenario = *m_branches.scenario();
    scenario.timeline = m_branches.timeline();
    m_history = std::make_unique<History>(std::move(scenario));
    ++m_revision;
    m_focus = 0;
    m_told.clear();
    selectEvent(noEvent);
    emit loaded();
}

void Session::publish() {
    AppEvents::guard([this] { emit published(); });
}

Verdict Session::act(const std::vector<Action>& actions) {
    if (actions.empty())
        return std::nullopt;
    if (m_history->scenario().timeline.size() + actions.size() > limits::timelineEntries)
        return Problem{Problem::Kind::OverLimit, "timeline", {}, std::to_string(limits::timelineEntries)};
    // A trial on a copy, from the end of this instant, which is where a file's actions run too.
    const Time now = world().now();
    World trial = world();
    Timeline timeline = m_history->scenario().timeline;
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
    m_history->advance(Moment::endOf(now));
    const QString left = m_branches.current().name;
    const bool inThePast = now < m_branches.current().reached;
    if (inThePast)
        m_branches.fork(tr("%1 at %2", "an action, a time")
                            .arg(ActionWords::of(actions.front(), world().setup()),
                                 Wording::countdown(std::chrono::floor<std::chrono::seconds>(now))),
                        now);
    for (const Action& action : actions)
        m_branches.append({now, action});
    applyTimeline();

    // Of several actions, the first that does more than change a setting makes the caption.
    std::vector<Event> caused;
    while (m_history->advance(Moment::endOf(now), stepsOf(Weight::Detail)) == History::Halt::Accepted)
        if (caused.empty() || headlineOf(caused).event->as<event::ActionTaken>())
            caused.assign(m_history->acceptedEvents().begin(), m_history->acceptedEvents().end());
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

std::vector<std::string> Session::scriptedConsumers() const {
    std::vector<std::string> names;
    for (const TimedAction& entry : m_branches.scenario()->timeline)
        if (const auto* add = std::get_if<action::Add>(&entry.action))
            names.push_back(add->consumer);
    return names;
}

void Session::reset() {
    emit interrupted();
    remember();
    m_branches.clear();
    begin();
    publish();
}

Session::Snapshot Session::snapshot() {
    m_branches.reach(m_history->reached());
    return {m_branches, world().now()};
}

void Session::remember() {
    if (m_undo.size() == mostUndo)
        m_undo.erase(m_undo.begin());
    m_undo.push_back(snapshot());
    m_redo.clear();
}

std::optional<Session::Destination> Session::restore(std::vector<Snapshot>& from, std::vector<Snapshot>& to) {
    if (from.empty())
        return std::nullopt;
    emit interrupted();
    to.push_back(snapshot());
    const Time time = from.back().time;
    m_branches = std::move(from.back().branches);
    from.pop_back();
    m_branches.retranslate();
    if (m_branches.scenario() != to.back().branches.scenario())
        begin();
    applyTimeline();
    return Destination{time, m_branches.current().reached};
}

std::optional<Session::Destination> Session::switchBranch(int index) {
    if (!m_branches.has(index) || index == m_branches.currentIndex())
        return std::nullopt;
    emit interrupted();
    const Time now = world().now();
    m_branches.reach(m_history->reached());
    m_branches.select(index);
    applyTimeline();
    return Destination{now, m_branches.current().reached};
}

QString Session::renameBranch(int index, const QString& name) {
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

bool Session::removeBranch(int index) {
    if (!m_branches.has(index) || index == m_branches.currentIndex())
        return false;
    remember();
    m_branches.remove(index);
    ++m_revision;
    publish();
    return true;
}

void Session::applyTimeline() {
    ++m_revision;
    m_history->setTimeline(m_branches.timeline());
    // Another event will get the id of one that was forgotten.
    selectEvent(m_selected);
}

void Session::selectEvent(qint64 id) {
    const EventId known = m_history->event(id) ? id : noEvent;
    if (std::exchange(m_selected, known) != known)
        emit selectedEventChanged();
}

void Session::tell(std::span<const Event> step) {
    m_told = Captions::of(step, world().setup());
    m_toldAt = step.empty() ? 0s : step.front().time;
    const Event* headline = headlineOf(step).event;
    m_subject = headline ? subjectOf(*headline) : ConsumerId{};
}

void Session::tellLatest(Weight least) {
    const auto steps = recentSteps(*m_history, least, 1);
    tell(steps.empty() ? std::span<const Event>() : steps.front());
}

bool Session::isFresh() const {
    return !m_told.isEmpty() && world().now() >= m_toldAt && world().now() - m_toldAt <= captionLife;
}

QString Session::caption() const {
    // Until something happens, a scenario says what to look for.
    if (m_told.isEmpty() && world().actionsTaken() == 0 && !description().isEmpty())
        return description().simplified();
    return isFresh() ? m_told : Situation::of(world(), focus());
}

QString Session::title() const {
    return Examples::translated(qs(m_history->scenario().title).simplified());
}

QString Session::description() const {
    return Examples::translated(qs(m_history->scenario().description).trimmed());
}

QString Session::clock() const {
    return Wording::clock(world().now());
}

GroupId Session::focus() const {
    return {std::min(m_focus, world().groups().count() - 1)};
}

void Session::setFocusedGroup(int group) {
    m_focus = std::max(group, 0);
    publish();
}

} // namespace lab
