#pragma once

#include <QByteArray>
#include <QSize>

#include <functional>

class QPainter;

namespace lab {

/// What `paint` draws, as SVG. Qt 6.4's QSvgGenerator would drop the clipping, name no fallback for a font,
/// and pass on the characters of a user's text that XML forbids.
QByteArray writeSvg(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace lab
