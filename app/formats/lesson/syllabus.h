#pragma once

#include "app/formats/lesson/glossary.h"
#include "app/formats/lesson/lesson.h"

/// Where lessons are found.
namespace lab::syllabus {

/// The files of the course that is built in, in order.
QStringList builtIn();
/// The file itself, or the lesson files of a folder, in order.
QStringList filesAt(const QString& path);
/// Whether it is meant as a lesson or a folder of them, right or wrong, rather than as a scenario.
bool isLesson(const QString& path);
/// Of the built-in course. Read once.
const std::vector<Lesson>& lessons();
const std::vector<GlossaryEntry>& glossary();

} // namespace lab::syllabus
