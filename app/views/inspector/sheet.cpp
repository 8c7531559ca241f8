#include "app/views/inspector/sheet.h"

#include "app/words/captions.h"
#include "app/words/phrases.h"
#include "app/words/wording.h"
#include "model/run/causes.h"

namespace lab {

Sheet::Sheet(const Run& run, GroupId focus, const Theme& theme, const Subject& subject)
    : m_run(run), m_snapshot(run.snapshot()), m_focus(focus), m_theme(theme), m_names(run.names()) {
    std::visit([&](const auto& each) { show(each); }, subject);
}

void Sheet::add(LineFields line, Effect effect) {
    line.color = line.color.isValid() ? line.color : m_theme.text;
    lines.push_back(std::move(line));
    effects.push_back(std::move(effect));
}

void Sheet::heading(const QString& text) {
    add({LineView::Heading, text}, {});
}

void Sheet::text(const QString& text, const QColor& color) {
    add({.kind = LineView::Text, .label = text, .color = color}, {});
}

void Sheet::field(const QString& label, const QString& value, const QColor& color) {
    add({LineView::Field, label, value, {}, color}, {});
}

void Sheet::button(const QString& text, Effect effect) {
    add({LineView::Button, text}, std::move(effect));
}

void Sheet::link(const Event& event, EventId head, bool continues) {
    const Phrase phrase = Phrases(m_run).of(event);
    add({.kind = LineView::Cause,
         .label = phrase.text,
         .value = Wording::clock(event.time),
         .other = phrase.setting,
         .color = event.as<event::ActionTaken>() ? m_theme.accent : m_theme.text,
         .continues = continues,
         .current = event.step == m_snapshot.moment.steps},
        {subject::OfEvent{head}, event.id});
}

void Sheet::chain(EventId event) {
    const Chain chain = chainOf(m_run, event);
    // A crash loop goes round and round; its latest turn and its beginning say it all.
    constexpr std::size_t latest = 7;
    constexpr std::size_t earliest = 2;
    const std::size_t count = chain.links.size();
    for (std::size_t at = 0; at < count; ++at) {
        if (at == latest && count > latest + earliest + 1) {
            text(tr("… and %1 earlier causes, back to:").arg(count - latest - earliest), m_theme.muted);
            at = count - earliest;
        }
        link(*chain.links[at], event, at + 1 < count);
    }
    const Event* root = count > 0 ? chain.links.back() : nullptr;
    if (chain.cutShort || (!root && event != noEvent))
        text(tr("What came before is older than the events that are kept."), m_theme.muted);
    else if (root && root->as<event::PollTimedOut>())
        text(tr("Its batch took longer than that: up to max.poll.records records, each at its processing "
                "time."),
             m_theme.muted);
    else if (root && (root->step == 0 || root->as<event::ProcessStarted>()))
        text(tr("That is how the scenario begins."), m_theme.muted);
}

QString Sheet::ago(Time time) const {
    return time == Time::min() ? tr("not yet")
                               : tr("%1 ago").arg(Wording::duration(
                                     std::chrono::floor<std::chrono::duration<std::int64_t, std::deci>>(
                                         m_snapshot.now() - time)));
}

QString Sheet::left(Time deadline) const {
    return deadline == never ? tr("not running")
                             : tr("in %1").arg(Wording::countdown(deadline - m_snapshot.now()));
}

QString Sheet::all(const Partitions& partitions) const {
    constexpr std::size_t most = 40;
    QStringList names;
    for (const TopicPartition partition : std::views::take(partitions, most))
        names << m_names.of(partition);
    if (partitions.size() > most)
        names << QStringLiteral("+%1").arg(partitions.size() - most);
    return names.empty() ? tr("none") : names.join(u' ');
}

void Sheet::show(subject::OfEvent subject) {
    const Event& event = *m_run.event(subject.id);
    if (const auto* sent = event.as<event::MessageSent>())
        return message(*sent->message, &event);
    const std::vector<Event> step = m_run.eventsOfStep(event.step);
    title = tr("Why?");
    text(Captions::of(step, m_run.names()));
    heading(tr("Because"));
    chain(event.id);
    for (const Event& each : step) {
        if (const auto* computed = each.as<event::AssignmentComputed>())
            assignor(*computed, each.id);
        if (const auto* computed = each.as<event::TargetComputed>())
            assignor(*computed, each.id);
    }
}

} // namespace lab
