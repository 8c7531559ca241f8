#pragma once

#include "app/features/course/course_views.h"
#include "app/features/course/gradebook.h"
#include "app/features/course/homework_desk.h"
#include "app/features/course/lesson_page.h"

namespace lab {

struct CourseFields {
    /// Nothing has been begun.
    bool fresh = true;
    QString summary;
    qreal share = 0;
    /// The lesson to go on with. Its id is empty when all are done.
    QString nextId;
    QString nextTitle;
    QString nextDetail;
    bool resumes = false;
    bool hasOwnLessons = false;
    /// Of the lesson that has just been finished, if any. The points are a lesson's markup.
    QString recapTitle;
    QString recapPoints;
    QString recapResult;
    bool recapsIncident = false;
    /// About the missed questions that are due, if any.
    QString reviewText;
    /// How the learner stands with the incidents of On call.
    QString onCallDetail;
    /// Of the lesson that is open.
    QString lessonId;
    /// About the progress file.
    QString trouble;
    /// Why lessons could not be opened, each as file:line: cause.
    QString error;
    /// What `check` finds in the teacher's lesson that is open.
    QString checkFaults;

    bool operator==(const CourseFields&) const = default;
};

/// The course map: the built-in lessons, a teacher's own, and the learner's progress through them.
class Course : public QObject, public CourseFields {
    Q_OBJECT
    QML_ELEMENT
    /// Nothing is read before the course is wanted.
    Q_PROPERTY(bool active READ active WRITE setActive NOTIFY changed)
    /// Without one, progress lasts as long as the window.
    Q_PROPERTY(QString progressFile READ progressFile WRITE setProgressFile NOTIFY changed)
    Q_PROPERTY(QString progressFolder READ progressFolder NOTIFY changed)
    Q_PROPERTY(QString usualProgressFile READ usualProgressFile CONSTANT)
    Q_PROPERTY(lab::Player* player READ player CONSTANT)
    Q_PROPERTY(lab::LessonPage* page READ page CONSTANT)
    Q_PROPERTY(lab::ViewList* units READ units CONSTANT)
    Q_PROPERTY(lab::HomeworkDesk* homework READ homework CONSTANT)
    Q_PROPERTY(lab::Gradebook* gradebook READ gradebook CONSTANT)
    /// The map has only the lessons of about an hour.
    Q_PROPERTY(bool shortRoute READ shortRoute WRITE setShortRoute NOTIFY routeChanged)
    Q_PROPERTY(QString recapTitle MEMBER recapTitle NOTIFY changed)
    Q_PROPERTY(QString recapPoints MEMBER recapPoints NOTIFY changed)
    Q_PROPERTY(QString recapResult MEMBER recapResult NOTIFY changed)
    Q_PROPERTY(QString reviewText MEMBER reviewText NOTIFY changed)
    Q_PROPERTY(QString onCallDetail MEMBER onCallDetail NOTIFY changed)
    Q_PROPERTY(QString checkFaults MEMBER checkFaults NOTIFY changed)
    Q_PROPERTY(bool recapsIncident MEMBER recapsIncident NOTIFY changed)
    Q_PROPERTY(bool fresh MEMBER fresh NOTIFY changed)
    Q_PROPERTY(bool resumes MEMBER resumes NOTIFY changed)
    Q_PROPERTY(bool hasOwnLessons MEMBER hasOwnLessons NOTIFY changed)
    Q_PROPERTY(qreal share MEMBER share NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER summary NOTIFY changed)
    Q_PROPERTY(QString lessonId MEMBER lessonId NOTIFY changed)
    Q_PROPERTY(QString nextId MEMBER nextId NOTIFY changed)
    Q_PROPERTY(QString nextTitle MEMBER nextTitle NOTIFY changed)
    Q_PROPERTY(QString nextDetail MEMBER nextDetail NOTIFY changed)
    Q_PROPERTY(QString trouble MEMBER trouble NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error NOTIFY changed)

public:
    explicit Course(QObject* parent = nullptr);
    [[nodiscard]] bool active() const { return m_active; }
    void setActive(bool active);
    [[nodiscard]] QString progressFile() const { return m_progressFile; }
    [[nodiscard]] QString progressFolder() const { return m_progressFile.section(u'/', 0, -2); }
    void setProgressFile(const QString& path);
    static QString usualProgressFile() { return Progress::usualPath(); }
    Player* player() { return &m_player; }
    LessonPage* page() { return &m_page; }
    ViewList* units() { return &m_units; }
    HomeworkDesk* homework() { return &m_homework; }
    Gradebook* gradebook() { return &m_gradebook; }
    [[nodiscard]] bool shortRoute() const { return m_progress.shortRoute(); }
    void setShortRoute(bool on);
    [[nodiscard]] const Lesson* lessonCalled(const QString& id) const;
    Q_INVOKABLE lab::LessonView* lessonAt(int index) const;

    /// Where it was left, or from the beginning if it was gone through.
    Q_INVOKABLE void open(const QString& id);
    Q_INVOKABLE void showMap();
    /// Asks the missed questions that are due, one after another.
    Q_INVOKABLE void review();
    /// Adds a lesson file, and opens it, a folder of them, or a homework. Returns whether all could be read.
    Q_INVOKABLE bool add(const QString& path);
    /// Adds a lesson file to the map, and says nothing of its faults.
    Q_INVOKABLE void include(const QString& path);
    Q_INVOKABLE void browse(bool folder);
    Q_INVOKABLE void forgetOwnLessons();
    Q_INVOKABLE void resetProgress();
    /// As a table for a teacher.
    Q_INVOKABLE bool exportProgress(const QString& path);
    Q_INVOKABLE void browseForExport();
    /// Of the lesson that is open.
    Q_INVOKABLE void browseForHandout(bool answers);

signals:
    void changed();
    void routeChanged();
    void failed();
    void playlistRequested(const QString& path);
    void failedItsCheck();
    void notice(const QString& text);

private:
    /// Reads a teacher's files anew, as they may have been edited.
    void readOwnLessons(const QStringList& sources);
    /// Without the tasks of a homework.
    [[nodiscard]] std::vector<const Lesson*> lessons() const;
    void load();
    /// Keeps it among the sources if any lesson in it can be read. Returns how many can.
    qsizetype addSource(const QString& source);
    /// The incident that was left unfinished, or else a new one.
    void drawIncident();
    void finish();
    /// Each a lesson's id and a step.
    [[nodiscard]] QList<std::pair<QString, int>> dueQuestions() const;
    void reviewNext();

    /// Those of a teacher are counted apart from the built-in ones.
    [[nodiscard]] std::map<QString, QString> numbers() const;
    /// What the map shows, with the index of each one's homework or -1.
    [[nodiscard]] std::vector<std::pair<const Lesson*, int>> route() const;
    [[nodiscard]] LessonFields describe(const Lesson& lesson) const;
    void describePlace(const Lesson& lesson, const std::map<QString, QString>& numbers,
                       LessonFields& row) const;
    void describeNext(CourseFields& fields) const;
    void describeRecap(CourseFields& fields) const;
    void refresh();

    bool m_active = false;
    QString m_progressFile;
    Progress m_progress;
    std::vector<Lesson> m_own;
    /// The latest of On call, if any.
    std::vector<Lesson> m_incident;
    QStringList m_faults;
    QString m_checkFaults;
    QString m_finished;
    QList<std::pair<QString, int>> m_toReview;
    HomeworkDesk m_homework{m_progress, [this] { return lessons(); }, this};
    Gradebook m_gradebook{this};
    Guarded<Player> m_player{m_progress, this};
    LessonPage m_page{m_player, this};
    ViewList m_units{this};
    ViewList m_lessons{this};
};

} // namespace lab
