#pragma once

#include "app/formats/lesson/prose.h"
#include "model/core/scenario/scenario.h"

/// A lesson file as plain data. docs/lessons.md describes the format.
namespace lab {

/// Version 2 names events by kind and field. A file that gives no version is of version 1.
inline constexpr int lessonVersion = 2;
inline constexpr int mostLessonSteps = 200;
/// Of the combinations of drawn settings. `check` plays them all.
inline constexpr int mostDraws = 64;

/// A value for each lever, by its name.
using LeverValues = std::map<QString, QString>;

/// Something in a lesson's scenarios that a step, or the learner, may set. The file calls it a setting.
struct Lever {
    struct Choice {
        QString name;
        Prose label;
        YamlNode::Ptr value;
    };

    QString name;
    Prose label;
    Prose help;
    QString start;
    /// Without any, it takes a whole number or a duration between the two bounds.
    std::vector<Choice> choices;
    QString minimum;
    QString maximum;
    /// What it may start with instead, in another attempt.
    QStringList drawn;
};

/// One leg of the way to the moment at which a step stops.
struct Leg {
    enum class Kind { For, Until, Event, RoutineEvent, Condition };

    Kind kind = Kind::For;
    Time time{};
    std::optional<EventPattern> pattern{};
    Expression condition{};
    int line = 0;
};

struct Answer {
    Prose text;
    /// What would be true of the run if this were the right one. A question about a concept has none.
    std::optional<Expression> claim;
    bool right = false;
    Prose why;
};

/// A message to put in order, a partition to deal out, or a record to mark.
struct ExerciseItem {
    Prose text;
    /// The first is of a message. The second gives the owner of a partition, or whether a record is to be
    /// marked.
    std::optional<EventPattern> event;
    Expression fact;
};

/// One of the conditions of a goal.
struct Need {
    Prose text;
    Expression claim;
    /// What the run has to show for it so far.
    std::optional<Expression> figure;
};

/// What a challenge is scored by. Less is better, and par is what the reference solution gets.
struct Par {
    Prose label;
    Expression measure;
};

struct LessonVariant {
    QString id;
    Prose name;
    LeverValues with;
};

struct LessonPicture {
    QString file;
    /// What it shows, for those who cannot see it.
    Prose text;
    QByteArray png;
};

struct LessonStep {
    LAB_MEMBER_ENUM(Kind, Dashed, Say, Watch, Predict, Diagnose, Ask, Order, Deal, Mark, Try, Fix);

    Kind kind = Kind::Say;
    int line = 0;
    /// By which at() refers to its end.
    QString name;
    Prose heading;
    Prose text;
    /// Shown when its run has ended, or its goal is met.
    Prose then;
    std::optional<LessonPicture> picture;
    /// Whether a handout's worksheet sets this question or goal, and in which words if not in its own.
    bool onWorksheet = false;
    Prose worksheetText;

    /// Set if it begins a scenario anew.
    std::optional<QString> scene;
    LeverValues with;
    std::vector<Leg> skip;
    std::vector<LessonVariant> variants;
    /// Their times count from the step's beginning.
    Timeline actions;
    bool refuses = false;
    std::vector<Leg> until;
    /// How long its run takes to watch, if not at story pace.
    std::optional<Time> takes;
    std::vector<Expression> expects;
    /// Runs that no learner sees. Each holds one phrase of the text, which is its own text, to the model.
    std::vector<LessonStep> proofs;

    /// All the parts of the window that are shown by now.
    QStringList parts;
    QStringList spots;
    QStringList spotsThen;
    /// What the stage is about, during the step and after it.
    QString stage;
    QString stageThen;
    QString panel;
    QString panelThen;
    /// Whose code the panel of that name shows.
    QString consumer;
    QString group;
    QString inspect;

    std::vector<Answer> answers;
    std::vector<ExerciseItem> items;
    /// Whom partitions are dealt to.
    QStringList members;
    std::vector<Need> needs;
    std::vector<Prose> hints;
    /// The reference solution of a Try, and how long it may need.
    Timeline solution;
    Time within = 3min;
    /// The levers of a Fix, the reference solution, and values that must not pass.
    QStringList levers;
    LeverValues fix;
    std::vector<LeverValues> cheats;
    std::optional<Par> par;

    [[nodiscard]] bool asks() const {
        return kind == Kind::Predict || kind == Kind::Diagnose || kind == Kind::Ask;
    }
    [[nodiscard]] bool isExercise() const {
        return kind == Kind::Order || kind == Kind::Deal || kind == Kind::Mark;
    }
    /// The learner gets it right or wrong.
    [[nodiscard]] bool isQuestion() const { return asks() || isExercise(); }
    /// If it is missed, it comes back on another day.
    [[nodiscard]] bool isReviewed() const { return kind == Kind::Ask || isExercise(); }
    [[nodiscard]] bool hasGoal() const { return kind == Kind::Try || kind == Kind::Fix; }
    /// All its texts.
    [[nodiscard]] std::vector<const Prose*> prose() const;
};

struct Lesson {
    LAB_MEMBER_ENUM(Kind, Dashed, Lesson, Quiz, Challenge);
    LAB_MEMBER_ENUM(Level, Dashed, Easy, Medium, Hard);

    QString id;
    QString file;
    Kind kind = Kind::Lesson;
    std::optional<Level> level;
    /// The ids of the lessons to take first.
    QStringList buildsOn;
    bool onShortRoute = false;
    int minutes = 5;
    Prose unit;
    Prose title;
    Prose summary;
    /// What to remember of it.
    std::vector<Prose> points;
    std::vector<Lever> levers;
    /// As they were written, with the levers still to fill in. The first is called main.
    std::map<QString, YamlNode::Ptr> scenes;
    std::vector<LessonStep> steps;
    EventPatterns patterns;
    /// Set in a student's copy for a homework: the draw of their first attempt.
    std::optional<int> homeworkDraw;

    [[nodiscard]] bool isChallenge() const { return kind == Kind::Challenge; }
    /// How many sets of numbers it has. The first is the one that its settings start with.
    [[nodiscard]] int draws() const;
    /// The draw for an attempt, counted from 0. None comes again before all have been used.
    [[nodiscard]] int drawOf(int attempt) const;

    [[nodiscard]] const Lever* lever(const QString& name) const;
    /// Whether that step leaves the run of the step before it for a new one.
    [[nodiscard]] bool beginsAnew(int step) const;
};

/// The parts of the window that a lesson can hold back.
QStringList stageParts();
/// What a stage can give its room to. The last is the diagram of a rebalance.
QStringList stageSubjects();

} // namespace lab
