#pragma once

#include "app/views/charts/chart_lines.h"
#include "app/views/charts/time_item.h"

#include <QImage>

class QCPPainter;
class QCustomPlot;

namespace lab {

/// The one place where QCustomPlot meets Qt Quick. The widget stays hidden and on the window's thread:
/// it draws into an image in updatePolish(), and paint() only copies that.
class TimeChart : public lab::TimeItem {
    Q_OBJECT
    QML_ELEMENT
    /// A Kind.
    Q_PROPERTY(int kind MEMBER m_kind NOTIFY inputChanged)
    Q_PROPERTY(QStringList kindNames READ kindNames NOTIFY retranslated)

public:
    enum Kind { GroupLag, PartitionLag, Backlog, Throughput, RecordDelay };
    Q_ENUM(Kind)

    explicit TimeChart(QQuickItem* parent = nullptr);
    ~TimeChart() override;

    [[nodiscard]] static QString nameOf(Kind kind);
    [[nodiscard]] static QStringList kindNames();
    [[nodiscard]] QString describe(qreal x, qreal y) const override;
    void paint(QPainter* painter) override;
    /// The same picture in lines and text, for an export. Only on the window's thread.
    void paintAsVector(QPainter& painter);

signals:
    void retranslated();

protected:
    void follow() override;
    void updatePolish() override;

private:
    [[nodiscard]] std::vector<ChartLine> linesNow() const;
    [[nodiscard]] bool drawable() const;
    void draw(QCPPainter& painter, bool forPixels);
    void style();
    /// In seconds. Narrower teeth would merge into a block that hides the other lines.
    [[nodiscard]] double narrowestTooth() const;
    void plotLines(bool forPixels);
    void shadeRebalances();
    void paintLegend(QPainter& painter) const;

    int m_kind = GroupLag;
    std::unique_ptr<QCustomPlot> m_plot;
    std::vector<ChartLine> m_lines;
    QImage m_image;
};

} // namespace lab
