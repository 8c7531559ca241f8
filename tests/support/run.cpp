#include "tests/support/run.h"

#include "app/formats/report.h"
#include "app/formats/scenario_reader.h"
#include "app/words/trace.h"
#include "model/sim/world/snapshots.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace lab::test {

Scenario scenarioFrom(const QString& yaml) {
    ScenarioReading reading = readScenario(yaml.toUtf8());
    if (!reading.scenario)
        throw std::invalid_argument(reading.error.toString("scenario").toStdString());
    return *reading.scenario;
}

TestRun::TestRun(const QString& yaml) : m_scenario(scenarioFrom(yaml)), m_world(m_scenario, m_sink) {}

TestRun TestRun::settled(int partitions, const QString& group, const QString& timeline,
                         const QString& extra) {
    QStringList committed;
    for (int partition = 0; partition < partitions; ++partition)
        committed << QStringLiteral("t-%1: 0").arg(partition);
    return TestRun(QStringLiteral("topics: [{name: t, partitions: %1}, {name: u, partitions: 2}]\n"
                                  "groups: [{id: g, subscribe: [t], committed: {%2}, %3}]\n"
                                  "timeline: [%4]\n%5")
                       .arg(QString::number(partitions), committed.join(", "), group, timeline, extra));
}

TestRun& TestRun::until(Time time) {
    m_world.runUntil(time, m_scenario.timeline, m_sink);
    return *this;
}

std::vector<const Event*> TestRun::matching(const QString& pattern, Time from) const {
    const QRegularExpression expression(pattern);
    std::vector<const Event*> found;
    for (const Event& event : m_sink.events)
        if (event.time >= from && traceText(event, m_world.setup()).contains(expression))
            found.push_back(&event);
    return found;
}

QStringList TestRun::transcript(const QString& pattern, Time from) const {
    QStringList lines;
    for (const Event* event : matching(pattern, from))
        lines << traceText(*event, m_world.setup());
    return lines;
}

double TestRun::secondsAt(const QString& pattern, Time from) const {
    const auto found = matching(pattern, from);
    return found.empty() ? qQNaN() : std::chrono::duration<double>(found.front()->time).count();
}

QStringList TestRun::causesOf(const QString& pattern) const {
    QStringList lines;
    for (EventId id = matching(pattern, 0s).at(0)->cause; id != noEvent; id = m_sink.events.at(id - 1).cause)
        lines << traceText(m_sink.events.at(id - 1), m_world.setup());
    return lines;
}

QJsonObject TestRun::group() const {
    return jsonReport(snapshotOf(m_world))["groups"].toArray().first().toObject();
}

QJsonObject TestRun::consumer(const QString& name) const {
    for (const QJsonValue each : group()["consumers"].toArray())
        if (each["name"] == name)
            return each.toObject();
    throw std::invalid_argument("no consumer " + name.toStdString());
}

QString TestRun::assignment(const QString& name) const {
    return consumer(name)["assignment"].toVariant().toStringList().join(u' ');
}

} // namespace lab::test
