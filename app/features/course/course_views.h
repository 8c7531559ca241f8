#pragma once

#include "app/kit/view_list.h"

#include <QStringList>

/// The rows of the course's lists. Their texts are a lesson's own markup, for ProseText to show.
namespace lab {

LAB_VIEW(AnswerView, AnswerFields,
    LAB_SHOWN(QString, text);
    /// Empty until it is to be shown.
    LAB_SHOWN(QString, why);
    LAB_SHOWN(bool, picked);
    /// Neither, until the run has told.
    LAB_SHOWN(bool, right);
    LAB_SHOWN(bool, wrong);
);

LAB_VIEW(ItemView, ItemFields,
    LAB_SHOWN(QString, text);
    /// As Exercise counts them. The simulation's is -1 until it has run.
    LAB_SHOWN(int, move);
    LAB_SHOWN(int, key);
    /// The learner made a move, and the simulation another.
    LAB_SHOWN(bool, wrong);
);

LAB_VIEW(NeedView, NeedFields,
    LAB_SHOWN(QString, text);
    LAB_SHOWN(QString, figure);
    LAB_SHOWN(bool, met);
    LAB_SHOWN(bool, missed);
);

LAB_VIEW(LeverView, LeverFields,
    LAB_SHOWN(QString, label);
    /// Its label is the name of a setting.
    LAB_SHOWN(bool, isKey);
    LAB_SHOWN(QString, help);
    LAB_SHOWN(QString, value);
    LAB_SHOWN(QString, range);
    LAB_SHOWN(QStringList, choices);
    LAB_SHOWN(int, choice);
    LAB_SHOWN(bool, moved);
);

LAB_VIEW(LessonView, LessonFields,
    LAB_SHOWN(QString, lessonId);
    LAB_SHOWN(QString, number);
    LAB_SHOWN(QString, title);
    LAB_SHOWN(QString, summary);
    LAB_SHOWN(QString, status);
    /// Lesson, quiz or challenge, as in a file.
    LAB_SHOWN(QString, kind);
    LAB_SHOWN(QString, levelText);
    /// The lessons that it builds on and that are still to do, by their numbers.
    LAB_SHOWN(QString, after);
    /// All of these in sentences.
    LAB_SHOWN(QString, tip);
    /// How much of it has been gone through.
    LAB_SHOWN(qreal, share);
    LAB_SHOWN(bool, done);
    LAB_SHOWN(bool, next);
);

LAB_VIEW(UnitView, UnitFields,
    LAB_SHOWN(QString, title);
    LAB_SHOWN(QString, detail);
    /// Its stretch of the lessons.
    LAB_SHOWN(int, first);
    LAB_SHOWN(int, count);
    /// The index of the homework that it is, or -1.
    LAB_SHOWN(int, homework, -1);
);

/// A lesson that a teacher can set.
LAB_VIEW(TaskView, TaskFields,
    LAB_SHOWN(QString, lessonId);
    LAB_SHOWN(QString, title);
    /// Only on the first of its unit.
    LAB_SHOWN(QString, unit);
    LAB_SHOWN(int, minutes);
);

LAB_VIEW(TermView, TermFields,
    LAB_SHOWN(QString, term);
    /// The term in English, where that differs.
    LAB_SHOWN(QString, other);
    LAB_SHOWN(QString, meaning);
    LAB_SHOWN(QString, lessonId);
    LAB_SHOWN(QString, lessonTitle);
);

} // namespace lab
