#pragma once

#include "app/features/documents/bookmarks.h"
#include "app/features/documents/importer.h"
#include "app/features/documents/recovery.h"
#include "app/services/lab/lab.h"
#include "app/services/lab/plans.h"

#include <QPointer>
#include <QTimer>
#include <QWindow>

namespace lab {

/// The sandbox's run as a file: opening, importing and saving, and all that keeps unsaved work from being
/// lost. It asks nothing until it is `guarded`, and keeps nothing without a `recoveryFolder`.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Lab* lab READ source WRITE setSource NOTIFY changed)
    Q_PROPERTY(lab::Importer* importer READ importer CONSTANT)
    Q_PROPERTY(lab::Plans* plans READ plans CONSTANT)
    Q_PROPERTY(lab::Bookmarks* bookmarks READ bookmarks CONSTANT)
    Q_PROPERTY(bool guarded MEMBER m_guarded NOTIFY changed)
    /// Empty for an example, an import, or a run from another screen.
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    /// Whether saving, discarding or going back is the user's to choose now.
    Q_PROPERTY(bool asking READ asking NOTIFY askingChanged)
    /// The name of the run that this is about.
    Q_PROPERTY(QString atStake MEMBER m_atStake NOTIFY askingChanged)
    /// The what-if is in view, so Save means the run that it is about, even if the sandbox shows a variant.
    Q_PROPERTY(bool planInView MEMBER m_planInView NOTIFY changed)
    /// Logs are being explained, so whatever is not a scenario is one more.
    Q_PROPERTY(bool logsInView MEMBER m_logsInView NOTIFY changed)
    /// Describes the work that a crash has left, while that is on offer.
    Q_PROPERTY(QString recoverable MEMBER m_recoverable NOTIFY recoverableChanged)

public:
    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] Lab* source() const { return m_lab; }
    void setSource(Lab* source);
    Importer* importer() { return &m_importer; }
    Bookmarks* bookmarks() { return &m_bookmarks; }
    Plans* plans() { return &m_plans; }
    /// Guards the work, also against the closing of this window, and offers what a crash has left there.
    void protect(QWindow& window, const QString& recoveryFolder);

    [[nodiscard]] QString fileName() const;
    [[nodiscard]] bool modified() const;
    [[nodiscard]] bool asking() const { return m_next != nullptr; }

    // document_opening.cpp. What is neither a scenario nor a log goes to the importer.
    Q_INVOKABLE void browse();
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void openUrls(const QList<QUrl>& urls);
    Q_INVOKABLE void openText(const QString& text);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void openExample(int index);
    Q_INVOKABLE void openImport();
    /// A scenario that was made from a real group, to be shown in the what-if.
    Q_INVOKABLE void openQuestion(const QString& text);
    Q_INVOKABLE void recover();
    Q_INVOKABLE void discardRecoverable();
    Q_INVOKABLE void postponeRecoverable();

    // document_links.cpp
    /// The sandbox's run with its bookmarks, as a scenario file without secrets.
    Q_INVOKABLE QString runText() const;
    /// Copies a link to that lesson or, without one, to the run. Returns why not, or an empty text.
    Q_INVOKABLE QString copyLink(const QString& lessonId, const QString& site, bool atThisMoment);

    /// Has `load` put a variant into the sandbox. The run that it is a variant of is kept, saved or not.
    void visit(const std::function<void()>& load);
    /// Puts that run back.
    Q_INVOKABLE void returnToEarlier();
    /// Gives that run up, so that the what-if is about the sandbox's.
    Q_INVOKABLE void leaveEarlier();

    /// While asking, a save that succeeds is the answer.
    Q_INVOKABLE void save();
    Q_INVOKABLE void saveAs();
    Q_INVOKABLE bool saveTo(const QString& path);
    Q_INVOKABLE void discard();
    Q_INVOKABLE void goBack();
    /// Brings the recovery file up to date, which otherwise follows each change by a moment.
    bool keepNow();

signals:
    void changed();
    void askingChanged();
    void recoverableChanged();
    /// The user has brought a run into the sandbox.
    void opened();
    /// It follows opened(), for openQuestion().
    void questionOpened();
    void importRequested();
    void logsRequested(const QStringList& paths);
    void logTextRequested(const QString& text);
    void lessonRequested(const QString& path);
    void linkedLessonRequested(const QString& id);
    void linkedHomeworkRequested(const QString& text);
    void markingRequested(const QStringList& paths);
    void linkFailed(const QString& cause);
    void recordingRequested(const QString& path);
    /// For the list of recent files.
    void fileUsed(const QString& path);
    void notice(const QString& text);
    void openFailed(const QString& cause);
    void saveFailed(const QString& cause);
    void recoveryDamaged(const QString& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where a scenario came from. Undo can bring back an earlier one, so each has its own.
    struct Origin {
        QString path{};
        QDateTime stamp{};
        /// What the file holds. Without it, all of the run is unsaved.
        std::optional<std::vector<Branch>> saved{};
        int savedCurrent = 0;
        std::vector<Bookmark> savedBookmarks{};
        whatif::Plan savedPlan{};
    };
    /// The sandbox's run, or the one that has made way there for its variant.
    enum class Which { Sandbox, Earlier };

    [[nodiscard]] LabSession& session() const { return *m_lab->session(); }
    [[nodiscard]] const Origin* originOf(const Branches& run) const;
    /// As if the run had just been saved there.
    [[nodiscard]] Origin originFor(const Branches& run, const QString& path, const QDateTime& stamp) const;
    [[nodiscard]] bool differs(const Branches& run) const;
    [[nodiscard]] bool differs(Which which) const;
    /// The one that the user is asked about, or else the one in view.
    [[nodiscard]] Which meant() const;
    [[nodiscard]] Work work(Which which) const;
    void follow();
    void noteChange();
    /// Goes on once the unsaved work of both runs, or of that one, is saved or given up.
    void confirm(const std::function<void()>& next);
    void confirm(Which which, std::function<void()> next);
    /// Runs a load that the user has agreed to.
    void replace(const std::function<void()>& load);
    void bindTo(const Branches& run, const QString& path);
    void openUnsaved(const Work& work, const std::function<void()>& then = {});
    void resume(const Work& work);
    void openPaths(const QStringList& paths);
    void openLink(const QString& text);
    void offerRecovery();

    QPointer<Lab> m_lab;
    QPointer<QWindow> m_window;
    Importer m_importer{this};
    Bookmarks m_bookmarks{this};
    Plans m_plans{this};
    std::map<std::weak_ptr<const Scenario>, Origin, std::owner_less<>> m_origins;
    /// The text that each was opened or pasted from. Every save starts from it.
    std::map<std::weak_ptr<const Scenario>, QByteArray, std::owner_less<>> m_sources;
    std::function<void()> m_next;
    QString m_atStake;
    Which m_askedAbout = Which::Sandbox;
    std::unique_ptr<Recovery> m_recovery;
    std::unique_ptr<Recovery> m_earlierRecovery;
    std::optional<Work> m_offered;
    QString m_recoverable;
    QString m_folder;
    QTimer m_keeping;
    int m_revision = -1;
    bool m_guarded = false;
    bool m_planInView = false;
    bool m_logsInView = false;
    bool m_quitting = false;
    bool m_keepFailed = false;
};

} // namespace lab
