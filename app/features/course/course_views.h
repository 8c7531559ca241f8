#pragma once

#include "app/kit/view_list.h"

#include <QStringList>

/// The rows of the course's lists. Their texts are a lesson's own markup, for ProseText to show.
namespace lab {

struct AnswerFields {
    QString text{};
    /// Empty until it is to be shown.
    QString why{};
    bool picked = false;
    /// Neither, until the run has told.
    bool right = false;
    bool wrong = false;
    bool operator==(const AnswerFields&) const = default;
};

class AnswerView : public lab::ViewBase, public AnswerFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(QString why MEMBER why NOTIFY changed)
    Q_PROPERTY(bool picked MEMBER picked NOTIFY changed)
    Q_PROPERTY(bool right MEMBER right NOTIFY changed)
    Q_PROPERTY(bool wrong MEMBER wrong NOTIFY changed)
};

struct NeedFields {
    QString text{};
    QString figure{};
    bool met = false;
    bool missed = false;
    bool operator==(const NeedFields&) const = default;
};

class NeedView : public lab::ViewBase, public NeedFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(QString figure MEMBER figure NOTIFY changed)
    Q_PROPERTY(bool met MEMBER met NOTIFY changed)
    Q_PROPERTY(bool missed MEMBER missed NOTIFY changed)
};

struct LeverFields {
    QString label{};
    /// Its label is the name of a setting.
    bool isKey = false;
    QString help{};
    QString value{};
    QString range{};
    QStringList choices{};
    int choice = 0;
    bool moved = false;
    bool operator==(const LeverFields&) const = default;
};

class LeverView : public lab::ViewBase, public LeverFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(bool isKey MEMBER isKey NOTIFY changed)
    Q_PROPERTY(QString help MEMBER help NOTIFY changed)
    Q_PROPERTY(QString value MEMBER value NOTIFY changed)
    Q_PROPERTY(QString range MEMBER range NOTIFY changed)
    Q_PROPERTY(QStringList choices MEMBER choices NOTIFY changed)
    Q_PROPERTY(int choice MEMBER choice NOTIFY changed)
    Q_PROPERTY(bool moved MEMBER moved NOTIFY changed)
};

struct LessonFields {
    QString lessonId{};
    QString number{};
    QString title{};
    QString summary{};
    QString status{};
    /// How much of it has been gone through.
    qreal share = 0;
    bool done = false;
    bool operator==(const LessonFields&) const = default;
};

class LessonView : public lab::ViewBase, public LessonFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString lessonId MEMBER lessonId NOTIFY changed)
    Q_PROPERTY(QString number MEMBER number NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary NOTIFY changed)
    Q_PROPERTY(QString status MEMBER status NOTIFY changed)
    Q_PROPERTY(qreal share MEMBER share NOTIFY changed)
    Q_PROPERTY(bool done MEMBER done NOTIFY changed)
};

struct UnitFields {
    QString title{};
    QString detail{};
    /// Its stretch of the lessons.
    int first = 0;
    int count = 0;
    bool operator==(const UnitFields&) const = default;
};

class UnitView : public lab::ViewBase, public UnitFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString detail MEMBER detail NOTIFY changed)
    Q_PROPERTY(int first MEMBER first NOTIFY changed)
    Q_PROPERTY(int count MEMBER count NOTIFY changed)
};

struct TermFields {
    QString term{};
    /// The term in English, where that differs.
    QString other{};
    QString meaning{};
    QString lessonId{};
    QString lessonTitle{};
    bool operator==(const TermFields&) const = default;
};

class TermView : public lab::ViewBase, public TermFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The course makes these.")
    Q_PROPERTY(QString term MEMBER term NOTIFY changed)
    Q_PROPERTY(QString other MEMBER other NOTIFY changed)
    Q_PROPERTY(QString meaning MEMBER meaning NOTIFY changed)
    Q_PROPERTY(QString lessonId MEMBER lessonId NOTIFY changed)
    Q_PROPERTY(QString lessonTitle MEMBER lessonTitle NOTIFY changed)
};

} // namespace lab
