#pragma once

#include "app/features/course/player.h"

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
    /// The actions of the step's reference solution in words, if that is the run on the stage.
    Q_INVOKABLE static QStringList solutionOf(lab::Player* player);
};

} // namespace lab
