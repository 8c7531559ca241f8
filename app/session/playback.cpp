#include "app/session/playback.h"

#include "app/kit/app_events.h"
#include "app/session/seconds.h"
#include "app/words/wording.h"
#include "model/run/rebalance_story.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lab {
namespace {

constexpr int story = 0;
constexpr std::array speeds{0.0, 0.01, 0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0, 1000.0};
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

/// To two digits, or whole.
QString roughly(double rate) {
    return rate < 10 ? QString::number(rate, 'g', 2) : QString::number(qRound64(rate));
}

} // namespace

Playback::Playback(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session, &Session::interrupted, this, [this] {
        m_journey.reset();
        m_search = nullptr;
        m_pace.restart();
        if (std::exchange(m_passage, std::nullopt))
            emit changed();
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
    m_search = nullptr;
    syncClock();
    emit changed();
}

void Playback::setPassage(Moment end, std::optional<Time> length) {
    const Moment start = run().moment();
    m_passage = {start, end,
                 length ? toSeconds(end.time - start.time) / toSeconds(std::max<Time>(*length, 1ms)) : 0};
    emit changed();
}

void Playback::playUntil(Moment end, std::optional<Time> length) {
    setPassage(end, length);
    if (nextStop())
        setPlaying(true);
    else
        goTo(end);
}

std::optional<Moment> Playback::nextStop() const {
    const Moment now = run().moment();
    // No cursor ever stands at the very end of an instant.
    const bool ahead = m_passage && now < m_passage->end && Moment::endOf(now.time) != m_passage->end;
    return ahead ? std::optional(m_passage->end) : std::nullopt;
}

void Playback::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(speeds.size()) - 1);
    m_pace.restart();
    emit changed();
}

void Playback::changeSpeed(int by) {
    const double now = rate() > 0 ? rate() : 1;
    const auto next =
        by > 0 ? std::ranges::upper_bound(speeds, now) : std::prev(std::ranges::lower_bound(speeds, now));
    setSpeed(std::max(1, static_cast<int>(next - speeds.begin())));
}

double Playback::rate() const {
    if (m_speed != story)
        return speeds.at(m_speed);
    return nextStop() && run().moment() >= m_passage->start ? m_passage->rate : 0;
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
    if (rate() > 0) {
        const QString times = tr("%1×").arg(roughly(rate()));
        return m_behind ? tr("%1 · at its limit").arg(times) : tr("Story pace · %1").arg(times);
    }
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
    const Time now = run().now();
    // In a calm group the next commit is the next thing to learn from.
    auto next = findNext(leastStep(), searchSteps);
    if (!next)
        next = findNext(Weight::Commit, searchSteps / 10);
    const Moment goal =
        next.value_or(std::min(Moment::endOf(now + 1s), nextStop().value_or(Moment::endOf(run().end()))));
    travel(goal, !m_glides || goal.time == now ? 0 : goal.time - now < 3s ? shortGlide : longGlide);
}

std::optional<Moment> Playback::findNext(Weight least, std::int64_t budget) const {
    const Moment last = nextStop().value_or(Moment::endOf(std::min(run().now() + horizon, run().end())));
    const auto next = run().findNext(stepsOf(least), last.time, budget);
    return next && *next <= last ? next : std::nullopt;
}

void Playback::stepBack() {
    setPlaying(false);
    const Moment now = run().moment();
    Moment previous = run().findPrevious(stepsOf(leastStep()), searchSteps).value_or(Moment{});
    // Where Step would have fallen back to commits, or to seconds, so does this.
    const bool calm = !findNext(leastStep(), searchSteps);
    if (calm && leastStep() == Weight::Detail)
        previous =
            std::max(previous, run().findPrevious(stepsOf(Weight::Commit), searchSteps).value_or(Moment{}));
    if (m_passage && m_passage->start < now && now <= m_passage->end) {
        if (calm && nextStop() && !findNext(Weight::Commit, searchSteps / 10))
            previous = std::max(previous, Moment::endOf(now.time - 1s));
        previous = std::max(previous, m_passage->start);
    }
    travel(previous, 0);
}

void Playback::seek(double seconds) {
    const Time time = std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    travel(time <= 0s ? Moment{} : Moment::endOf(std::min(time, run().end())), 0);
}

void Playback::goTo(Destination destination) {
    const Moment moment = Moment::endOf(destination.time);
    if (destination.reached <= std::max(destination.time, run().reached()))
        return goTo(moment);
    setOut({.goal = Moment::endOf(destination.reached), .then = moment});
}

void Playback::visit(Moment moment, EventId event) {
    setPlaying(false);
    m_session.selectEvent(event);
    goTo(moment);
}

void Playback::showEvent(qint64 id) {
    if (const Event* event = run().event(id))
        visit(Moment::of(*event), id);
}

void Playback::nextRebalance() {
    const auto& marks = run().marks().of(Mark::Kind::Rebalance);
    if (const auto next = std::ranges::upper_bound(marks, run().moment(), {}, &Mark::moment);
        next != marks.end())
        return visit(next->moment, next->event);
    setPlaying(false);
    m_journey.reset();
    m_search = run().searchRebalance(patience);
    advanceFrame(0);
    emit changed();
}

void Playback::previousRebalance() {
    const auto& marks = run().marks().of(Mark::Kind::Rebalance);
    const auto next = std::ranges::lower_bound(marks, run().moment(), {}, &Mark::moment);
    if (next == marks.begin())
        emit nothingFound(tr("No rebalance began before this moment."));
    else
        visit(std::prev(next)->moment, std::prev(next)->event);
}

void Playback::showPhase(int group, int kind, int round) {
    setPlaying(false);
    if (const auto moment = findPhase(run(), {group}, static_cast<RebalanceStory::Phase::Kind>(kind), round))
        return goTo(*moment);
    m_session.publish();
    emit nothingFound(tr("This rebalance does not reach that phase."));
}

void Playback::continueSearch() {
    Run::Sought sought;
    while (!(sought = m_search(stepsPerLook)).over)
        if (m_work.hasExpired(millisOfWork))
            return;
    const auto found = sought.found;
    m_search = nullptr;
    if (!found) {
        emit nothingFound(m_session.intervene ? tr("No rebalance comes in the next %1, unless you cause one.")
                                                    .arg(Wording::duration(patience))
                                              : tr("No rebalance begins after this moment."));
        return;
    }
    m_journey = Journey{.goal = *found, .toRebalance = true};
    run().rewindFor(*found);
}

void Playback::travel(Moment goal, double seconds) {
    setOut({goal, run().now(), seconds});
}

void Playback::setOut(const Journey& journey) {
    m_pace.restart();
    if (std::exchange(m_search, nullptr))
        emit changed();
    m_journey = journey;
    if (journey.seconds == 0)
        run().rewindFor(journey.goal);
    advanceFrame(0);
}

void Playback::advanceFrame(double elapsedSeconds) {
    const QString paceBefore = paceText();
    const bool hadStop = nextStop().has_value();
    m_work.start();
    if (m_search)
        continueSearch();
    if (m_journey)
        continueJourney(elapsedSeconds);
    else if (m_playing && !m_search)
        play(elapsedSeconds);
    if (hadStop && !nextStop())
        setPlaying(false);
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
    if (advance({time, goal.steps - 1}, {}) != Run::Halt::Arrived || !due)
        return;
    if (const auto then = journey.then) {
        run().advance(goal);
        run().rewindFor(*then);
        journey = {*then};
        return continueJourney(0);
    }
    const bool toRebalance = journey.toRebalance;
    m_journey.reset();
    if (advance(goal, stepsOf(Weight::Traffic)) == Run::Halt::Accepted)
        m_session.tell(run().acceptedEvents());
    else
        m_session.tellLatest(Weight::Detail);
    // The goal may lie some time after its last step.
    run().advance(goal);
    if (const auto& marks = run().marks().of(Mark::Kind::Rebalance); toRebalance && !marks.empty())
        m_session.selectEvent(marks.back().event);
}

void Playback::play(double elapsed) {
    const bool even = rate() > 0;
    const double pace =
        even ? rate() : std::max(m_pace.rate(run().snapshot(), elapsed), m_narrated ? 0 : 0.05);
    if (pace == 0)
        return;
    const double micros = m_carry + elapsed * pace * 1e6;
    m_carry = micros - std::floor(micros);
    const Moment target = std::min(Moment::endOf(run().now() + Time(static_cast<std::int64_t>(micros))),
                                   nextStop().value_or(Moment::endOf(run().end())));
    if (target.time == run().end())
        setPlaying(false);
    if (even) {
        const std::size_t before = run().eventsSoFar();
        advance(target, {});
        if (run().eventsSoFar() != before)
            m_session.tellLatest(pace < 0.5 ? Weight::Detail : Weight::Key);
        return;
    }
    // Any stored event may begin an exchange, so a fast frame ends there and the next one slows down.
    const bool slowed = m_pace.gear() == StoryPace::Gear::Slowed;
    const StepFilter stored{[](std::span<const Event>) { return true; }};
    while (advance(target, stored) == Run::Halt::Accepted) {
        if (const auto events = run().acceptedEvents(); headlineOf(events).weight == Weight::Key) {
            m_session.tell(events);
            if (m_narrated)
                m_pace.dwell(events, m_session.caption().size());
        }
        if (m_pace.dwelling() || !slowed || m_work.hasExpired(millisOfWork))
            return;
    }
}

Run::Halt Playback::advance(Moment target, const StepFilter& filter) {
    Run::Halt halt{};
    do {
        halt = run().advance(target, filter, stepsPerLook);
    } while (halt == Run::Halt::OutOfSteps && !m_work.hasExpired(millisOfWork));
    m_behind = halt == Run::Halt::OutOfSteps;
    return halt;
}

void Playback::syncClock() {
    m_frames.setRunning(m_playing || m_journey || m_search);
}

} // namespace lab
