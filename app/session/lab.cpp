#include "app/session/lab.h"

#include "app/formats/scenario_reader.h"
#include "app/formats/wording.h"

#include <QDir>
#include <QFileDialog>

#include <algorithm>

namespace lab {

Lab::Lab(QObject* parent) : QObject(parent) {
    QFileInfoList files = QDir(":/examples").entryInfoList(QDir::Files);
    std::ranges::sort(files, {},
                      [](const QFileInfo& file) { return file.fileName().section(u'-', 0, 0).toInt(); });
    for (const QFileInfo& file : files)
        m_examples.push_back(readScenarioFile(file.filePath()).scenario.value());
    connect(&m_sandbox, &Sandbox::refused, this, [this](const QString& reason) {
        emit notice(tr("That cannot be done: %1.").arg(reason), false);
    });
    connect(&m_session, &Session::branched, this, [this](const QString& kept) {
        emit notice(tr("You acted in the past, so this is a new branch. “%1” is kept.").arg(kept), true);
    });
    connect(&m_playback, &Playback::nothingFound, this,
            [this](const QString& what) { emit notice(what, false); });
    m_session.load(m_examples.front());
}

QStringList Lab::examples() const {
    QStringList titles;
    for (const Scenario& example : m_examples)
        titles << qs(example.title);
    return titles;
}

void Lab::openExample(int index) {
    if (index < 0 || index >= std::ssize(m_examples))
        return;
    open(m_examples[index]);
}

void Lab::open(Scenario scenario) {
    const bool edited = m_session.hasUserActions();
    m_session.load(std::move(scenario));
    m_playback.setPlaying(true);
    if (edited)
        emit notice(tr("This replaces the run that you had changed."), true);
}

void Lab::go(std::optional<Session::Destination> destination) {
    if (destination)
        m_playback.goTo(*destination);
}

bool Lab::openFile(const QString& path) {
    ScenarioReading reading = readScenarioFile(path);
    m_error = reading.scenario ? QString() : reading.error.toString(QDir::toNativeSeparators(path));
    emit errorChanged();
    if (!reading.scenario)
        return false;
    const QString fileName = QFileInfo(path).fileName();
    if (reading.scenario->title.empty())
        reading.scenario->title = fileName.toStdString();
    open(std::move(*reading.scenario));
    if (!reading.warnings.empty()) {
        const QString first = reading.warnings.front().toString(fileName);
        const std::size_t more = reading.warnings.size() - 1;
        emit notice(more == 0 ? first : tr("%1 (and %2 more)").arg(first, QString::number(more)), false);
    }
    return true;
}

void Lab::browse() const {
    auto* dialog = new QFileDialog(nullptr, tr("Open a scenario"), {},
                                   tr("Scenarios (*.yaml *.yml *.json);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    connect(dialog, &QFileDialog::fileSelected, this, &Lab::openFile);
    dialog->show();
}

void Lab::reset() {
    m_session.reset();
    emit notice(tr("Back at the start, without your changes."), true);
}

} // namespace lab
