#pragma once

#include "app/session/session.h"
#include "app/window/themed_item.h"

#include <QImage>
#include <QTimer>

class QCustomPlot;

namespace lab {

/// The one place where QCustomPlot meets Qt Quick. The widget stays hidden and on the window's thread:
/// it draws into an image in updatePolish(), and paint() only copies that.
class LagChart : public lab::ThemedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Session* session READ session WRITE setSession NOTIFY inputChanged)
    /// In seconds. When negative, the chart shows the last two minutes.
    Q_PROPERTY(double from MEMBER m_from NOTIFY inputChanged)

public:
    explicit LagChart(QQuickItem* parent = nullptr);
    ~LagChart() override;

    [[nodiscard]] Session* session() const { return m_session; }
    void setSession(Session* session);
    void paint(QPainter* painter) override;

signals:
    void inputChanged();

protected:
    void refresh() override { polish(); }
    void updatePolish() override;

private:
    void onPublished();
    void style();
    /// Returns the highest lag in view.
    double plotGroups(Time from, Time to);
    void shadeRebalances(Time from);

    QPointer<Session> m_session;
    double m_from = -1;
    std::unique_ptr<QCustomPlot> m_plot;
    QImage m_image;
    /// The line moves a pixel in a tenth of a second, so redrawing it every frame would be waste.
    QTimer m_rest;
    bool m_stale = false;
};

} // namespace lab
