#include "app/services/lab/lab.h"

#include "app/formats/scenario_reader.h"
#include "app/services/lab/examples.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"

#include <QDir>
#include <QMetaMethod>

namespace lab {

Lab::Lab(QObject* parent) : QObject(parent) {
    connect(&AppEvents::instance(), &AppEvents::failed, this, [this](const QString& cause) {
        m_playback.setPlaying(false);
        emit failed(cause);
        m_session.startOver();
    });
    connect(&m_sandbox, &Sandbox::refused, this, [this](const QString& reason) {
        emit notice(tr("That cannot be done: %1.").arg(reason), false);
    });
    connect(&m_session, &LabSession::branched, this, [this](const QString& kept) {
        emit notice(tr("You acted in the past, so this is a new branch. “%1” is kept.").arg(kept), true);
    });
    connect(&m_playback, &Playback::nothingFound, this,
            [this](const QString& what) { emit notice(what, false); });
    m_session.load(Examples::at(0));
}

QStringList Lab::examples() {
    QStringList titles;
    for (int index = 0; index < Examples::count(); ++index)
        titles << ExampleWords::translated(ExampleWords::all().at(qsizetype{2} * index));
    return titles;
}

void Lab::openExample(int index) {
    if (index >= 0 && index < Examples::count())
        open(Branches(Examples::at(index)));
}

void Lab::open(Branches run) {
    const bool edited = m_session.hasUserActions();
    AppEvents::guard([&] { m_session.loadBranches(std::move(run)); });
    m_playback.setPlaying(true);
    if (edited)
        emit notice(tr("This replaces the run that you had changed."), true);
}

void Lab::replace(const std::function<void()>& load) {
    if (isSignalConnected(QMetaMethod::fromSignal(&Lab::replacementRequested)))
        emit replacementRequested(load);
    else
        load();
}

void Lab::go(const std::function<std::optional<Playback::Destination>()>& change) {
    AppEvents::guard([&] {
        if (const auto destination = change())
            m_playback.goTo(*destination);
    });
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
    open(Branches(std::move(*reading.scenario), reading.branching));
    if (!reading.warnings.empty()) {
        const QString first = reading.warnings.front().toString(fileName);
        const std::size_t more = reading.warnings.size() - 1;
        emit notice(more == 0 ? first : tr("%1 (and %2 more)").arg(first, QString::number(more)), false);
    }
    return true;
}

void Lab::reset() {
    m_session.reset();
    emit notice(tr("Back at the start, without your changes."), true);
}

} // namespace lab
