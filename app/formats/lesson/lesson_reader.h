#pragma once

#include "app/formats/lesson/faults.h"
#include "app/formats/lesson/lesson.h"

#include <functional>

namespace lab {

/// A lesson whose form is right, or else its errors. Only playing it shows whether it is true.
struct LessonReading {
    std::optional<Lesson> lesson;
    std::vector<Diagnostic> errors;
};

/// Gives the bytes of a picture by the name that a lesson has for it, or none.
using PictureSource = std::function<QByteArray(const QString& name)>;

LessonReading readLesson(const QByteArray& bytes, const PictureSource& pictures = {});
/// For one that was put together from other files.
LessonReading readLesson(const YamlNode& root, const PictureSource& pictures = {});
/// Its pictures are in its own folder, or below that.
LessonReading readLessonFile(const QString& path);

} // namespace lab
