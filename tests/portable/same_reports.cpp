// Prints a digest of each scenario's trace and reports, which must be the same on every platform and with
// every compiler.
#include "app/formats/report.h"
#include "app/formats/scenario_reader.h"
#include "app/words/trace.h"
#include "model/sim/world/snapshots.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

#include <iostream>

using namespace lab;

namespace {

QByteArray digestOf(const Scenario& scenario) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    EventSink sink;
    World world(scenario, sink);
    world.runUntil(scenario.duration, scenario.timeline, sink);
    for (const Event& event : sink.events)
        hash.addData(traceLine(event, world.setup()).toUtf8());
    const Snapshot snapshot = snapshotOf(world);
    hash.addData(QJsonDocument(jsonReport(snapshot)).toJson(QJsonDocument::Compact));
    hash.addData(readableReport(snapshot, scenario).toUtf8());
    return hash.result().toHex().left(12);
}

} // namespace

int main() try {
    for (const QString folder : {"resources/examples/", "tests/conformance/"})
        for (const QString& name :
             QDir(LAB_SOURCE_DIR "/" + folder).entryList({"*.yaml"}, QDir::Files, QDir::Name))
            std::cout
                << digestOf(readScenarioFile(LAB_SOURCE_DIR "/" + folder + name).scenario.value()).constData()
                << ' ' << qPrintable(folder + name) << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
