#pragma once

#include "app/features/course/script.h"
#include "app/formats/lesson/class_folder.h"

namespace lab {

/// Marks a class, a student at a time. It replays every fix, and takes no score from a file.
class Marking {
    Q_DECLARE_TR_FUNCTIONS(Marking)

public:
    struct Fix {
        int draw = 0;
        int step = 0;
        LeverValues settings;
        bool passes = false;
    };
    struct TaskMark {
        /// Out of 100.
        int mark = 0;
        int attempts = 0;
        int hints = 0;
        int fixes = 0;
        bool sawSolution = false;
        /// The best of a challenge's first attempt.
        int firstMark = 0;
        /// The best one, or else the last.
        std::optional<Fix> fix{};
    };
    struct Student {
        QString name;
        QString file;
        QDateTime date;
        /// One for each task.
        std::vector<TaskMark> marks;
        /// Their mean.
        [[nodiscard]] int total() const;
    };
    struct WrongAnswer {
        QString task;
        QString question;
        QString answer;
        /// Who gave it at their first try, of all who answered.
        int students = 0;
        int of = 0;
    };

    /// Throws Diagnostic if there is nothing to mark.
    explicit Marking(ClassFolder folder);

    [[nodiscard]] double progress() const {
        return static_cast<double>(m_next) / static_cast<double>(m_entries.size());
    }
    [[nodiscard]] bool done() const { return m_next == m_entries.size(); }
    void markNext();

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const std::vector<Lesson>& tasks() const { return m_tasks; }
    [[nodiscard]] const std::vector<Student>& students() const { return m_students; }
    /// About files that were left out, or that need the teacher's eye.
    [[nodiscard]] const QStringList& remarks() const { return m_remarks; }
    /// The most common first.
    [[nodiscard]] std::vector<WrongAnswer> wrongAnswers(std::size_t most);
    [[nodiscard]] QByteArray csv() const;
    /// Throws Diagnostic.
    [[nodiscard]] LessonRun runOf(int task, const Fix& fix);

private:
    /// A task, a step of it and an answer.
    using Pick = std::array<int, 3>;

    Script& scriptOf(int task, int draw);
    /// Throws Diagnostic for work that the lesson does not allow.
    TaskMark mark(int task, const Lesson& lesson, const HandIn::Work& work, std::vector<Pick>& firstPicks);
    static void requirePossible(const Lesson& lesson, const Deed& deed, int attempt);

    QString m_title;
    std::vector<ClassFolder::Entry> m_entries;
    QStringList m_remarks;
    std::vector<Lesson> m_tasks;
    std::size_t m_next = 0;
    std::vector<Student> m_students;
    std::map<Pick, int> m_picks;
    /// By task and draw.
    std::map<std::pair<int, int>, Script> m_scripts;
};

} // namespace lab
