#pragma once

#include "app/formats/import/draft.h"
#include "app/formats/scenario_writer.h"

/// What the tests of the import share.
namespace lab::test {

inline const QString table =
    "GROUP    TOPIC   PARTITION  CURRENT-OFFSET  LOG-END-OFFSET  LAG   CONSUMER-ID  HOST        CLIENT-ID\n"
    "billing  orders  1          5000000000      5000000040      40    app-b71      /192.0.2.2  app\n"
    "billing  orders  0          -               900             -     app-a35      /192.0.2.1  app\n"
    "billing  legacy  0          7               9               2     -            -           -\n";
inline const QString tableReading =
    "billing: orders-1 5000000000 5000000040 app-b71, orders-0 -1 900 app-a35, legacy-0 7 9";

inline paste::Reading readingOf(const QStringList& texts, const QStringList& profiles = {}) {
    std::vector<paste::Input> inputs;
    for (const QString& text : texts)
        inputs.push_back({"paste" + QString::number(inputs.size() + 1), text.toUtf8()});
    return paste::read(inputs, profiles);
}

inline QString summaryOf(const paste::Reading& reading) {
    if (reading.error)
        return reading.error->toString();
    QStringList parts;
    for (const paste::Group& group : reading.groups) {
        QStringList rows;
        for (const paste::Partition& each : group.partitions)
            rows << QString("%1-%2 %3 %4 %5")
                        .arg(each.topic)
                        .arg(each.number)
                        .arg(each.offsets.committed.value_or(-1))
                        .arg(each.offsets.logEnd.value_or(-1))
                        .arg(each.member)
                        .trimmed();
        parts << group.id + ": " + rows.join(", ");
    }
    for (const paste::Config& config : reading.configs)
        for (const auto& [key, value] : config.settings)
            parts << key + u'=' + value.text;
    return parts.join("; ");
}

inline Scenario scenarioOf(const QStringList& texts, const paste::Answers& answers = {}) {
    const paste::Draft draft = paste::draft(readingOf(texts), answers);
    if (draft.error)
        throw std::runtime_error(draft.error->toString().toStdString());
    return draft.scenario.value();
}

/// Empty if the scenario comes back the same, and else the YAML and what is wrong with it.
inline QString roundTripFault(const Scenario& scenario) {
    const QByteArray yaml = writeScenario(scenario);
    const ScenarioReading again = readScenario(yaml);
    return again.scenario == scenario ? QString()
                                      : again.error.toString("written") + u'\n' + QString::fromUtf8(yaml);
}

inline QString offsetsAt(int committed, int logEnd, const QString& member = "m1") {
    return QString("GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET CONSUMER-ID\ng t 0 %1 %2 %3\n")
        .arg(committed)
        .arg(logEnd)
        .arg(member);
}

inline QString notesOf(const paste::Reading& reading, const paste::Answers& answers = {}) {
    QString result;
    for (const auto& some : {reading.notes, paste::draft(reading, answers).notes})
        for (const paste::Note& note : some)
            result += QString("RAI").at(static_cast<int>(note.kind)) + (u' ' + note.toString()) + u'\n';
    return result;
}

inline QString memberId(const QString& stem, int serial) {
    return stem + QString("-%1-52f4-4c57-9a0e-3f1d2a7c8b41").arg(serial, 8, 10, QChar(u'0'));
}

} // namespace lab::test
