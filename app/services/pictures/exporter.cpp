#include "app/services/pictures/exporter.h"

#include "app/kit/qml_engine.h"
#include "app/services/pictures/scene_painter.h"
#include "app/session/seconds.h"
#include "app/views/sequence/sequence_diagram.h"
#include "model/run/rebalance_story.h"

#include <QPainter>

namespace lab {
namespace {

/// A picture too small for its layout is laid out larger, and scaled down.
QSize layoutSizeOf(const Shot& shot) {
    const QSize smallest = shot.view == Shot::View::Window  ? QSize(1024, 600)
                           : shot.view == Shot::View::Stage ? QSize(1024, 400)
                           : shot.view == Shot::View::Sequence || shot.view == Shot::View::Rebalance
                               ? QSize(480, 180)
                               : shot.size;
    return shot.size.expandedTo(shot.size.scaled(smallest, Qt::KeepAspectRatioByExpanding));
}

} // namespace

Exporter::Exporter() {
    prepareEngine(m_engine);
    m_component.loadUrl(QUrl("qrc:/qt/qml/RebalanceLab/ExportWindow.qml"));
    if (!m_component.isReady())
        throw std::runtime_error(m_component.errorString().toStdString());
    m_theme = &ThemedItem::themeOf(m_engine);
    m_theme->setProperty("animated", false);
}

void Exporter::load(Scenario scenario) {
    m_view.reset();
    session().load(std::move(scenario));
}

bool Exporter::approach(Moment moment, std::int64_t steps) {
    m_view.reset();
    // The views would show a future that has been simulated.
    if (session().history().frontier() > moment)
        load(session().history().scenario());
    History& history = session().history();
    return history.advance(moment, {}, steps) == History::Halt::Arrived;
}

void Exporter::show(const Shot& shot, bool withClock) {
    approach(shot.at);
    session().tellLatest(Weight::Detail);
    session().setFocusedGroup(shot.filter.group.index);
    if (shot.view == Shot::View::Sequence && !session().focus().valid())
        throw ExportError{tr("there is no group to draw")};

    if (shot.view == Shot::View::Rebalance && !RebalanceStory::at(session().run(), session().focus()))
        throw ExportError{tr("no rebalance has begun by %1").arg(Wording::clock(shot.at.time))};
    m_size = shot.size;
    const QSize size = layoutSizeOf(shot);

    m_theme->setDark(shot.dark);
    m_theme->setLarge(size.width() >= 1800);
    m_window.resize(size);
    m_window.contentItem()->setSize(size);
    m_view.reset(qobject_cast<QQuickItem*>(m_component.createWithInitialProperties(
        {{"parent", QVariant::fromValue(m_window.contentItem())},
         {"width", size.width()},
         {"height", size.height()},
         {"lab", QVariant::fromValue(&m_lab)},
         {"view", qs(name(shot.view))},
         {"chartKind", Shot::chartOf(shot.view) ? *Shot::chartOf(shot.view) : -1},
         {"withClock", withClock},
         {"subject", shot.stage},
         {"shownParts", shot.parts ? QVariant(*shot.parts) : QVariant::fromValue(nullptr)},
         {"from", toSeconds(shot.from)},
         {"to", toSeconds(shot.at.time)}})));
    if (!m_view)
        throw std::runtime_error(m_component.errorString().toStdString());
    settle();
    if (auto* diagram = m_view->property("diagram").value<SequenceDiagram*>()) {
        SequenceFilter filter = shot.filter;
        filter.group = session().focus();
        diagram->setFilter(filter);
        diagram->startAt(shot.from);
        diagram->setProperty("unfolded", shot.unfold);
        // Large type only where it costs no row.
        diagram->setProperty("roomy", size.width() >= 900);
        if (diagram->cut() > 0)
            diagram->setProperty("roomy", false);
    }
}

void Exporter::settle() {
    m_control.polishItems();
    // Delayed bindings, and then the layouts that they change.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    m_control.polishItems();
}

void Exporter::paint(QPainter& painter) {
    settle();
    painter.save();
    painter.fillRect(QRect({}, m_size), m_theme->background);
    painter.scale(m_size.width() / m_view->width(), m_size.height() / m_view->height());
    painter.setClipRect(m_view->boundingRect(), Qt::IntersectClip);
    paintScene(painter, *m_view);
    painter.restore();
}

Artwork Exporter::artwork() {
    return {m_size, session().title(), [this](QPainter& painter) { paint(painter); }};
}

} // namespace lab
