#pragma once

#include "app/formats/lesson/faults.h"
#include "app/formats/lesson/lesson.h"

namespace lab {

/// Reads the steps of a lesson, in order. It notes the faults of each, and throws only for what is no step at
/// all.
class StepReader {
    Q_DECLARE_TR_FUNCTIONS(StepReader)

public:
    StepReader(Lesson& lesson, QStringList parts, Faults& faults)
        : m_lesson(lesson), m_faults(faults), m_parts(std::move(parts)) {}
    LessonStep read(const Field& field);

    static QStringList parts(const Field& field);

private:
    LessonStep proof(const Field& field, const Prose& text);
    void readWords(const Field& field, LessonStep& step);
    void readProofs(const Field& field, LessonStep& step);
    void readStart(const Field& field, LessonStep& step);
    void readView(const Field& field, LessonStep& step);
    void readRun(const Field& field, LessonStep& step);
    void readWorksheet(const Field& field, LessonStep& step);
    void readAnswers(const Field& field, LessonStep& step);
    void readOrder(const Field& field, LessonStep& step);
    void readExercise(const Field& field, LessonStep& step);
    void readGoal(const Field& field, LessonStep& step);
    void readFix(const Field& field, LessonStep& step);
    Leg leg(const Field& field);
    Prose prose(const Field& field) { return Prose::read(field, &m_lesson.patterns); }
    Expression expressionOf(const Field& field);
    static Timeline actions(const Field& owner, std::string_view key);
    QString newLabel(const Field& field);

    Lesson& m_lesson;
    Faults& m_faults;
    QStringList m_parts;
    QString m_stage = stageSubjects().first();
    QStringList m_labels;
};

} // namespace lab
