#include "app/features/documents/document.h"
#include "app/formats/lesson/class_folder.h"
#include "app/formats/lesson/playlist.h"
#include "app/formats/lesson/syllabus.h"
#include "app/formats/link/link.h"
#include "app/formats/log/log_reader.h"
#include "app/formats/recording_reader.h"
#include "app/kit/clipboard.h"
#include "app/kit/file_picker.h"
#include "app/words/wording.h"

#include <QDir>

namespace lab {
namespace {

/// Of a file that does not read as a scenario: whether it is one with a mistake, or something to import.
bool isForImport(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    const paste::InputKind kind = paste::kindOf({path, file.read(largestFile + 1)});
    if (kind == paste::InputKind::Unknown)
        return !QStringList{"yaml", "yml", "json"}.contains(QFileInfo(path).suffix().toLower());
    return kind != paste::InputKind::Scenario;
}

/// Whether these are to be explained. A consumer's start, or a log beside a config, is for the import.
bool areLogs(const std::vector<paste::Input>& inputs) {
    // So much is no config, and looking at it as one would take long.
    constexpr qsizetype largestConfig = qsizetype{512} * 1024;
    bool eventful = false;
    for (const paste::Input& input : inputs) {
        if (input.name.endsWith(".yaml") || input.name.endsWith(".yml"))
            return false;
        if (input.bytes.size() > largestFile || input.name.endsWith(".gz"))
            return true;
        const auto incidents = logs::LogReader::read({{input.name, input.bytes}}).finish().incidents;
        const auto kind = input.bytes.size() > largestConfig && !incidents.empty() ? paste::InputKind::Log
                                                                                   : paste::kindOf(input);
        if (kind == paste::InputKind::ToolOutput || kind == paste::InputKind::Properties ||
            kind == paste::InputKind::Spring)
            return false;
        eventful = eventful || std::ranges::any_of(incidents, [&](const incident::Incident& each) {
                       return kind != paste::InputKind::LogDump || !each.isOnlyAStart();
                   });
    }
    return eventful;
}

bool areLogs(const QStringList& paths) {
    std::vector<paste::Input> inputs;
    for (const QString& path : paths)
        inputs.push_back({path, InputFile::readOrEmpty(path)});
    return areLogs(inputs);
}

} // namespace

void Document::browse() {
    FilePicker{this, tr("Open a scenario, or a group's output, config or logs"),
               tr("Scenarios, output and config (*.yaml *.yml *.json *.txt *.log *.properties);;"
                  "All files (*)"),
               m_folder}
        .openFiles([this](const QStringList& paths) { openPaths(paths); });
}

void Document::openUrls(const QList<QUrl>& urls) {
    QStringList paths;
    for (const QUrl& url : urls)
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toDisplayString());
    openPaths(paths);
}

void Document::openPaths(const QStringList& paths) {
    if (paths.size() == 1) {
        openPath(paths.first());
    } else if (ClassFolder::hasHandIn(paths)) {
        emit markingRequested(paths);
    } else if (!paths.empty() && (m_logsInView || areLogs(paths))) {
        emit logsRequested(paths);
    } else if (!paths.empty()) {
        m_importer.addFiles(paths);
        emit importRequested();
    }
}

void Document::openPath(const QString& path) {
    if (Link::isOne(path))
        return openLink(path);
    const ScenarioReading reading = readScenarioFile(path);
    if (reading.scenario) {
        // It is read again, as the answer may have been to save over it.
        confirm([this, path] {
            replace([&] {
                if (!m_lab->openFile(path))
                    return;
                const QByteArray text = m_sources[session().branches().scenario()] =
                    InputFile::readOrEmpty(path);
                const ScenarioReading opened = readScenario(text);
                m_bookmarks.assign(session().branches(), opened.bookmarks);
                m_plans.assign(session().branches(), opened.plan);
                bindTo(session().branches(), path);
            });
        });
    } else if (isRecording(path)) {
        emit recordingRequested(path);
    } else if (ClassFolder::hasHandIn({path})) {
        emit markingRequested({path});
    } else if (syllabus::isLesson(path) || Homework::isOne(InputFile::readOrEmpty(path)) ||
               Playlist::isOne(InputFile::readOrEmpty(path))) {
        emit lessonRequested(path);
    } else if (m_logsInView || areLogs(QStringList{path})) {
        emit logsRequested({path});
    } else if (isForImport(path)) {
        m_importer.addFiles({path});
        emit importRequested();
    } else {
        m_lab->openFile(path);
    }
}

void Document::openText(const QString& text) {
    if (Link::isOne(text))
        return openLink(text);
    const QByteArray bytes = text.toUtf8();
    if (ScenarioReading reading = readScenario(bytes); reading.scenario) {
        openUnsaved({.run = Branches(std::move(*reading.scenario), reading.branching),
                     .bookmarks = reading.bookmarks,
                     .source = bytes,
                     .plan = reading.plan});
    } else if (m_logsInView || areLogs(std::vector<paste::Input>{{{}, bytes}})) {
        emit logTextRequested(text);
    } else if (paste::kindOf({{}, bytes}) == paste::InputKind::Scenario) {
        emit openFailed(reading.error.toString(tr("Pasted text")));
    } else {
        m_importer.addText(text);
        emit importRequested();
    }
}

void Document::paste() {
    Clipboard::read(
        this,
        [this](const QMimeData& content) {
            if (content.urls().value(0).isLocalFile())
                openUrls(content.urls());
            else
                openText(content.text());
        },
        [this](const QString& cause) { emit notice(cause); });
}

void Document::openExample(int index) {
    confirm([this, index] { replace([&] { m_lab->openExample(index); }); });
}

void Document::openImport() {
    if (const auto& scenario = m_importer.scenario()) {
        m_importer.keep();
        openUnsaved({Branches(*scenario)});
    }
}

void Document::openQuestion(const QString& text) {
    if (ScenarioReading reading = readScenario(text.toUtf8()); reading.scenario)
        openUnsaved({.run = Branches(std::move(*reading.scenario)), .plan = reading.plan},
                    [this] { emit questionOpened(); });
    else if (!text.isEmpty())
        emit openFailed(reading.error.cause);
}

void Document::openUnsaved(const Work& work, const std::function<void()>& then) {
    confirm([this, work, then] {
        m_sources[work.run.scenario()] = work.source;
        m_bookmarks.assign(work.run, work.bookmarks);
        m_plans.assign(work.run, work.plan);
        m_origins[work.run.scenario()] = {};
        replace([&] { m_lab->open(work.run); });
        if (then)
            then();
    });
}

void Document::visit(const std::function<void()>& load) {
    const auto next = [this, load] { replace([&] { m_plans.visit(load); }); };
    if (m_plans.earlier())
        confirm(Which::Sandbox, next);
    else
        next();
}

void Document::returnToEarlier() {
    if (m_plans.earlier())
        confirm(Which::Sandbox, [this] { resume(work(Which::Earlier)); });
}

void Document::leaveEarlier() {
    confirm(Which::Earlier, [this] { m_plans.forgetEarlier(); });
}

void Document::offerRecovery() {
    Recovery::Search search = m_recovery->claim();
    m_offered = std::move(search.work);
    m_recoverable.clear();
    if (m_offered) {
        const QString name = m_offered->path.isEmpty() ? qs(m_offered->run.scenario()->title)
                                                       : QFileInfo(m_offered->path).fileName();
        m_recoverable =
            tr("“%1”, as it was on %2.")
                .arg(name.isEmpty() ? tr("Untitled") : name, search.written.toString("yyyy-MM-dd HH:mm"));
    }
    emit recoverableChanged();
    if (!search.setAside.empty())
        emit recoveryDamaged(QDir::toNativeSeparators(search.setAside.join(u'\n')));
}

void Document::recover() {
    if (!m_offered)
        return;
    const Work found = *m_offered;
    m_origins[found.run.scenario()] = {found.path, found.stamp};
    m_sources[found.run.scenario()] = found.source;
    m_plans.assign(found.run, found.plan);
    resume(found);
    // The old copy goes only once there is a new one.
    if (m_recovery->keep(found).isEmpty())
        m_recovery->deleteClaim();
    postponeRecoverable();
}

void Document::discardRecoverable() {
    if (!m_offered)
        return;
    m_recovery->deleteClaim();
    offerRecovery();
}

void Document::postponeRecoverable() {
    if (!std::exchange(m_offered, std::nullopt))
        return;
    m_recovery->releaseClaim();
    m_recoverable.clear();
    emit recoverableChanged();
}

} // namespace lab
