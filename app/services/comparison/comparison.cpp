#include "app/services/comparison/comparison.h"

#include "app/kit/app_events.h"
#include "app/words/wording.h"

#include <QQmlEngine>

namespace lab {
namespace {

constexpr std::array comparisonSpeeds{0.01, 0.1, 1.0, 2.0, 5.0, 10.0, 30.0, 100.0, 1000.0};
/// The speed that it begins with plays the whole in about this long.
constexpr double secondsToWatch = 60;

bool weighs(const Event& event) {
    return headlineOf({&event, 1}).weight == Weight::Key;
}

} // namespace

Comparison::Comparison(QObject* parent) : QObject(parent) {}

void Comparison::show(std::vector<Variant> variants, const std::string& group) {
    variants.resize(std::min<std::size_t>(variants.size(), whatif::mostVariants));
    Scorecard card;
    for (Variant& variant : variants) {
        const Setup setup = setupAt(variant.scenario, never);
        const std::string first = setup.groups().empty() ? std::string() : setup.groups().front().name;
        card.names << variant.name.simplified();
        card.runs.push_back({std::move(variant.scenario), setup.groupId(group).valid() ? group : first});
    }
    show(std::move(card));
}

void Comparison::show(Scorecard card) {
    setPlaying(false);
    card.stretch = whatif::stretchOf(card.runs, card.bounds);
    card.shown.assign(card.runs.size(), 0);
    m_card = m_asked = std::move(card);
    m_drawn = m_ready = m_scored = false;
    m_worstIn.reset();
    m_groups.clear();
    for (const whatif::Subject& run : m_card.runs)
        m_groups.push_back(setupAt(run.scenario, never).groupId(run.group));
    m_settings.clear();
    m_lagScale = 1;
    for (int at = 0; at < count(); ++at) {
        if (at == std::ssize(m_labs)) {
            m_labs.push_back(new Lab(this));
            QQmlEngine::setObjectOwnership(m_labs.back(), QQmlEngine::CppOwnership);
            connect(m_labs.back()->session(), &Session::published, this, [this, at] { emit published(at); });
        }
        load(at);
    }
    m_now = 0s;
    emit shown();
    emit resultsChanged();
    fitSpeedTo(secondsToWatch);
    goTo(0s);
    simulate();
}

Scenario Comparison::captioned(const Scorecard& card, int variant) {
    // The caption would begin with the description, which is the same for all.
    Scenario scenario = card.runs[variant].at(card.shown[variant]);
    scenario.title = card.names[variant].toStdString();
    scenario.description.clear();
    return scenario;
}

void Comparison::load(int variant) {
    m_labs[variant]->session()->load(captioned(m_card, variant));
    m_labs[variant]->session()->setFocusedGroup(m_groups[variant].index);
}

Scenario Comparison::scenarioOf(int variant) const {
    Scenario scenario = m_card.runs.at(variant).at(m_card.shown.at(variant));
    scenario.duration = m_card.stretch.to;
    return scenario;
}

Lab* Comparison::labOf(int variant) const {
    return variant >= 0 && variant < count() ? m_labs[variant] : nullptr;
}

void Comparison::seek(double seconds) {
    goTo(fromSeconds(std::clamp(seconds, 0.0, length())));
}

void Comparison::goTo(Time time) {
    m_now = time;
    for (int at = 0; at < count(); ++at) {
        m_labs[at]->playback()->goTo(Moment::endOf(time));
        if (playing() && comparisonSpeeds.at(m_speed) >= 1) {
            m_labs[at]->session()->tellLatest(Weight::Key);
            emit published(at);
        }
    }
    emit moved();
}

void Comparison::step() {
    setPlaying(false);
    Time next = m_card.stretch.to;
    for (int at = 0; at < count(); ++at) {
        const auto& events = m_labs[at]->session()->history().events();
        const auto found =
            std::find_if(std::ranges::upper_bound(events, m_now, {}, &Event::time), events.end(), weighs);
        next = found == events.end() ? next : std::min(next, found->time);
    }
    goTo(drawn() ? next : std::min<Time>(next, m_now + 1s));
}

void Comparison::stepBack() {
    setPlaying(false);
    Time previous{};
    for (int at = 0; at < count(); ++at) {
        const auto& events = m_labs[at]->session()->history().events();
        const auto found =
            std::find_if(std::reverse_iterator(std::ranges::lower_bound(events, m_now, {}, &Event::time)),
                         events.rend(), weighs);
        previous = found == events.rend() ? previous : std::max(previous, found->time);
    }
    goTo(previous);
}

void Comparison::advanceFrame(double elapsedSeconds) {
    if (!playing())
        return;
    goTo(std::min(m_now + fromSeconds(elapsedSeconds * comparisonSpeeds.at(m_speed)), m_card.stretch.to));
    if (m_now == m_card.stretch.to)
        setPlaying(false);
}

void Comparison::setPlaying(bool play) {
    if (play == playing() || count() == 0)
        return;
    if (play && m_now == m_card.stretch.to)
        goTo(0s);
    m_frames.setRunning(play);
    emit playingChanged();
}

void Comparison::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(comparisonSpeeds.size()) - 1);
    emit playingChanged();
}

void Comparison::fitSpeedTo(double wallSeconds) {
    setSpeed(
        static_cast<int>(std::ranges::lower_bound(comparisonSpeeds, std::max(length() / wallSeconds, 1.0)) -
                         comparisonSpeeds.begin()));
}

QStringList Comparison::speedNames() {
    QStringList names;
    for (const double each : comparisonSpeeds)
        names << tr("%1×").arg(each);
    return names;
}

QString Comparison::clock() const {
    return Wording::clock(m_now);
}

} // namespace lab
