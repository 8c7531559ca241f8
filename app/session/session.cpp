#include "app/session/session.h"

#include "app/kit/app_events.h"
#include "app/words/captions.h"
#include "app/words/example_words.h"
#include "app/words/situation.h"
#include "app/words/wording.h"

namespace lab {
namespace {

/// After this much simulated time, how things stand says more than what last happened.
constexpr Time captionLife = 3s;
/// A link in an exchange is news only while that exchange goes on.
constexpr Time detailLife = 100ms;

} // namespace

Session::Session(std::unique_ptr<Run> run, QObject* parent) : QObject(parent), m_run(std::move(run)) {
    connect(&AppEvents::instance(), &AppEvents::languageChanged, this, &Session::retranslate);
}

void Session::show(std::unique_ptr<Run> run, std::shared_ptr<const Scenario> opened) {
    m_run = std::move(run);
    m_opened = std::move(opened);
    ++m_revision;
    m_focus = 0;
    m_consumer = -1;
    m_told.clear();
    selectEvent(noEvent);
    emit loaded();
}

void Session::retranslate() {
    // The view models keep their words until this changes.
    ++m_revision;
    if (!m_told.isEmpty())
        tellLatest(Weight::Detail);
    publish();
}

void Session::publish() {
    AppEvents::guard([this] { emit published(); });
}

void Session::selectEvent(qint64 id) {
    const EventId known = m_run->event(id) ? id : noEvent;
    if (std::exchange(m_selected, known) != known)
        emit selectedEventChanged();
}

void Session::tell(std::span<const Event> step) {
    m_told = Captions::marked(step, m_run->names());
    m_toldAt = step.empty() ? 0s : step.front().time;
    const auto [headline, weight] = headlineOf(step);
    m_toldUntil = m_toldAt + (weight == Weight::Key ? captionLife : detailLife);
    m_subject = headline ? subjectOf(*headline) : ConsumerId{};
}

void Session::tellLatest(Weight least) {
    const auto steps = recentSteps(*m_run, least, 1);
    tell(steps.empty() ? std::span<const Event>() : steps.front());
}

bool Session::isFresh() const {
    return !m_told.isEmpty() && m_run->now() >= m_toldAt && m_run->now() <= m_toldUntil;
}

QString Session::caption() const {
    return Names::unmarked(markedCaption());
}

QString Session::markedCaption() const {
    // Until something happens, a scenario says what to look for.
    if (m_told.isEmpty() && snapshot().actionsTaken == 0 && !description().isEmpty())
        return description().simplified();
    return isFresh() ? m_told : Situation::marked(snapshot(), focus());
}

QString Session::title() const {
    return ExampleWords::translated(qs(m_run->scenario().title).simplified());
}

QString Session::description() const {
    return ExampleWords::translated(qs(m_run->scenario().description).trimmed());
}

QString Session::clock() const {
    return Wording::clock(m_run->now());
}

GroupId Session::focus() const {
    return {std::min(m_focus, snapshot().groups.count() - 1)};
}

void Session::setFocusedGroup(int group) {
    m_focus = std::max(group, 0);
    publish();
}

int Session::selectedConsumer() const {
    if (m_consumer >= 0 && m_consumer < snapshot().consumers.count())
        return m_consumer;
    const auto& groups = snapshot().setup().groups();
    return focus().valid() && !groups[focus()].consumers.empty() ? groups[focus()].consumers.front().index
                                                                 : -1;
}

void Session::selectConsumer(int consumer) {
    m_consumer = consumer;
    publish();
}

} // namespace lab
