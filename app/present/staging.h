#pragma once

#include "app/course/player.h"

#include <QQuickItem>

namespace lab {

/// What the presenter has to know of a stage and of a lesson.
class Staging : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    /// The least height at which every row of the stage keeps its words.
    Q_INVOKABLE static int heightNeeded(lab::Session* session);
    /// Whether the run is the step's reference solution.
    Q_INVOKABLE static bool demonstrates(lab::Player* player) {
        return player && player->take() && player->state().demonstrating;
    }
    /// The actions of that solution, in words.
    Q_INVOKABLE static QStringList solutionOf(lab::Player* player);
};

} // namespace lab
