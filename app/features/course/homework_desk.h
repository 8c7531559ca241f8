#pragma once

#include "app/features/course/course_views.h"
#include "app/features/course/progress.h"
#include "app/formats/lesson/homework.h"

namespace lab {

/// Where a teacher sets homework, and where a student takes it and hands it in.
class HomeworkDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk belongs to a Course.")
    /// What a teacher can choose from, since offer().
    LAB_LIST(choices);

public:
    using Lessons = std::function<std::vector<const Lesson*>()>;

    HomeworkDesk(Progress& progress, Lessons lessons, QObject* parent)
        : QObject(parent), m_progress(progress), m_lessons(std::move(lessons)) {}

    Q_INVOKABLE void offer();
    /// Each returns why not, or an empty text. Without a path, the teacher is asked for one.
    Q_INVOKABLE QString save(const QString& title, const QStringList& ids, const QString& path);
    Q_INVOKABLE QString copyLink(const QString& title, const QStringList& ids, const QString& site);

    /// From the progress.
    void load();
    /// The text of a homework file. One that is there already stays as it is.
    Q_INVOKABLE bool take(const QString& text);
    Q_INVOKABLE void remove(int index);
    /// As save().
    Q_INVOKABLE QString handIn(int index, const QString& name, const QString& path);
    Q_INVOKABLE QString lastName() const { return m_progress.name(); }

    /// Of every homework, each under the id that its progress has.
    [[nodiscard]] const std::vector<Lesson>& tasks() const { return m_tasks; }
    [[nodiscard]] int indexOf(const Lesson& task) const;
    [[nodiscard]] QString titleOf(int index) const { return m_taken.at(index).homework["title"].toString(); }
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

signals:
    void assigned();
    void refused(const QString& cause);
    void notice(const QString& text);

private:
    /// Throws Diagnostic.
    [[nodiscard]] Homework compose(const QString& title, const QStringList& ids) const;
    QString write(const QString& path, const QString& name, bool isHandIn, const QByteArray& bytes);

    Progress& m_progress;
    Lessons m_lessons;
    /// So that the file and the link of one dialog are the same homework.
    QString m_key;
    std::vector<Assignment> m_taken;
    std::vector<Lesson> m_tasks;
    QStringList m_faults;
};

} // namespace lab
