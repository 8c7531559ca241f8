#include "app/session/playback.h"

#include "app/formats/wording.h"
#include "app/session/app_events.h"
#include "model/base/limits.h"

#include <array>
#include <cmath>

namespace lab {
namespace {

constexpr int story = 0;
constexpr std::array speeds{0.0, 0.01, 0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0, 1000.0};
constexpr int realTime = 4;
/// Seconds that a step takes to play out.
constexpr double shortGlide = 0.4;
constexpr double longGlide = 0.9;

/// The simulation's share of a frame, and how many steps it takes between looks at the clock.
constexpr qint64 millisOfWork = 8;
constexpr std::int64_t stepsPerLook = 2'000;
/// How far Step looks for something to teach before it settles for less.
constexpr Time horizon = 31min;
constexpr std::int64_t searchSteps = 400'000;
/// How long after the last action a rebalance is still looked for.
constexpr Time patience = 30min;

} // namespace

Playback::Playback(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    // An animation ticks with the window's frames, and costs nothing once stopped.
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setDuration(1000);
    m_frames.setLoopCount(-1);
    // Queued, as starting any other animation ticks this one, even in the middle of a publish().
    connect(
        &m_frames, &QVariantAnimation::valueChanged, this,
        [this] {
            if (m_frames.state() != QAbstractAnimation::Running)
                return;
            const double elapsed = static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9;
            m_sinceFrame.start();
            AppEvents::guard([&] { advanceFrame(std::min(elapsed, 0.1)); });
        },
        Qt::QueuedConnection);
    connect(&session, &Session::interrupted, this, [this] {
        m_journey.reset();
        m_search.reset();
        m_stop.reset();
        m_pace.restart();
    });
    connect(&session, &Session::acted, this, [this] {
        if (m_narrated)
            m_pace.dwellOnAction(m_session.caption().size());
    });
}

void Playback::setPlaying(bool playing) {
    if (std::exchange(m_playing, playing) == playing)
        return;
    m_pace.restart();
    m_search.reset();
    syncClock();
    emit changed();
}

void Playback::playUntil(Moment stop) {
    m_stop = stop;
    setPlaying(true);
}

void Playback::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(speeds.size()) - 1);
    m_pace.restart();
    emit changed();
}

void Playback::changeSpeed(int by) {
    setSpeed(std::max(1, (m_speed == story ? realTime : m_speed) + by));
}

QStringList Playback::speedNames() {
    QStringList names{tr("Story pace")};
    for (const double each : std::span(speeds).subspan(1))
        names << tr("%1×").arg(each);
    return names;
}

QString Playback::paceText() const {
    if (m_search)
        return tr("Searching…");
    if (m_journey && m_behind)
        return tr("Simulating…");
    if (m_speed != story)
        return m_playing && m_behind ? tr("%1 · at its limit").arg(speedNames()[m_speed])
                                     : speedNames()[m_speed];
    if (!m_playing)
        return tr("Story pace");
    switch (m_pace.gear()) {
    case StoryPace::Gear::Slowed:
        return tr("Story pace · slowed");
    case StoryPace::Gear::Hurrying:
        return tr("Story pace · hurrying");
    case StoryPace::Gear::RealTime:
        break;
    }
    return tr("Story pace · real time");
}

void Playback::setStepDetail(int detail) {
    m_stepDetail = std::clamp(detail, 0, 2);
    m_session.showsRoutine = m_stepDetail > 0;
    emit changed();
    m_session.publish();
}

QStringList Playback::stepNames() {
    return {tr("Step: rebalances"), tr("Step: commits too"), tr("Step: every message")};
}

Weight Playback::leastStep() const {
    return std::array{Weight::Detail, Weight::Commit, Weight::Traffic}.at(
        static_cast<std::size_t>(m_stepDetail));
}

void Playback::step() {
    setPlaying(false);
    if (m_journey) {
        // Cutting a long glide short must not skip the caption that was waited for.
        const bool awaited = m_journey->seconds > shortGlide;
        advanceFrame(m_journey->seconds);
        if (awaited || m_journey)
            return;
    }
    const History& history = m_session.history();
    const Time now = history.world().now();
    const Time until = std::min(now + horizon, limits::duration);
    // In a calm group the next commit is the next thing to learn from.
    auto next = history.findNext(stepsOf(leastStep()), until, searchSteps);
    if (!next)
        next = history.findNext(stepsOf(Weight::Commit), until, searchSteps / 10);
    const Moment goal = next.value_or(Moment::endOf(std::min<Time>(now + 1s, limits::duration)));
    travel(goal, !m_glides || goal.time == now ? 0 : goal.time - now < 3s ? shortGlide : longGlide);
}

void Playback::stepBack() {
    setPlaying(false);
    const History& history = m_session.history();
    auto previous = history.findPrevious(stepsOf(leastStep()), searchSteps);
    // Where Step would have fallen back to commits, so does this.
    const bool calm = !history.findNext(stepsOf(leastStep()), history.world().now() + horizon, searchSteps);
    if (calm && leastStep() == Weight::Detail)
        previous = std::max(previous, history.findPrevious(stepsOf(Weight::Commit), searchSteps));
    travel(previous.value_or(Moment{}), 0);
}

void Playback::seek(double seconds) {
    const Time time = std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    travel(time <= 0s ? Moment{} : Moment::endOf(std::min(time, limits::duration)), 0);
}

void Playback::goTo(Session::Destination destination) {
    const Moment moment = Moment::endOf(destination.time);
    if (destination.reached <= std::max(destination.time, m_session.history().reached()))
        return goTo(moment);
    setOut({.goal = Moment::endOf(destination.reached), .then = moment});
}

void Playback::visit(Moment moment, EventId event) {
    setPlaying(false);
    m_session.selectEvent(event);
    goTo(moment);
}

void Playback::showEvent(qint64 id) {
    if (const Event* event = m_session.history().event(id))
        visit(Moment::of(*event), id);
}

void Playback::nextRebalance() {
    const History& history = m_session.history();
    const auto& marks = history.marks().of(Mark::Kind::Rebalance);
    if (const auto next = std::ranges::upper_bound(marks, history.moment(), {}, &Mark::moment);
        next != marks.end())
        return visit(next->moment, next->event);
    setPlaying(false);
    m_journey.reset();
    m_search.emplace(history, patience);
    advanceFrame(0);
    emit changed();
}

void Playback::previousRebalance() {
    const History& history = m_session.history();
    const auto& marks = history.marks().of(Mark::Kind::Rebalance);
    const auto next = std::ranges::lower_bound(marks, history.moment(), {}, &Mark::moment);
    if (next == marks.begin())
        emit nothingFound(tr("No rebalance began before this moment."));
    else
        visit(std::prev(next)->moment, std::prev(next)->event);
}

void Playback::continueSearch() {
    while (!m_search->proceed(m_session.history(), stepsPerLook))
        if (m_work.hasExpired(millisOfWork))
            return;
    const auto found = m_search->found();
    m_search.reset();
    if (!found) {
        emit nothingFound(
            tr("No rebalance comes in the next %1, unless you cause one.").arg(Wording::duration(patience)));
        return;
    }
    m_journey = Journey{.goal = *found, .toRebalance = true};
    m_session.history().rewindFor(*found);
}

void Playback::travel(Moment goal, double seconds) {
    setOut({goal, m_session.world().now(), seconds});
}

void Playback::setOut(const Journey& journey) {
    m_pace.restart();
    if (std::exchange(m_search, std::nullopt))
        emit changed();
    m_journey = journey;
    if (journey.seconds == 0)
        m_session.history().rewindFor(journey.goal);
    advanceFrame(0);
}

void Playback::advanceFrame(double elapsedSeconds) {
    const QString paceBefore = paceText();
    m_work.start();
    if (m_search)
        continueSearch();
    if (m_journey)
        continueJourney(elapsedSeconds);
    else if (m_playing && !m_search)
        play(elapsedSeconds);
    if (m_stop && m_session.history().moment() >= *m_stop) {
        m_stop.reset();
        setPlaying(false);
    }
    syncClock();
    m_session.publish();
    if (paceText() != paceBefore)
        emit changed();
}

void Playback::continueJourney(double elapsed) {
    Journey& journey = *m_journey;
    journey.spent += elapsed;
    const Moment goal = journey.goal;
    const bool due = journey.spent >= journey.seconds;
    const double share = due ? 1 : journey.spent / journey.seconds;
    const Time time =
        due ? goal.time : journey.from + std::chrono::duration_cast<Time>((goal.time - journey.from) * share);
    // All but the last step go unwatched; that one is taken with its routine events, for the caption.
    if (advance({time, goal.steps - 1}, {}) != History::Halt::Arrived || !due)
        return;
    if (const auto then = journey.then) {
        m_session.history().advance(goal);
        m_session.history().rewindFor(*then);
        journey = {*then};
        return continueJourney(0);
    }
    const bool toRebalance = journey.toRebalance;
    m_journey.reset();
    if (advance(goal, stepsOf(Weight::Traffic)) == History::Halt::Accepted)
        m_session.tell(m_session.history().acceptedEvents());
    else
        m_session.tellLatest(Weight::Detail);
    // The goal may lie some time after its last step.
    m_session.history().advance(goal);
    if (const auto& marks = m_session.history().marks().of(Mark::Kind::Rebalance);
        toRebalance && !marks.empty())
        m_session.selectEvent(marks.back().event);
}

void Playback::play(double elapsed) {
    History& history = m_session.history();
    const double rate = m_speed == story
                            ? std::max(m_pace.rate(history.world(), elapsed), m_narrated ? 0 : 0.05)
                            : speeds.at(m_speed);
    if (rate == 0)
        return;
    const double micros = m_carry + elapsed * rate * 1e6;
    m_carry = micros - std::floor(micros);
    const Moment target =
        std::min(Moment::endOf(history.world().now() + Time(static_cast<std::int64_t>(micros))),
                 m_stop.value_or(Moment::endOf(limits::duration)));
    if (target.time == limits::duration)
        setPlaying(false);
    if (m_speed != story) {
        const std::size_t before = history.eventsSoFar();
        advance(target, {});
        if (history.eventsSoFar() != before)
            m_session.tellLatest(rate < 0.5 ? Weight::Detail : Weight::Key);
        return;
    }
    // Any stored event may begin an exchange, so a fast frame ends there and the next one slows down.
    const bool slowed = m_pace.gear() == StoryPace::Gear::Slowed;
    const StepFilter stored{[](std::span<const Event>) { return true; }};
    while (advance(target, stored) == History::Halt::Accepted) {
        if (const auto events = history.acceptedEvents(); headlineOf(events).weight == Weight::Key) {
            m_session.tell(events);
            if (m_narrated)
                m_pace.dwell(events, m_session.caption().size());
        }
        if (m_pace.dwelling() || !slowed || m_work.hasExpired(millisOfWork))
            return;
    }
}

History::Halt Playback::advance(Moment target, const StepFilter& filter) {
    History::Halt halt{};
    do {
        halt = m_session.history().advance(target, filter, stepsPerLook);
    } while (halt == History::Halt::OutOfSteps && !m_work.hasExpired(millisOfWork));
    m_behind = halt == History::Halt::OutOfSteps;
    return halt;
}

void Playback::syncClock() {
    const bool needed = m_playing || m_journey || m_search;
    if (needed == (m_frames.state() == QAbstractAnimation::Running))
        return;
    m_sinceFrame.start();
    if (needed)
        m_frames.start();
    else
        m_frames.stop();
}

} // namespace lab
