#include "app/session/session.h"

#include "app/formats/wording.h"
#include "app/session/captions.h"
#include "app/session/situation.h"
#include "model/base/limits.h"

namespace lab {
namespace {

/// After this much simulated time, how things stand says more than what last happened.
constexpr Time captionLife = 3s;
constexpr std::size_t mostUndo = 100;

} // namespace

Session::Session(QObject* parent) : QObject(parent), m_history(std::make_unique<History>(Scenario{})) {}

void Session::load(Scenario scenario) {
    if (hasUserActions())
        remember();
    m_edits.clear();
    for (const TimedAction& entry : scenario.timeline)
        m_edits.push_back({entry});
    emit interrupted();
    begin(std::make_shared<const Scenario>(std::move(scenario)));
    publish();
}

void Session::begin(std::shared_ptr<const Scenario> scenario) {
    m_scenario = std::move(scenario);
    m_history = std::make_unique<History>(*m_scenario);
    ++m_revision;
    m_focus = 0;
    m_told.clear();
    emit loaded();
}

bool Session::hasUserActions() const {
    return std::ranges::any_of(m_edits, &Edit::byUser);
}

void Session::publish() {
    emit published();
}

Verdict Session::act(const std::vector<Action>& actions) {
    if (actions.empty())
        return std::nullopt;
    if (m_edits.size() + actions.size() > limits::timelineEntries)
        return Problem{Problem::Kind::OverLimit, "timeline", {}, std::to_string(limits::timelineEntries)};
    // A trial on a copy, from the end of this instant, which is where a file's actions run too.
    const Time now = world().now();
    World trial = world();
    Timeline timeline = m_history->scenario().timeline;
    EventSink sink;
    trial.runUntil(now, timeline, sink);
    timeline.resize(trial.actionsTaken());
    const std::size_t place = timeline.size();
    for (const Action& action : actions) {
        if (auto problem = trial.check(action))
            return problem;
        timeline.push_back({now, action});
        trial.runUntil(now, timeline, sink);
    }

    emit interrupted();
    remember();
    m_history->advance(Moment::endOf(now));
    const auto later = m_edits.begin() + static_cast<std::ptrdiff_t>(place);
    const auto dropped = std::remove_if(later, m_edits.end(), [](const Edit& edit) { return edit.byUser; });
    const auto droppedCount = static_cast<int>(m_edits.end() - dropped);
    m_edits.erase(dropped, m_edits.end());
    for (std::size_t at = place; at < timeline.size(); ++at)
        m_edits.insert(m_edits.begin() + static_cast<std::ptrdiff_t>(at), {timeline[at], true});
    applyEdits();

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
    if (droppedCount > 0)
        emit futureReplaced(droppedCount);
    publish();
    return std::nullopt;
}

std::vector<std::string> Session::scriptedConsumers() const {
    std::vector<std::string> names;
    for (const Edit& edit : m_edits)
        if (const auto* add = std::get_if<action::Add>(&edit.entry.action); add && !edit.byUser)
            names.push_back(add->consumer);
    return names;
}

void Session::reset() {
    emit interrupted();
    remember();
    std::erase_if(m_edits, [](const Edit& edit) { return edit.byUser; });
    m_history->seek({});
    applyEdits();
    m_told.clear();
    publish();
}

std::optional<Time> Session::undo() {
    if (m_undo.empty())
        return std::nullopt;
    emit interrupted();
    Snapshot last = std::move(m_undo.back());
    m_undo.pop_back();
    if (last.scenario != m_scenario)
        begin(last.scenario);
    m_edits = std::move(last.edits);
    applyEdits();
    return last.time;
}

void Session::remember() {
    if (m_undo.size() == mostUndo)
        m_undo.erase(m_undo.begin());
    m_undo.push_back({m_scenario, m_edits, world().now()});
}

void Session::applyEdits() {
    Timeline timeline;
    timeline.reserve(m_edits.size());
    for (const Edit& edit : m_edits)
        timeline.push_back(edit.entry);
    ++m_revision;
    m_history->setTimeline(std::move(timeline));
}

void Session::tell(std::span<const Event> step) {
    m_told = Captions::of(step, world());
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
    return qs(m_history->scenario().title).simplified();
}

QString Session::description() const {
    return qs(m_history->scenario().description).trimmed();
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
