#pragma once

#include "app/formats/lesson/lesson.h"

namespace lab {

/// A lesson whose form is right, or else the first error. Only playing it shows whether it is true.
struct LessonReading {
    std::optional<Lesson> lesson;
    Diagnostic error;
};

LessonReading readLesson(const QByteArray& bytes);
LessonReading readLessonFile(const QString& path);

} // namespace lab
