#include "app/features/recording/recording_viewer.h"

#include "app/formats/recording_reader.h"

#include <QDir>

namespace lab {

RecordingViewer::RecordingViewer(QObject* parent)
    : QObject(parent), m_session(std::make_unique<Recording>(Scenario{}, std::vector<TimedReport>{}), this) {}

QString RecordingViewer::open(const QString& path) {
    try {
        RecordingFile file = readRecording(path);
        m_kafkaVersion = file.kafkaVersion;
        m_scenarioPath = file.scenarioPath;
        auto scenario = std::make_shared<const Scenario>(file.run->scenario());
        emit m_session.interrupted();
        m_session.show(std::move(file.run), std::move(scenario));
    } catch (const Diagnostic& error) {
        return error.toString(QDir::toNativeSeparators(path));
    }
    m_session.publish();
    emit opened();
    return {};
}

} // namespace lab
