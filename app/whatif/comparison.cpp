#include "app/whatif/comparison.h"

#include "app/formats/wording.h"
#include "app/session/app_events.h"
#include "app/session/seconds.h"
#include "model/whatif/script.h"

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

Comparison::Comparison(QObject* parent) : QObject(parent) {
    m_frames.setStartValue(0.0);
    m_frames.setEndValue(1.0);
    m_frames.setDuration(1000);
    m_frames.setLoopCount(-1);
    // Queued, as starting any other animation ticks this one, even in the middle of a publish().
    connect(
        &m_frames, &QVariantAnimation::valueChanged, this,
        [this] {
            if (!playing())
                return;
            const double elapsed = static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9;
            m_sinceFrame.start();
            AppEvents::guard([&] { advanceFrame(std::min(elapsed, 0.1)); });
        },
        Qt::QueuedConnection);
}

void Comparison::show(std::vector<Variant> variants, const std::string& group, Time from) {
    variants.resize(std::min<std::size_t>(variants.size(), mostVariants));
    Scorecard card;
    for (Variant& variant : variants) {
        const Setup setup = whatif::setupAt(variant.scenario, never);
        const std::string first = setup.groups().empty() ? std::string() : setup.groups().front().name;
        card.stretch.to = std::max(card.stretch.to, variant.scenario.duration);
        card.names << variant.name.simplified();
        card.runs.push_back({std::move(variant.scenario), setup.groupId(group).valid() ? group : first});
    }
    card.stretch.from = std::min(from, card.stretch.to);
    show(std::move(card));
}

void Comparison::show(Scorecard card) {
    setPlaying(false);
    m_card = std::move(card);
    m_groups.clear();
    for (const whatif::Subject& run : m_card.runs)
        m_groups.push_back(whatif::setupAt(run.scenario, never).groupId(run.group));
    m_settings.clear();
    m_lagScale = 1;
    for (int at = 0; at < count(); ++at) {
        if (at == std::ssize(m_labs)) {
            m_labs.push_back(new Lab(this));
            QQmlEngine::setObjectOwnership(m_labs.back(), QQmlEngine::CppOwnership);
            connect(m_labs.back()->session(), &Session::published, this, [this, at] { emit published(at); });
        }
        // The caption would begin with the description, which is the same for all.
        Scenario scenario = m_card.runs[at].scenario;
        scenario.title = m_card.names[at].toStdString();
        scenario.description.clear();
        m_labs[at]->session()->load(std::move(scenario));
        m_labs[at]->session()->setFocusedGroup(m_groups[at].index);
    }
    const auto fast = std::ranges::lower_bound(comparisonSpeeds, std::max(length() / secondsToWatch, 1.0));
    m_now = 0s;
    emit shown();
    emit resultsChanged();
    setSpeed(static_cast<int>(fast - comparisonSpeeds.begin()));
    goTo(0s);
    simulate();
}

void Comparison::simulate() {
    if (count() == 0)
        return m_jobs.reset();
    const auto card = std::make_shared<Scorecard>(m_card);
    const auto histories = std::make_shared<std::vector<std::unique_ptr<History>>>(count());
    std::vector<BackgroundJobs::Job> work = BackgroundJobs::scoring(card);
    for (int at = 0; at < count(); ++at)
        work.emplace_back([histories, at, scenario = m_labs[at]->session()->history().scenario(),
                           end = Moment::endOf(m_card.stretch.to)](const whatif::Proceed& proceed) {
            auto history = std::make_unique<History>(scenario);
            while (history->advance(end, {}, 4096) == History::Halt::OutOfSteps)
                if (!proceed(history->reached()))
                    return;
            (*histories)[at] = std::move(history);
        });
    m_jobs.start(std::move(work), m_card.stretch.to, [this, card, histories] { adopt(*card, *histories); });
}

void Comparison::adopt(const Scorecard& card, std::vector<std::unique_ptr<History>>& histories) {
    m_card = card;
    for (int at = 0; at < count(); ++at) {
        for (const PartitionTally& tally : histories[at]->lag().byPartition(m_groups[at]))
            tally.partitions.forEach([&](TopicPartition, PartitionTally::Lag lag) {
                m_lagScale = std::max(m_lagScale, lag.records);
            });
        m_labs[at]->session()->history() = std::move(*histories[at]);
    }
    describeSettings();
    goTo(m_now);
    emit resultsChanged();
}

void Comparison::describeSettings() {
    const std::vector<TextTable::Row> rows = ScoreWords::differences(m_card);
    m_settings.clear();
    for (int at = 1; at <= count(); ++at) {
        QStringList parts;
        for (const TextTable::Row& row : rows) {
            const QString& value = row[at].text;
            // The first variant gives every value, and the others only those that differ from its own.
            if (value.isEmpty() || (at > 1 && value == row[1].text))
                continue;
            parts << (row.front().text == "timeline"
                          ? value
                          : ScoreWords::change(
                                {row.front().text.toStdString(),
                                 value == "null" ? std::nullopt : std::optional(value.toStdString())}));
        }
        m_settings << parts.join(" · ");
    }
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
    goTo(ready() ? next : std::min<Time>(next, m_now + 1s));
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
    m_sinceFrame.start();
    if (play)
        m_frames.start();
    else
        m_frames.stop();
    emit playingChanged();
}

void Comparison::setSpeed(int speed) {
    m_speed = std::clamp(speed, 0, static_cast<int>(comparisonSpeeds.size()) - 1);
    emit playingChanged();
}

QStringList Comparison::speedNames() {
    QStringList names;
    for (const double each : comparisonSpeeds)
        names << tr("%1×").arg(each);
    return names;
}

QVariantList Comparison::scores() const {
    QVariantList rows;
    for (const whatif::Outcome outcome : ScoreWords::worthShowing(m_card.scores)) {
        QVariantList cells;
        for (const TextTable::Cell& cell :
             ready() ? ScoreWords::row(m_card, outcome) : TextTable::Row(count()))
            cells << QVariantMap{{"text", cell.text}, {"best", cell.best}};
        rows << QVariantMap{
            {"name", ScoreWords::name(outcome)}, {"meaning", ScoreWords::meaning(outcome)}, {"cells", cells}};
    }
    return rows;
}

QString Comparison::stretchText() const {
    return count() == 0 ? QString() : ScoreWords::stretch(m_card.runs.front().group, m_card.stretch);
}

QString Comparison::overrunText() const {
    return ready() ? ScoreWords::overrun(m_card) : QString();
}

QString Comparison::partingText() const {
    return ready() ? ScoreWords::parting(m_card) : QString();
}

double Comparison::partsAt() const {
    return m_card.parting ? toSeconds(m_card.parting->time) : -1;
}

double Comparison::length() const {
    return toSeconds(m_card.stretch.to);
}

double Comparison::now() const {
    return toSeconds(m_now);
}

QString Comparison::clock() const {
    return Wording::clock(m_now);
}

} // namespace lab
