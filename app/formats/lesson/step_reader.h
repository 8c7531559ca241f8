#pragma once

#include "app/formats/lesson/lesson.h"

namespace lab {

/// Reads the steps of a lesson, in order. Every reading throws a Diagnostic.
class StepReader {
    Q_DECLARE_TR_FUNCTIONS(StepReader)

public:
    StepReader(const Lesson& lesson, QStringList parts) : m_lesson(lesson), m_parts(std::move(parts)) {}
    LessonStep read(const Field& field);

    static QString oneOf(const Field& field, const QStringList& choices);
    static QStringList parts(const Field& field);

private:
    void readStart(const Field& field, LessonStep& step);
    void readView(const Field& field, LessonStep& step);
    static void readRun(const Field& field, LessonStep& step);
    static void readWorksheet(const Field& field, LessonStep& step);
    static void readAnswers(const Field& field, LessonStep& step);
    static void readGoal(const Field& field, LessonStep& step);
    void readFix(const Field& field, LessonStep& step) const;
    static Leg leg(const Field& field);
    static Timeline actions(const Field& owner, std::string_view key);
    QString newLabel(const Field& field);

    const Lesson& m_lesson;
    QStringList m_parts;
    QStringList m_labels;
};

} // namespace lab
