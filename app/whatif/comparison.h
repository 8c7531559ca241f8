#pragma once

#include "app/session/lab.h"
#include "app/whatif/background_jobs.h"

namespace lab {

/// Two to four runs on one clock, with their scores. QML counts in seconds.
class Comparison : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList names READ names NOTIFY shown)
    Q_PROPERTY(double length READ length NOTIFY shown)
    Q_PROPERTY(lab::BackgroundJobs* jobs READ jobs CONSTANT)
    /// The runs are simulated to their end, so the charts and the scores are there.
    Q_PROPERTY(bool ready READ ready NOTIFY resultsChanged)
    /// For each outcome a map of name, meaning and cells, which are maps of text and best.
    Q_PROPERTY(QVariantList scores READ scores NOTIFY resultsChanged)
    /// For each variant, a line on the settings in which it differs.
    Q_PROPERTY(QStringList settings MEMBER m_settings NOTIFY resultsChanged)
    Q_PROPERTY(QString stretchText READ stretchText NOTIFY resultsChanged)
    Q_PROPERTY(QString overrunText READ overrunText NOTIFY resultsChanged)
    Q_PROPERTY(QString partingText READ partingText NOTIFY resultsChanged)
    /// Negative if the runs never part.
    Q_PROPERTY(double partsAt READ partsAt NOTIFY resultsChanged)
    Q_PROPERTY(double now READ now NOTIFY moved)
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY playingChanged)
    /// An index into speedNames.
    Q_PROPERTY(int speed READ speed WRITE setSpeed NOTIFY playingChanged)
    Q_PROPERTY(QStringList speedNames READ speedNames NOTIFY shown)

public:
    static constexpr int mostVariants = 4;

    explicit Comparison(QObject* parent = nullptr);

    /// Paused at 0, on a clock that ends at the longest duration. It watches `group`, or in a variant without
    /// that the first one, and the scores count from `from`.
    void show(std::vector<Variant> variants, const std::string& group = {}, Time from = 0s);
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
    /// The highest that any one partition has in any run.
    [[nodiscard]] std::int64_t partitionLagScale() const { return m_lagScale; }

    [[nodiscard]] QStringList names() const { return m_card.names; }
    [[nodiscard]] double length() const;
    BackgroundJobs* jobs() { return &m_jobs; }
    [[nodiscard]] bool ready() const { return !m_card.scores.empty(); }
    [[nodiscard]] QVariantList scores() const;
    [[nodiscard]] QString stretchText() const;
    [[nodiscard]] QString overrunText() const;
    [[nodiscard]] QString partingText() const;
    [[nodiscard]] double partsAt() const;
    [[nodiscard]] double now() const;
    [[nodiscard]] QString clock() const;
    [[nodiscard]] bool playing() const { return m_frames.state() == QAbstractAnimation::Running; }
    void setPlaying(bool playing);
    [[nodiscard]] int speed() const { return m_speed; }
    void setSpeed(int speed);
    [[nodiscard]] static QStringList speedNames();

signals:
    void shown();
    void resultsChanged();
    void moved();
    void playingChanged();
    /// That variant's world has changed.
    void published(int variant);

private:
    void adopt(const Scorecard& card, std::vector<std::unique_ptr<History>>& histories);
    void describeSettings();
    void goTo(Time time);

    /// Kept for later when there are fewer variants, as a view may still point at one.
    std::vector<Lab*> m_labs;
    std::vector<GroupId> m_groups;
    Scorecard m_card;
    QStringList m_settings;
    std::int64_t m_lagScale = 1;
    BackgroundJobs m_jobs{this};
    Time m_now{};
    int m_speed = 0;
    QVariantAnimation m_frames;
    QElapsedTimer m_sinceFrame;
};

} // namespace lab
