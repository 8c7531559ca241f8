#pragma once

#include "app/features/course/player.h"
#include "app/kit/view_list.h"

#include <QSizeF>
#include <QVariantList>

namespace lab {

struct LessonPageFields {
    bool open = false;
    bool challenge = false;
    bool reviewing = false;
    bool homework = false;
    /// order, deal or mark, or else empty.
    QString exercise;
    QStringList members;
    /// Its run is about single events, and not about time passing.
    bool stepwise = false;
    QByteArray picture;
    QString pictureText;
    QString title;
    int step = 0;
    int steps = 0;
    /// Predict, Your turn, and the like.
    QString kind;
    /// The kind, and a mark where the step does not go on from the run before it, with its clock and its ids.
    QString label;
    QString heading;
    QString text;
    QString then;
    /// How the step turned out, in a few words, and whether well.
    QString verdict;
    bool success = false;
    QString scoreDetail;
    QString error;
    /// The step or its latest news in plain text, for a screen reader.
    QString speech;
    QStringList hints;
    int hintsLeft = 0;

    /// Of bools, one for each step.
    QVariantList stepsDone;
    /// On the last step: what keeps the lesson from its tick, and the first such step or -1.
    QString openText;
    int firstOpen = -1;
    /// What a wrong answer would cost, if anything.
    QString stakes;
    QString hintText;
    /// What a look at the solution would cost, if anything.
    QString solutionWarning;

    QString proceedText;
    /// Off where going on would skip what the step asks for.
    bool proceedInvites = true;
    bool canGoBack = false;
    bool canAnswer = false;
    bool hasGoal = false;
    bool running = false;
    bool done = false;
    /// Empty while the run is where the lesson has it.
    QString rejoinText;

    QStringList parts;
    QStringList spots;
    /// The least that the stage needs through this step, to look as it should.
    QSizeF stageSize;
    bool veiled = false;
    /// The caption would give the answer away.
    bool secretive = false;
    bool compares = false;
    QString stage;
    /// Counts the new runs up to this step, and the time that it skips. The stage marks both.
    int runNumber = 0;
    QString timeSkipped;
    QString panel;
    QString inspect;

    bool operator==(const LessonPageFields&) const = default;
};

/// The step that a player is on, in words.
class LessonPage : public QObject, public LessonPageFields {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The page belongs to a Course.")
    Q_PROPERTY(bool open MEMBER open NOTIFY changed)
    Q_PROPERTY(bool challenge MEMBER challenge NOTIFY changed)
    Q_PROPERTY(bool reviewing MEMBER reviewing NOTIFY changed)
    Q_PROPERTY(QByteArray picture MEMBER picture NOTIFY changed)
    Q_PROPERTY(QString pictureText MEMBER pictureText NOTIFY changed)
    Q_PROPERTY(QString exercise MEMBER exercise NOTIFY changed)
    Q_PROPERTY(QStringList members MEMBER members NOTIFY changed)
    Q_PROPERTY(bool stepwise MEMBER stepwise NOTIFY changed)
    Q_PROPERTY(bool homework MEMBER homework NOTIFY changed)
    Q_PROPERTY(bool success MEMBER success NOTIFY changed)
    Q_PROPERTY(bool proceedInvites MEMBER proceedInvites NOTIFY changed)
    Q_PROPERTY(bool canGoBack MEMBER canGoBack NOTIFY changed)
    Q_PROPERTY(bool canAnswer MEMBER canAnswer NOTIFY changed)
    Q_PROPERTY(bool hasGoal MEMBER hasGoal NOTIFY changed)
    Q_PROPERTY(bool running MEMBER running NOTIFY changed)
    Q_PROPERTY(bool done MEMBER done NOTIFY changed)
    Q_PROPERTY(bool veiled MEMBER veiled NOTIFY changed)
    Q_PROPERTY(bool secretive MEMBER secretive NOTIFY changed)
    Q_PROPERTY(bool compares MEMBER compares NOTIFY changed)
    Q_PROPERTY(int step MEMBER step NOTIFY changed)
    Q_PROPERTY(int steps MEMBER steps NOTIFY changed)
    Q_PROPERTY(int hintsLeft MEMBER hintsLeft NOTIFY changed)
    Q_PROPERTY(int firstOpen MEMBER firstOpen NOTIFY changed)
    Q_PROPERTY(QVariantList stepsDone MEMBER stepsDone NOTIFY changed)
    Q_PROPERTY(QString openText MEMBER openText NOTIFY changed)
    Q_PROPERTY(QString stakes MEMBER stakes NOTIFY changed)
    Q_PROPERTY(QString hintText MEMBER hintText NOTIFY changed)
    Q_PROPERTY(QString solutionWarning MEMBER solutionWarning NOTIFY changed)
    Q_PROPERTY(QString label MEMBER label NOTIFY changed)
    Q_PROPERTY(QString title MEMBER title NOTIFY changed)
    Q_PROPERTY(QString kind MEMBER kind NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER heading NOTIFY changed)
    Q_PROPERTY(QString text MEMBER text NOTIFY changed)
    Q_PROPERTY(QString then MEMBER then NOTIFY changed)
    Q_PROPERTY(QString verdict MEMBER verdict NOTIFY changed)
    Q_PROPERTY(QString scoreDetail MEMBER scoreDetail NOTIFY changed)
    Q_PROPERTY(QString error MEMBER error NOTIFY changed)
    Q_PROPERTY(QString speech MEMBER speech NOTIFY changed)
    Q_PROPERTY(QString proceedText MEMBER proceedText NOTIFY changed)
    Q_PROPERTY(QString rejoinText MEMBER rejoinText NOTIFY changed)
    Q_PROPERTY(QString stage MEMBER stage NOTIFY changed)
    Q_PROPERTY(QString timeSkipped MEMBER timeSkipped NOTIFY changed)
    Q_PROPERTY(int runNumber MEMBER runNumber NOTIFY changed)
    Q_PROPERTY(QString panel MEMBER panel NOTIFY changed)
    Q_PROPERTY(QString inspect MEMBER inspect NOTIFY changed)
    Q_PROPERTY(QStringList hints MEMBER hints NOTIFY changed)
    Q_PROPERTY(QStringList parts MEMBER parts NOTIFY changed)
    Q_PROPERTY(QStringList spots MEMBER spots NOTIFY changed)
    Q_PROPERTY(QSizeF stageSize MEMBER stageSize NOTIFY changed)
    Q_PROPERTY(lab::ViewList* answers READ answers CONSTANT)
    Q_PROPERTY(lab::ViewList* needs READ needs CONSTANT)
    Q_PROPERTY(lab::ViewList* levers READ levers CONSTANT)
    LAB_LIST(items);

public:
    explicit LessonPage(Player& player, QObject* parent = nullptr);
    ViewList* answers() { return &m_answers; }
    ViewList* needs() { return &m_needs; }
    ViewList* levers() { return &m_levers; }

signals:
    void changed();

private:
    void refresh();
    void describeProgress(LessonPageFields& page) const;
    void describeControls(LessonPageFields& page) const;
    void describeStep(LessonPageFields& page);
    void describeOutcome(LessonPageFields& page) const;
    [[nodiscard]] QString speechOf(const LessonPageFields& page) const;
    void listAnswers();
    void describeExercise(LessonPageFields& page);
    void listNeeds();
    void listLevers();

    Player& m_player;
    ViewList m_answers{this};
    ViewList m_needs{this};
    ViewList m_levers{this};
};

} // namespace lab
