#pragma once

#include "model/sim/world/world.h"

#include <QJsonObject>
#include <QStringList>

namespace lab::test {

/// Throws if the reader refuses it.
Scenario scenarioFrom(const QString& yaml);

/// A scenario under test, with its events as the lines of `run --trace`.
class TestRun {
public:
    explicit TestRun(const QString& yaml);
    /// A topic `t` of `partitions`, and a group `g` on it that is Stable with these consumers and has
    /// committed 0.
    static TestRun settled(int partitions, const QString& group, const QString& timeline,
                           const QString& extra = {});

    TestRun& until(Time time);
    [[nodiscard]] const World& world() const { return m_world; }

    /// The lines from `from` on that match the pattern, without their times.
    [[nodiscard]] QStringList transcript(const QString& pattern, Time from = 0s) const;
    /// When the first line that matches came, in seconds; NaN if none did, which fails every comparison.
    [[nodiscard]] double secondsAt(const QString& pattern, Time from = 0s) const;
    /// The first matching line's causes, back to their root.
    [[nodiscard]] QStringList causesOf(const QString& pattern) const;

    /// From the JSON report, for the first group.
    [[nodiscard]] QJsonObject group() const;
    [[nodiscard]] QJsonObject consumer(const QString& name) const;
    [[nodiscard]] QString assignment(const QString& name) const;
    [[nodiscard]] int records(const QString& fate) const {
        return group()["records"].toObject()[fate].toInt(-1);
    }

private:
    [[nodiscard]] std::vector<const Event*> matching(const QString& pattern, Time from) const;

    Scenario m_scenario;
    EventSink m_sink;
    World m_world;
};

} // namespace lab::test
