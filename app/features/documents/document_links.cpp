#include "app/features/documents/document.h"
#include "app/formats/link/link.h"
#include "app/kit/clipboard.h"

namespace lab {

QString Document::runText() const {
    return QString::fromUtf8(RunFile::shareable(work(Which::Sandbox)));
}

QString Document::copyLink(const QString& lessonId, const QString& site, bool atThisMoment) {
    Link link{.lesson = lessonId};
    if (lessonId.isEmpty()) {
        const Work shared = work(meant());
        link.scenario = RunFile::shareable(shared);
        if (atThisMoment)
            link.at = shared.time;
    }
    try {
        auto content = std::make_unique<QMimeData>();
        content->setText(link.text(site));
        Clipboard::write(std::move(content));
    } catch (const Diagnostic& error) {
        return tr("The link cannot be made: %1.").arg(error.cause);
    }
    emit notice(tr("The link is on the clipboard."));
    return {};
}

void Document::openLink(const QString& text) {
    Link link;
    try {
        link = Link::read(text);
    } catch (const Diagnostic& error) {
        emit linkFailed(error.cause);
        return;
    }
    if (!link.lesson.isEmpty()) {
        emit linkedLessonRequested(link.lesson);
        return;
    }
    if (!link.homework.isEmpty()) {
        emit linkedHomeworkRequested(QString::fromUtf8(link.homework));
        return;
    }
    ScenarioReading reading = readScenario(link.scenario);
    if (!reading.scenario) {
        emit linkFailed(reading.error.toString(tr("The link's scenario")));
        return;
    }
    const Work linked{.run = Branches(std::move(*reading.scenario), reading.branching),
                      .time = link.at.value_or(Time{}),
                      .bookmarks = reading.bookmarks,
                      .plan = reading.plan};
    confirm([this, linked, paused = link.at.has_value()] {
        m_bookmarks.assign(linked.run, linked.bookmarks);
        m_plans.assign(linked.run, linked.plan);
        if (paused)
            resume(linked);
        else
            replace([&] { m_lab->open(linked.run); });
        // The link can be opened again, so there is nothing to lose yet.
        m_origins[linked.run.scenario()] = originFor(session().branches(), {}, {});
        noteChange();
    });
}

} // namespace lab
