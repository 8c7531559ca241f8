#pragma once

#include "app/features/course/marking.h"
#include "app/kit/view_list.h"
#include "app/services/lab/lab.h"

#include <QTimer>

namespace lab {

LAB_VIEW(StudentView, StudentFields,
    LAB_SHOWN(QString, name);
    LAB_SHOWN(QString, detail);
    LAB_SHOWN(int, total);
    /// One of each for every task. A mark is -1 where it was not begun.
    LAB_SHOWN(QVariantList, marks);
    LAB_SHOWN(QVariantList, notes);
    LAB_SHOWN(QVariantList, hasRun);
);

LAB_VIEW(WrongAnswerView, WrongAnswerFields,
    LAB_SHOWN(QString, task);
    LAB_SHOWN(QString, question);
    LAB_SHOWN(QString, answer);
    LAB_SHOWN(QString, count);
    LAB_SHOWN(qreal, share);
);

struct GradebookFields {
    bool shown = false;
    bool busy = false;
    QString title;
    QString summary;
    QString remarks;
    QStringList tasks;

    bool operator==(const GradebookFields&) const = default;
};

/// A class's marks, for the window.
class Gradebook : public QObject, public GradebookFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The gradebook belongs to a Course.")
    Q_PROPERTY(bool shown MEMBER shown NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER busy NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary NOTIFY changed)
    Q_PROPERTY(QString remarks MEMBER remarks NOTIFY changed)
    Q_PROPERTY(QStringList tasks MEMBER tasks NOTIFY changed)
    LAB_LIST(students);
    LAB_LIST(wrongAnswers);

public:
    explicit Gradebook(QObject* parent = nullptr);

    /// Files and folders.
    Q_INVOKABLE void open(const QStringList& paths);
    Q_INVOKABLE void browse();
    Q_INVOKABLE void close();
    Q_INVOKABLE bool exportTable(const QString& path);
    Q_INVOKABLE void browseForExport();
    /// Puts that student's fix into the sandbox.
    Q_INVOKABLE void showRun(int student, int task, lab::Lab* sandbox);

signals:
    void changed();
    void notice(const QString& text);

private:
    [[nodiscard]] static QString noteOn(const Marking::TaskMark& mark, const Lesson& task);
    void refresh();

    std::optional<Marking> m_marking;
    QString m_failure;
    /// Marks one student at each turn of the event loop.
    QTimer m_worker;
};

} // namespace lab
