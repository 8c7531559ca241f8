#pragma once

#include "app/formats/lesson/deed.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <map>
#include <optional>
#include <set>

namespace lab {

inline constexpr int progressVersion = 1;

/// How far a learner has come in one lesson.
struct LessonProgress {
    /// Where to resume, from 0.
    int step = 0;
    bool finished = false;
    /// Whether the first answer was right, by step.
    std::map<int, bool> answers{};
    /// What the next score will be lowered by: hints by step, wrong diagnoses, and a look at the solution.
    std::map<int, int> hints{};
    int misses = 0;
    bool sawSolution = false;
    /// The best so far, in a challenge.
    std::optional<int> score{};
    /// The steps that were read, watched to their end, answered or solved.
    std::set<int> done{};
    /// From 0. Each has other numbers, if the lesson draws any.
    int attempt = 0;
    /// The questions that were missed, by step, with the day on which each comes back.
    std::map<int, QDate> review{};
    /// Kept only for a homework.
    std::vector<Deed> deeds{};

    /// The player and the marking both count by this.
    void count(const Deed& deed, const LessonStep& at, bool right);
    /// What help was taken counts against one attempt, and not the next.
    void beginAttempt(int number);

    /// What is still to do before the lesson is finished.
    [[nodiscard]] QList<int> openSteps(const Lesson& lesson) const;
    /// Where it was left. From its last step, that is the first one still to do, or else the beginning.
    [[nodiscard]] int stepToResume(const Lesson& lesson) const;
    [[nodiscard]] int hintsTaken() const;
    [[nodiscard]] int rightAnswers() const;
    bool operator==(const LessonProgress&) const = default;
};

/// A homework that has been opened, as its file has it, and the key of this student's numbers.
struct Assignment {
    QJsonObject homework;
    QString student;
};

/// A learner's progress, and the file that keeps it. Each change is written at once, and atomically.
class Progress {
    Q_DECLARE_TR_FUNCTIONS(Progress)

public:
    static QString usualPath();
    /// With an empty path, nothing is stored.
    void open(const QString& path);

    [[nodiscard]] LessonProgress of(const QString& lesson) const;
    [[nodiscard]] bool hasBegun(const QString& lesson) const { return m_state.lessons.contains(lesson); }
    [[nodiscard]] const QString& latest() const { return m_state.latest; }
    /// The files and folders of a teacher's own lessons.
    [[nodiscard]] const QStringList& sources() const { return m_state.sources; }

    [[nodiscard]] const std::vector<Assignment>& assignments() const { return m_state.assignments; }
    [[nodiscard]] bool shortRoute() const { return m_state.shortRoute; }
    /// For the next file that is handed in.
    [[nodiscard]] const QString& name() const { return m_state.name; }
    /// What the ids of a homework's tasks begin with. No lesson's own id has a slash.
    static QString prefixOf(const Assignment& assignment) { return assignment.student + u'/'; }

    void record(const QString& lesson, const LessonProgress& progress);
    void setSources(const QStringList& sources);
    void setShortRoute(bool on);
    void setName(const QString& name);
    void assign(const Assignment& assignment);
    /// With the work on it.
    void unassign(const Assignment& assignment);
    /// Homework stays.
    void reset();

    /// What the learner should know about the file, or an empty text.
    [[nodiscard]] const QString& trouble() const { return m_trouble; }

private:
    struct State {
        std::map<QString, LessonProgress> lessons;
        QString latest;
        QStringList sources;
        std::vector<Assignment> assignments{};
        QString name{};
        bool shortRoute = false;
    };

    /// Takes in what another window has written. Returns whether the file may be written.
    bool read();
    bool setAside();
    template <typename Change>
    void update(const Change& change);
    static std::optional<State> fromJson(const QJsonObject& root);
    [[nodiscard]] QJsonObject toJson() const;

    QString m_path;
    State m_state;
    QString m_trouble;
    /// The last write failed, so the file is behind.
    bool m_unsaved = false;
};

} // namespace lab
