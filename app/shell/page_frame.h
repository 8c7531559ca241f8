#pragma once

#include <QQuickWindow>

namespace lab {

class Document;

/// In a browser: shows the window as the whole page, and has the tab do what a window's frame would.
void fillPage(QQuickWindow& window, Document& document);

} // namespace lab
