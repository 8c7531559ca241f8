#include "app/whatif/what_if_export.h"

#include "app/formats/wording.h"
#include "app/whatif/comparison_painter.h"
#include "app/whatif/sweep_painter.h"
#include "app/whatif/variant_mark.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QQmlEngine>
#include <QSaveFile>

#include <numeric>

namespace lab {
namespace {

constexpr int pictureMargin = 28;
constexpr int pictureRow = 26;
constexpr qreal pictureRatio = 2;

QFont pictureFont(const Theme& theme, int size, QFont::Weight weight) {
    QFont font = theme.font(theme.sans, weight);
    font.setPixelSize(size);
    return font;
}

std::vector<int> pictureColumns(const TextTable& table, const Theme& theme) {
    const QFontMetrics metrics(pictureFont(theme, 14, QFont::Bold));
    std::vector<int> widths(table.rows.front().size());
    for (const TextTable::Row& row : table.rows)
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::clamp(metrics.horizontalAdvance(row[at].text) + 48, widths[at], 420);
    return widths;
}

/// With `marked`, the columns are variants.
void paintPictureTable(QPainter& painter, const TextTable& table, const QRect& area, bool marked,
                       const Theme& theme) {
    const std::vector<int> widths = pictureColumns(table, theme);
    const int spare =
        (area.width() - std::accumulate(widths.begin(), widths.end(), 0)) / static_cast<int>(widths.size());
    for (int row = 0; row < std::ssize(table.rows); ++row) {
        QRect box(area.left(), area.top() + row * pictureRow, 0, pictureRow);
        painter.fillRect(area.left(), box.bottom(), area.width(), 1, row == 0 ? theme.outline : theme.border);
        for (int column = 0; column < std::ssize(widths); ++column) {
            const TextTable::Cell& cell = table.rows[row][column];
            box.setWidth(widths[column] + spare);
            QRect words = box.adjusted(8, 0, -4, 0);
            if (cell.best)
                painter.fillRect(box.adjusted(0, 1, -8, -2), theme.stableFill);
            if (marked && row == 0 && column > 0) {
                VariantMark::draw(painter, QRectF(words.left(), words.top() + 4, 18, 18), column - 1, theme);
                words.setLeft(words.left() + 24);
            }
            painter.setFont(pictureFont(theme, 14, row == 0 || cell.best ? QFont::Bold : QFont::Normal));
            painter.setPen(cell.best ? theme.stable : theme.text);
            painter.drawText(words, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(cell.best ? cell.text + " *" : cell.text,
                                                              Qt::ElideMiddle, words.width()));
            box.translate(box.width(), 0);
        }
    }
}

} // namespace

bool WhatIfExport::ready() const {
    return m_sweep ? m_sweep->ready() : m_comparison && m_comparison->ready();
}

TextTable WhatIfExport::table() const {
    TextTable whole = m_sweep ? m_sweep->table() : ScoreWords::table(m_comparison->card());
    const Scenario& first =
        m_sweep ? m_sweep->result().scenarios.front() : m_comparison->card().runs.front().scenario;
    if (const QString actions = ScoreWords::actions(first); !actions.isEmpty())
        whole.notes.prepend(actions);
    return whole;
}

void WhatIfExport::copyTable() {
    if (!ready())
        return;
    const TextTable whole = table();
    auto* data = new QMimeData;
    data->setText(whole.plain());
    data->setHtml(whole.html());
    QGuiApplication::clipboard()->setMimeData(data);
    emit notice(tr("The table is on the clipboard."));
}

void WhatIfExport::browse() {
    auto* dialog = new QFileDialog(nullptr, tr("Save as picture"), {}, tr("PNG pictures (*.png)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("png");
    dialog->selectFile(m_sweep ? "sweep.png" : "comparison.png");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    connect(dialog, &QFileDialog::fileSelected, this, &WhatIfExport::savePicture);
    dialog->show();
}

bool WhatIfExport::savePicture(const QString& path) {
    if (!ready())
        return false;
    // The picture is the same at any size of window.
    Theme theme;
    theme.setDark(ThemedItem::themeOf(*qmlEngine(this)).dark());
    QSaveFile file(path);
    const bool saved =
        file.open(QIODevice::WriteOnly) && picture(theme).save(&file, "PNG") && file.flush() && file.commit();
    const QString name = QFileInfo(path).fileName();
    emit notice(saved ? tr("The picture is saved as %1.").arg(name)
                      : tr("%1 could not be saved: %2").arg(name, file.errorString()));
    return saved;
}

QImage WhatIfExport::picture(const Theme& theme) const {
    const TextTable whole = table();
    const std::vector<int> columns = pictureColumns(whole, theme);
    const int width = std::max(1040, std::accumulate(columns.begin(), columns.end(), 0));
    const QRect chart(pictureMargin, pictureMargin + 62, width,
                      m_sweep ? 320 : 240 + 80 * m_comparison->count());
    const QRect grid(pictureMargin, chart.bottom() + 18, width,
                     static_cast<int>(whole.rows.size()) * pictureRow);
    const QRect notes(pictureMargin, grid.bottom() + 12, width, static_cast<int>(whole.notes.size()) * 20);
    QImage image(QSize(width + 2 * pictureMargin, notes.bottom() + pictureMargin) * pictureRatio,
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(pictureRatio);
    image.fill(theme.surface);

    QPainter painter(&image);
    const auto write = [&](int top, const QString& text, int size, QFont::Weight weight,
                           const QColor& color) {
        painter.setFont(pictureFont(theme, size, weight));
        painter.setPen(color);
        painter.drawText(QRect(pictureMargin, top, width, size + 8), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, width));
    };
    const QString title =
        m_sweep ? m_sweep->finding() : qs(m_comparison->card().runs.front().scenario.title).simplified();
    write(pictureMargin - 4, title.isEmpty() ? tr("What if…") : title, 21, QFont::Bold, theme.text);
    write(pictureMargin + 26, tr("%1 · simulated by Rebalance Lab").arg(whole.title), 14, QFont::Normal,
          theme.muted);
    painter.drawImage(chart.topLeft(),
                      m_sweep ? SweepPainter(*m_sweep, theme, chart.size()).draw(pictureRatio)
                              : ComparisonPainter(*m_comparison, theme, chart.size()).draw(pictureRatio));
    paintPictureTable(painter, whole, grid, !m_sweep, theme);
    for (int line = 0; line < whole.notes.size(); ++line)
        write(notes.top() + 20 * line, whole.notes[line], 13, QFont::Normal, theme.muted);
    painter.end();
    return image;
}

} // namespace lab
