#include "app/features/documents/document.h"

#include "app/features/documents/run_file.h"
#include "app/kit/file_picker.h"
#include "app/words/example_words.h"
#include "app/words/wording.h"

#include <QDir>
#include <QFileOpenEvent>
#include <QRegularExpression>

namespace lab {

Document::Document(QObject* parent) : QObject(parent) {
    connect(&m_bookmarks, &Bookmarks::edited, this, &Document::noteChange);
    connect(&m_plans, &Plans::changed, this, &Document::noteChange);
    connect(&m_plans, &Plans::visitRequested, this, &Document::visit);
    connect(&m_bookmarks, &Bookmarks::notice, this, &Document::notice);
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(250);
    connect(&m_keeping, &QTimer::timeout, this, &Document::keepNow);
}

void Document::setSource(Lab* source) {
    if (m_lab) {
        m_lab->disconnect(this);
        session().disconnect(this);
    }
    m_lab = source;
    m_bookmarks.setLab(source);
    m_plans.setLab(source);
    if (source) {
        connect(source, &Lab::browseRequested, this, &Document::browse);
        connect(source, &Lab::failed, this, &Document::keepNow);
        connect(&session(), &Session::published, this, &Document::follow);
        connect(source, &Lab::replacementRequested, this,
                [this](const std::function<void()>& load) { confirm([this, load] { replace(load); }); });
    }
    emit changed();
}

void Document::protect(QWindow& window, const QString& recoveryFolder) {
    m_guarded = true;
    m_window = &window;
    // It sees the window close, and the files and links that macOS hands over as events.
    qApp->installEventFilter(this);
    m_recovery = std::make_unique<Recovery>(recoveryFolder);
    m_earlierRecovery = std::make_unique<Recovery>(recoveryFolder);
    emit changed();
    offerRecovery();
}

bool Document::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        openUrls({static_cast<QFileOpenEvent*>(event)->url()});
        return true;
    }
    if (event->type() != QEvent::Close || watched != m_window || m_quitting)
        return false;
    if (!modified()) {
        keepNow();
        return false;
    }
    event->ignore();
    confirm([this] {
        m_quitting = true;
        keepNow();
        QTimer::singleShot(0, m_window, &QWindow::close);
    });
    return true;
}

const Document::Origin* Document::originOf(const Branches& run) const {
    const auto found = m_origins.find(run.scenario());
    return found == m_origins.end() ? nullptr : &found->second;
}

bool Document::differs(const Branches& run) const {
    const Origin* origin = originOf(run);
    if (origin ? m_bookmarks.of(run) != origin->savedBookmarks : !m_bookmarks.of(run).empty())
        return true;
    if (m_plans.of(run) != (origin ? origin->savedPlan : whatif::Plan()))
        return true;
    if (!origin)
        return !run.untouched() || !run.current().unnamed;
    return !origin->saved ||
           !std::ranges::equal(*origin->saved, run.all(), [](const Branch& a, const Branch& b) {
               return (a.name == b.name || (a.unnamed && b.unnamed)) && a.fork == b.fork &&
                      a.actions == b.actions;
           });
}

bool Document::differs(Which which) const {
    const auto& earlier = m_plans.earlier();
    return which == Which::Sandbox ? differs(session().branches()) : earlier && differs(earlier->run);
}

bool Document::modified() const {
    return m_lab && (differs(Which::Sandbox) || differs(Which::Earlier));
}

Document::Which Document::meant() const {
    if (!m_plans.earlier())
        return Which::Sandbox;
    return asking() ? m_askedAbout : m_planInView ? Which::Earlier : Which::Sandbox;
}

QString Document::fileName() const {
    const Origin* origin = m_lab ? originOf(m_planInView ? m_plans.asked() : session().branches()) : nullptr;
    return origin ? QFileInfo(origin->path).fileName() : QString();
}

Work Document::work(Which which) const {
    Work result{session().branches(), session().world().now()};
    result.run.reach(session().history().reached());
    if (const auto& earlier = m_plans.earlier(); earlier && which == Which::Earlier)
        result = {earlier->run, earlier->time};
    result.bookmarks = m_bookmarks.of(result.run);
    result.plan = m_plans.of(result.run);
    if (const Origin* origin = originOf(result.run)) {
        result.path = origin->path;
        result.stamp = origin->stamp;
    }
    if (const auto text = m_sources.find(result.run.scenario()); text != m_sources.end())
        result.source = text->second;
    return result;
}

void Document::follow() {
    if (std::exchange(m_revision, session().revision()) != session().revision())
        noteChange();
}

void Document::noteChange() {
    if (m_recovery && !m_keeping.isActive())
        m_keeping.start();
    emit changed();
}

bool Document::keepNow() {
    m_keeping.stop();
    if (!m_recovery || !m_lab)
        return false;
    QString problem;
    for (const Which which : {Which::Earlier, Which::Sandbox}) {
        Recovery& recovery = which == Which::Sandbox ? *m_recovery : *m_earlierRecovery;
        if (m_quitting || !differs(which))
            recovery.clear();
        else if (const QString cause = recovery.keep(work(which)); !cause.isEmpty())
            problem = cause;
    }
    if (!std::exchange(m_keepFailed, !problem.isEmpty()) && m_keepFailed)
        emit notice(tr("Save your work, as a crash would lose it: %1").arg(problem));
    return !m_keepFailed;
}

void Document::confirm(const std::function<void()>& next) {
    confirm(Which::Sandbox, [this, next] { confirm(Which::Earlier, next); });
}

void Document::confirm(Which which, std::function<void()> next) {
    if (!m_guarded || !differs(which))
        return next();
    const Work unsaved = work(which);
    m_lab->playback()->setPlaying(false);
    m_askedAbout = which;
    m_atStake = unsaved.path.isEmpty()
                    ? ExampleWords::translated(qs(unsaved.run.scenario()->title).simplified())
                    : QFileInfo(unsaved.path).fileName();
    if (m_atStake.isEmpty())
        m_atStake = tr("Untitled");
    m_next = std::move(next);
    emit askingChanged();
}

void Document::discard() {
    const auto next = std::exchange(m_next, nullptr);
    emit askingChanged();
    if (next)
        next();
    keepNow();
}

void Document::goBack() {
    if (std::exchange(m_next, nullptr))
        emit askingChanged();
}

void Document::replace(const std::function<void()>& load) {
    AppEvents::guard(load);
    const auto isGone = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(m_origins, isGone);
    std::erase_if(m_sources, isGone);
    emit changed();
    emit opened();
}

void Document::resume(const Work& work) {
    replace([&] {
        m_lab->playback()->setPlaying(false);
        m_bookmarks.assign(work.run, work.bookmarks);
        session().loadBranches(work.run);
        m_lab->playback()->goTo(Playback::Destination{work.time, work.run.current().reached});
    });
}

Document::Origin Document::originFor(const Branches& run, const QString& path, const QDateTime& stamp) const {
    return {path, stamp, run.all(), run.currentIndex(), m_bookmarks.of(run), m_plans.of(run)};
}

void Document::bindTo(const Branches& run, const QString& path) {
    const QFileInfo file(path);
    std::erase_if(m_origins, [&](const auto& entry) { return entry.second.path == file.absoluteFilePath(); });
    m_origins[run.scenario()] = originFor(run, file.absoluteFilePath(), file.lastModified());
    m_folder = file.absolutePath();
    emit fileUsed(file.absoluteFilePath());
}

void Document::save() {
    const Work unsaved = work(meant());
    const QFileInfo file(unsaved.path);
    if (unsaved.path.isEmpty())
        saveAs();
    else if (file.exists() && file.lastModified() != unsaved.stamp)
        emit saveFailed(tr("%1 was changed by another window or program since it was opened here.")
                            .arg(QDir::toNativeSeparators(unsaved.path)));
    else if (file.exists() && !differs(unsaved.run) &&
             originOf(unsaved.run)->savedCurrent == unsaved.run.currentIndex())
        emit notice(tr("%1 is up to date.").arg(file.fileName()));
    else
        saveTo(unsaved.path);
}

void Document::saveAs() {
    static const QRegularExpression gaps(R"(\W+)", QRegularExpression::UseUnicodePropertiesOption);
    const Work unsaved = work(meant());
    const QString name =
        qs(unsaved.run.scenario()->title).toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');
    const QString start =
        unsaved.path.isEmpty()
            ? QDir(m_folder).filePath((name.isEmpty() ? "scenario" : name.left(60)) + ".yaml")
            : unsaved.path;
    FilePicker{this, tr("Save the run"), tr("Scenarios (*.yaml *.yml)"), start}.save(
        [this](const QString& path) { saveTo(path); });
}

bool Document::saveTo(const QString& path) {
    const Work unsaved = work(meant());
    if (const QString problem = RunFile::save(path, unsaved); !problem.isEmpty()) {
        emit saveFailed(QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), problem));
        return false;
    }
    bindTo(unsaved.run, path);
    emit changed();
    emit notice(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    discard();
    return true;
}

} // namespace lab
