#pragma once

#include "app/formats/log/log_reader.h"
#include "app/kit/app_events.h"
#include "app/services/comparison/background_jobs.h"
#include "app/session/playback.h"

namespace lab {

/// Explains logs, and plays what they tell in a session of its own. Of their lines, QML sees only the facts.
class IncidentViewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(lab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(lab::BackgroundJobs* jobs READ jobs CONSTANT)
    /// The names of the files and pastes.
    Q_PROPERTY(QStringList inputs READ inputs NOTIFY changed)
    /// Why the last input adds nothing.
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    /// Those to which anything happened, the gravest first.
    Q_PROPERTY(QStringList groups READ groups NOTIFY changed)
    Q_PROPERTY(int group MEMBER m_group WRITE show NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(bool explained READ explained NOTIFY changed)
    /// What the stage shows, and what it leaves out.
    Q_PROPERTY(QString caveat MEMBER m_caveat NOTIFY changed)
    Q_PROPERTY(QString lesson MEMBER m_lesson NOTIFY changed)
    /// Each is {kind, text}, where kind is heading, point or claim. A claim also has title, seconds and
    /// lines, each {place, text}.
    Q_PROPERTY(QVariantList rows MEMBER m_rows NOTIFY rowsChanged)

public:
    explicit IncidentViewer(QObject* parent = nullptr);

    Playback* playback() { return &m_playback; }
    BackgroundJobs* jobs() { return &m_jobs; }
    [[nodiscard]] QStringList inputs() const;
    [[nodiscard]] QStringList groups() const;
    [[nodiscard]] bool explained() const;

    Q_INVOKABLE void addFiles(const QStringList& paths);
    Q_INVOKABLE void addText(const QString& text);
    Q_INVOKABLE void browse();
    Q_INVOKABLE void clear();
    void show(int group);
    /// A scenario and what-if in which a group like this meets the same trouble.
    [[nodiscard]] Q_INVOKABLE QString question() const;

signals:
    void changed();
    void rowsChanged();

private:
    /// They take the place of the present ones only once they have been read.
    void read(std::vector<logs::Log> wanted);
    void describe();
    [[nodiscard]] double secondsTo(const incident::Claim& claim) const;

    Session m_session;
    Guarded<Playback> m_playback{m_session, this};
    BackgroundJobs m_jobs{this};
    std::vector<logs::Log> m_logs;
    std::vector<logs::Log> m_wanted;
    logs::Reading m_reading;
    int m_group = 0;
    Time m_origin{};
    bool m_whole = true;
    QString m_error, m_headline, m_summary, m_caveat, m_lesson;
    QVariantList m_rows;
};

} // namespace lab
