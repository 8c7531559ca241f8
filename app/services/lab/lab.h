#pragma once

#include "app/kit/app_events.h"
#include "app/services/lab/sandbox.h"
#include "app/session/playback.h"

#include <QUrl>

namespace lab {

/// What a window works on: a session with its playback and sandbox, and the opening of scenarios.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::LabSession* session READ session CONSTANT)
    Q_PROPERTY(lab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(lab::Sandbox* sandbox READ sandbox CONSTANT)
    Q_PROPERTY(QStringList examples READ examples CONSTANT)
    /// Why the last file could not be opened, as file:line: cause.
    Q_PROPERTY(QString error MEMBER m_error NOTIFY errorChanged)

public:
    /// Begins paused, on the first example.
    explicit Lab(QObject* parent = nullptr);

    LabSession* session() { return &m_session; }
    Playback* playback() { return &m_playback; }
    Sandbox* sandbox() { return &m_sandbox; }
    /// Their titles.
    [[nodiscard]] static QStringList examples();

    /// Replaces the run, and plays.
    void open(Branches run);

    /// For another screen that wants to put a run here. `load` is called once the user has agreed, if ever.
    void replace(const std::function<void()>& load);

    Q_INVOKABLE void openExample(int index);
    /// A file that is wrong sets the error and leaves the run as it is.
    Q_INVOKABLE bool openFile(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) {
        openFile(url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    /// Only the main window answers it, as it alone deals with files.
    Q_INVOKABLE void browse() { emit browseRequested(); }
    Q_INVOKABLE void reset();
    Q_INVOKABLE void undo() {
        go([this] { return m_session.undo(); });
    }
    Q_INVOKABLE void redo() {
        go([this] { return m_session.redo(); });
    }
    Q_INVOKABLE void switchBranch(int index) {
        go([&] { return m_session.switchBranch(index); });
    }
    /// Returns why not, or an empty text.
    Q_INVOKABLE QString renameBranch(int index, const QString& name) {
        return m_session.renameBranch(index, name);
    }
    Q_INVOKABLE void removeBranch(int index) { m_session.removeBranch(index); }

signals:
    void errorChanged();
    void browseRequested();
    void replacementRequested(const std::function<void()>& load);
    /// The model has thrown, and every run has been taken back to its start.
    void failed(const QString& cause);
    /// Something that the user should know, in passing.
    void notice(const QString& text, bool undoable);

private:
    void go(const std::function<std::optional<Playback::Destination>()>& change);

    LabSession m_session{this};
    Guarded<Playback> m_playback{m_session, this};
    Guarded<Sandbox> m_sandbox{m_session, this};
    QString m_error;
};

} // namespace lab
