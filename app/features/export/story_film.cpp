#include "app/features/export/story_film.h"

#include "app/session/seconds.h"

namespace lab {
namespace {

/// 12.5 frames a second: a message crosses its lane in five.
constexpr int frameCentiseconds = 8;
constexpr double frameSeconds = frameCentiseconds / 100.0;
/// The first and the last frame rest, so that the loop has a clear start.
constexpr int restCentiseconds = 150;
constexpr std::size_t paletteSamples = 16;

} // namespace

StoryFilm::StoryFilm(Exporter& exporter, const Shot& shot)
    : m_exporter(exporter), m_session(exporter.session()), m_shot(shot) {
    rewind();
    m_frames.push_back({m_session.history().moment(), restCentiseconds});
}

void StoryFilm::rewind() {
    History& history = m_session.history();
    // To just before whatever happens at that time.
    history.seek(m_shot.from > 0s ? Moment::endOf(m_shot.from - Time(1)) : Moment{});
    history.advance({m_shot.from, history.moment().steps});
    m_session.tellLatest(Weight::Detail);
    m_next = 0;
}

/// As Playback does it at story pace.
void StoryFilm::planFrame() {
    History& history = m_session.history();
    const double rate = m_pace.rate(history.snapshot(), frameSeconds);
    if (rate == 0) {
        m_frames.back().centiseconds += frameCentiseconds;
        m_frames.back().quiet = false;
        return;
    }
    const bool slowed = m_pace.gear() == StoryPace::Gear::Slowed;
    const Time length = std::max(Time(1), fromSeconds(frameSeconds * rate));
    const Moment target = std::min(Moment::endOf(history.now() + length), m_shot.at);
    const StepFilter stored{[](std::span<const Event>) { return true; }};
    History::Halt halt{};
    while ((halt = history.advance(target, stored)) == History::Halt::Accepted) {
        if (const auto events = history.acceptedEvents(); headlineOf(events).weight == Weight::Key) {
            m_session.tell(events);
            m_pace.dwell(events, m_session.caption().size());
        }
        if (m_pace.dwelling() || !slowed)
            break;
    }
    m_frames.push_back({history.moment(), frameCentiseconds, !slowed});
    m_planned = halt == History::Halt::Arrived && target == m_shot.at;
}

void StoryFilm::thinQuietFrames() {
    m_frames.back() = {m_frames.back().moment, restCentiseconds};
    if (m_frames.size() <= mostFrames)
        return;
    const auto quiet = static_cast<std::size_t>(std::ranges::count(m_frames, true, &Frame::quiet));
    if (m_frames.size() - quiet >= mostFrames)
        throw ExportError{tr("that stretch has too much to tell for a GIF of %1 frames; choose a shorter one")
                              .arg(mostFrames)};
    const std::size_t room = mostFrames - (m_frames.size() - quiet);
    const std::size_t every = (quiet + room - 1) / room;
    std::size_t seen = 0;
    std::erase_if(m_frames, [&](const Frame& frame) { return frame.quiet && ++seen % every != 0; });
}

void StoryFilm::playTo(Moment moment) {
    History& history = m_session.history();
    while (history.advance(moment, stepsOf(Weight::Key)) == History::Halt::Accepted)
        m_session.tell(history.acceptedEvents());
}

QList<QColor> StoryFilm::themeColors() const {
    const Theme& theme = m_exporter.theme();
    return QList<QColor>{theme.background,  theme.surface,         theme.sunken,    theme.border,
                         theme.text,        theme.muted,           theme.accent,    theme.accentFill,
                         theme.rebalancing, theme.rebalancingFill, theme.danger,    theme.dangerFill,
                         theme.stable,      theme.stableFill,      theme.duplicate, theme.duplicateFill,
                         theme.stripe,      theme.captionFill} +
           theme.members;
}

std::optional<QByteArray> StoryFilm::proceed() {
    if (!m_planned) {
        planFrame();
        if (m_planned) {
            thinQuietFrames();
            m_exporter.show(m_shot, true);
            rewind();
        }
        return std::nullopt;
    }
    const Frame& frame = m_frames[m_next++];
    playTo(frame.moment);
    if (m_writer) {
        m_session.publish();
        m_writer->add(m_exporter.picture(), frame.centiseconds);
        return m_next == m_frames.size() ? std::optional(m_writer->finish()) : std::nullopt;
    }
    if ((m_frames.size() - m_next) % (m_frames.size() / paletteSamples + 1) == 0) {
        m_session.publish();
        m_palette.sample(m_exporter.picture());
    }
    if (m_next == m_frames.size()) {
        m_palette.choose(themeColors());
        m_writer = std::make_unique<GifWriter>(m_shot.size, std::move(m_palette));
        rewind();
    }
    return std::nullopt;
}

double StoryFilm::progress() const {
    const double share = static_cast<double>(m_next) / static_cast<double>(m_frames.size());
    return m_writer ? 0.1 + 0.9 * share : 0.1 * share;
}

} // namespace lab
