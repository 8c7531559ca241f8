#pragma once

class QPainter;
class QQuickItem;

namespace lab {

/// Paints an item and all in it, as Qt Quick would, but on any device: so text stays text in SVG and PDF, and
/// any scale is sharp. It knows what qml/ is made of: flat rectangles, plain text and painted items.
void paintScene(QPainter& painter, QQuickItem& item);

} // namespace lab
