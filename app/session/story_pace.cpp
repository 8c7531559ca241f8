#include "app/session/story_pace.h"

#include "app/session/seconds.h"

namespace lab {
namespace {

constexpr double secondsToCrossALane = 0.4;
/// A wait closes in on its end at this pace, and its last stretch runs in real time.
constexpr double secondsToCloseIn = 1.0;

double readingTime(qsizetype letters) {
    return 0.8 + static_cast<double>(letters) / 50;
}

} // namespace

double StoryPace::rate(const Snapshot& snapshot, double elapsed) {
    if (m_dwell > 0) {
        m_dwell -= elapsed;
        m_gear = Gear::Slowed;
        return 0;
    }
    const auto flights = snapshot.flights;
    const auto telling =
        std::ranges::find_if(flights, [](const auto& f) { return !f.message.header.routine; });
    if (telling != flights.end()) {
        m_gear = Gear::Slowed;
        m_hurried = 0;
        // In a crowd, each member's messages cannot all get their own moment.
        const double crowd = std::max(1.0, static_cast<double>(snapshot.consumers.size()) / 6);
        return std::min(1.0, crowd * toSeconds(telling->arrivesAt - telling->message.sentAt) /
                                 secondsToCrossALane);
    }
    const auto wait = snapshot.nextWait();
    m_hurried = wait ? m_hurried + elapsed : 0;
    // It gathers speed gently, which leaves time to act during a wait.
    const double rate = wait ? std::min(1 + m_hurried * m_hurried / 2,
                                        toSeconds(wait->until - snapshot.now()) / secondsToCloseIn)
                             : 1;
    m_gear = rate > 1.5 ? Gear::Hurrying : Gear::RealTime;
    return std::max(rate, 1.0);
}

void StoryPace::dwell(std::span<const Event> step, qsizetype letters) {
    const Event& headline = *headlineOf(step).event;
    const auto* change = headline.as<event::GroupStateChanged>();
    const auto* reported = headline.as<event::Reported>();
    Told& told = m_told[{kindOf(headline), change     ? name(change->to)
                                           : reported ? name(reported->report->what)
                                                      : ""}];
    told.times = headline.time - told.at < 4s ? told.times + 1 : 1;
    told.at = headline.time;
    m_dwell = told.times == 1 ? readingTime(letters) : told.times <= 4 ? 0.6 : 0;
    m_hurried = 0;
}

void StoryPace::dwellOnAction(qsizetype letters) {
    m_dwell = readingTime(letters);
    m_hurried = 0;
}

} // namespace lab
