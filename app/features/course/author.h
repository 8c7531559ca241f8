#pragma once

#include "app/features/course/kept_work.h"
#include "app/features/course/lesson_page.h"
#include "app/formats/lesson/draft.h"

namespace lab {

LAB_VIEW(MomentView, MomentFields,
    LAB_SHOWN(QString, time);
    LAB_SHOWN(QString, kind);
    LAB_SHOWN(QString, words);
    LAB_SHOWN(bool, faulty);
);

/// The step that is being edited.
LAB_VIEW(DraftView, DraftFields,
    LAB_SHOWN(int, index, -1);
    LAB_SHOWN(QString, title);
    LAB_SHOWN(QString, heading);
    /// Empty where the step has no such text.
    LAB_SHOWN(QString, textLabel);
    LAB_SHOWN(QString, text);
    LAB_SHOWN(QString, thenLabel);
    LAB_SHOWN(QString, then);
    LAB_SHOWN(QString, hint);
    /// Of a goal: what the author did on the way to its moment.
    LAB_SHOWN(QString, solution);
    /// What `check` finds in this step, or in the lesson as a whole.
    LAB_SHOWN(QString, faults);
    LAB_SHOWN(QString, verdict);
    LAB_SHOWN(bool, passes);
);

/// Makes a lesson from a run: the author plays it on a lab of its own, and marks moments. A player shows the
/// result as a learner will see it.
class Author : public lab::KeptWork {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Lab* lab READ lab CONSTANT)
    Q_PROPERTY(lab::Player* player READ player CONSTANT)
    Q_PROPERTY(lab::LessonPage* page READ page CONSTANT)
    Q_PROPERTY(lab::DraftView* step READ step CONSTANT)
    LAB_LIST(moments);
    /// Of AnswerViews, and of the NeedViews that are true at a goal's moment. Those that are `met` are
    /// chosen.
    LAB_LIST(answers);
    LAB_LIST(conditions);

public:
    enum Mark { Text, Question, Goal };
    Q_ENUM(Mark)
    enum Part { Title, Heading, Before, After, Hint, AnswerText, AnswerWhy };
    Q_ENUM(Part)

    explicit Author(QObject* parent = nullptr);
    Lab* lab() { return &m_lab; }
    Player* player() { return &m_player; }
    LessonPage* page() { return &m_page; }
    DraftView* step() { return &m_step; }

    /// Each takes a run as a scenario file has it. The first goes on with an earlier draft, if there is one.
    Q_INVOKABLE void show(const QString& run);
    Q_INVOKABLE void begin(const QString& run);

    /// Adds a step that ends where the run stands, with what the stage is about.
    Q_INVOKABLE void mark(lab::Author::Mark kind, const QString& stage);
    /// Also takes the run to its moment.
    Q_INVOKABLE void select(int index);
    Q_INVOKABLE void remove();
    Q_INVOKABLE void write(lab::Author::Part part, int answer, const QString& text);
    Q_INVOKABLE void addAnswer();
    Q_INVOKABLE void removeAnswer(int answer);
    Q_INVOKABLE void setRight(int answer);
    Q_INVOKABLE void toggleCondition(int index);
    /// Whether the preview shows the step's end, and not its beginning.
    Q_INVOKABLE void previewEnd(bool end);
    /// Checks the lesson and shows it anew, which otherwise follows each change by a moment.
    Q_INVOKABLE void rebuild();

private:
    [[nodiscard]] std::function<void()> reading(const QByteArray& bytes) override;
    [[nodiscard]] QByteArray bytesFor(const QString& path) override;
    [[nodiscard]] QString title() const override { return m_draft.title; }

    void take(const Draft& draft);
    void followRun();
    void edit(const std::function<void(DraftStep&)>& change);
    void noteChange();
    void findFaults();
    void preview();
    /// The chosen ones, and all others that hold at the step's moment. Those that did not hold before come
    /// first.
    [[nodiscard]] std::vector<DraftStep::Condition> conditionsOf(int index);
    void refresh();

    Draft m_draft;
    int m_index = -1;
    std::vector<DraftStep::Condition> m_offered;
    /// By step, or -1.
    std::map<int, QStringList> m_faults;
    std::optional<Lesson> m_previewed;
    bool m_previewsEnd = false;
    int m_revision = -1;
    QTimer m_pause;
    Lab m_lab{this};
    Progress m_progress;
    Guarded<Player> m_player{m_progress, this};
    LessonPage m_page{m_player, this};
    DraftView m_step;
};

} // namespace lab
