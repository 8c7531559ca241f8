#pragma once

#include "app/formats/lesson/deed.h"

#include <QJsonObject>

#include <set>

/// The file that a teacher sends out, and the one that comes back. docs/homework.md describes both.
namespace lab {

inline constexpr int homeworkVersion = 1;

class Homework {
    Q_DECLARE_TR_FUNCTIONS(Homework)

public:
    /// A teacher's own lessons travel in it. `key` tells it from another with the same tasks. Throws
    /// Diagnostic.
    static Homework of(const QString& title, const std::vector<const Lesson*>& tasks, const QString& key);
    /// Each throws Diagnostic.
    static Homework read(const QByteArray& bytes);
    static Homework read(const QJsonObject& root);
    /// Whether it is meant as one, right or wrong.
    static bool isOne(const QByteArray& bytes);

    [[nodiscard]] const QJsonObject& json() const { return m_json; }
    [[nodiscard]] QString title() const { return m_json["title"].toString(); }
    /// It changes with anything in the homework.
    [[nodiscard]] QString id() const;
    /// Each with the draw that this student begins with. Throws Diagnostic.
    [[nodiscard]] std::vector<Lesson> tasksOf(const QString& student) const;
    /// Tells one edition of a built-in lesson from another. Empty for any other lesson.
    static QString editionOf(const Lesson& task);

private:
    [[nodiscard]] static Lesson lessonOf(const QJsonObject& task);

    QJsonObject m_json;
};

struct HandIn {
    Q_DECLARE_TR_FUNCTIONS(HandIn)

public:
    struct Work {
        QString edition;
        std::set<int> done;
        std::vector<Deed> deeds;
    };

    /// Throws Diagnostic.
    static HandIn read(const QByteArray& bytes);
    static bool isOne(const QByteArray& bytes);
    [[nodiscard]] QByteArray bytes() const;

    Homework homework;
    QString name;
    /// Drawn by chance when the homework was opened. The student's numbers follow from it.
    QString student;
    QDateTime date;
    /// By the id of the task.
    std::map<QString, Work> work;
};

} // namespace lab
