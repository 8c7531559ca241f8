#pragma once

#include "app/kit/frame_clock.h"
#include "app/services/comparison/scoring.h"
#include "app/services/lab/lab.h"
#include "app/session/seconds.h"

namespace lab {

/// Two to four runs on one clock, with their scores. QML counts in seconds.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names READ names NOTIFY shown)
    Q_PROPERTY(double length READ length NOTIFY resultsChanged)
    Q_PROPERTY(lab::BackgroundJobs* jobs READ jobs CONSTANT)
    /// One run of each variant is simulated to its end, so there are charts. Its scores come a little
    /// earlier.
    Q_PROPERTY(bool drawn READ drawn NOTIFY resultsChanged)
    /// The trial has been tried at all its moments too, and the chosen runs are on the stages.
    Q_PROPERTY(bool ready READ ready NOTIFY resultsChanged)
    /// For each outcome a map of name, meaning, choice and cells, which are maps of text, aside and best.
    Q_PROPERTY(QVariantList scores READ scores NOTIFY resultsChanged)
    /// Which runs can be played: the typical ones, or the worst in an outcome. Empty where all are alike.
    Q_PROPERTY(QStringList choices READ choices NOTIFY resultsChanged)
    Q_PROPERTY(int choice READ choice WRITE setChoice NOTIFY resultsChanged)
    /// What the figures stand for, where there is a trial.
    Q_PROPERTY(QString momentsText READ momentsText NOTIFY resultsChanged)
    /// For each variant, when the trial begins in the run that is played.
    Q_PROPERTY(QStringList trialTimes READ trialTimes NOTIFY resultsChanged)
    /// For each variant, a line on the settings in which it differs.
    Q_PROPERTY(QStringList settings MEMBER m_settings NOTIFY resultsChanged)
    /// The first few things that are done to the first run.
    Q_PROPERTY(QString actionsText READ actionsText NOTIFY resultsChanged)
    Q_PROPERTY(QString stretchText READ stretchText NOTIFY resultsChanged)
    Q_PROPERTY(QString overrunText READ overrunText NOTIFY resultsChanged)
    Q_PROPERTY(QString partingText READ partingText NOTIFY resultsChanged)
    /// When the runs first differ. Negative if they never do.
    Q_PROPERTY(double partsAt READ partsAt NOTIFY resultsChanged)
    Q_PROPERTY(double now READ now NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    /// An index into speedNames.
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY playingChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames NOTIFY shown)

public:
    explicit Comparison(QObject* parent = nullptr);

    /// Paused at 0, on a clock that ends at the longest duration. It watches `group`, or in a variant without
    /// that the first one.
    void show(std::vector<Variant> variants, const std::string& group = {});
    /// The same for a card that has no scores yet.
    void show(Scorecard card);

    Q_INVOKABLE void seek(double seconds);
    /// To the next or the previous thing of weight that happens in any of the runs.
    Q_INVOKABLE void step();
    Q_INVOKABLE void stepBack();
    /// After a cancel.
    Q_INVOKABLE void simulate();
    /// Lets this much wall time pass. The frame clock calls it; tests call it instead of sleeping.
    Q_INVOKABLE void advanceFrame(double elapsedSeconds);

    [[nodiscard]] int count() const { return static_cast<int>(m_card.runs.size()); }
    /// Null past the last variant.
    Q_INVOKABLE lab::Lab* labOf(int variant) const;
    /// Not valid() for a variant without groups.
    [[nodiscard]] GroupId groupOf(int variant) const { return m_groups.at(variant); }
    [[nodiscard]] const Scorecard& card() const { return m_card; }
    /// The run that is played.
    [[nodiscard]] Scenario scenarioOf(int variant) const;
    /// The highest that any one partition has in any run.
    [[nodiscard]] std::int64_t partitionLagScale() const { return m_lagScale; }

    [[nodiscard]] QStringList names() const { return m_card.names; }
    [[nodiscard]] double length() const { return toSeconds(m_card.stretch.to); }
    BackgroundJobs* jobs() { return &m_jobs; }
    [[nodiscard]] bool drawn() const { return m_drawn; }
    [[nodiscard]] bool ready() const { return m_ready; }
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] int choice() const;
    void setChoice(int choice);
    /// The outcome in which the runs that are played are the worst, unless they are the typical ones.
    [[nodiscard]] std::optional<whatif::Outcome> worstIn() const { return m_worstIn; }
    [[nodiscard]] QString momentsText() const;
    [[nodiscard]] QStringList trialTimes() const;
    [[nodiscard]] QVariantList scores() const;
    [[nodiscard]] QString stretchText() const;
    [[nodiscard]] QString actionsText() const;
    [[nodiscard]] QString overrunText() const { return ScoreWords::overrun(m_card); }
    [[nodiscard]] QString partingText() const { return drawn() ? ScoreWords::parting(m_card) : QString(); }
    [[nodiscard]] double partsAt() const { return m_card.parting ? toSeconds(m_card.parting->time) : -1; }
    [[nodiscard]] double now() const { return toSeconds(m_now); }
    [[nodiscard]] QString clock() const;
    [[nodiscard]] bool playing() const { return m_frames.running(); }
    void setPlaying(bool playing);
    [[nodiscard]] int speed() const { return m_speed; }
    void setSpeed(int speed);
    /// The slowest, from 1× up, that plays the whole in this long.
    void fitSpeedTo(double wallSeconds);
    [[nodiscard]] static QStringList speedNames();

signals:
    void shown();
    void resultsChanged();
    void moved();
    void playingChanged();
    /// That variant's world has changed.
    void published(int variant);

private:
    using Histories = std::vector<std::unique_ptr<History>>;

    // comparison_results.cpp
    void scoreFirst(const std::shared_ptr<Scoring>& scoring);
    void drawFirst(const std::shared_ptr<Scoring>& scoring);
    /// Simulates the runs that the card shows, and then hands over the result.
    void replay(const Scorecard& card, BackgroundJobs::Part part,
                const std::function<void(const Scorecard&, Histories&)>& done);
    void showChosen(Scorecard card, BackgroundJobs::Part part);
    void adopt(const Scorecard& card, Histories& histories, bool ready);
    /// Those that depend on the moment.
    [[nodiscard]] std::vector<whatif::Outcome> varying() const;
    void describeSettings();

    void load(int variant);
    [[nodiscard]] static Scenario captioned(const Scorecard& card, int variant);
    void goTo(Time time);

    /// Kept for later when there are fewer variants, as a view may still point at one.
    std::vector<Lab*> m_labs;
    std::vector<GroupId> m_groups;
    /// As it was given, and as far as it has been filled in.
    Scorecard m_asked;
    Scorecard m_card;
    bool m_drawn = false;
    bool m_ready = false;
    /// All moments have their scores.
    bool m_scored = false;
    std::optional<whatif::Outcome> m_worstIn;
    QStringList m_settings;
    std::int64_t m_lagScale = 1;
    BackgroundJobs m_jobs{this};
    Time m_now{};
    int m_speed = 0;
    FrameClock m_frames{[this](double elapsed) { advanceFrame(elapsed); }};
};

} // namespace lab
