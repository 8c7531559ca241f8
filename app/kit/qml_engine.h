#pragma once

#include <QQmlEngine>

namespace lab {

/// What every QML engine of this program needs, the tests' too.
void prepareEngine(QQmlEngine& engine);

} // namespace lab
