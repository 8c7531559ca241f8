#pragma once

#include "app/features/export/export_job.h"

#include <QTimer>

namespace lab {

/// Behind the export dialog. It works on a copy of the lab's scenario, as it stood when the dialog opened.
class ExportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QStringList viewNames READ viewNames NOTIFY choiceChanged)
    Q_PROPERTY(int view READ view WRITE setView NOTIFY choiceChanged)
    /// Those that suit the view.
    Q_PROPERTY(QStringList formatNames READ formatNames NOTIFY choiceChanged)
    Q_PROPERTY(int format READ format WRITE setFormat NOTIFY choiceChanged)
    Q_PROPERTY(QStringList sizeNames READ sizeNames NOTIFY choiceChanged)
    Q_PROPERTY(int size MEMBER m_size NOTIFY choiceChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY choiceChanged)
    /// A place among Shot::stages().
    Q_PROPERTY(int stage MEMBER m_stage NOTIFY choiceChanged)
    Q_PROPERTY(bool isStage READ isStage NOTIFY choiceChanged)
    Q_PROPERTY(bool unfold MEMBER m_unfold NOTIFY choiceChanged)
    /// Both as the clock shows them, or as durations.
    Q_PROPERTY(QString from MEMBER m_from NOTIFY choiceChanged)
    Q_PROPERTY(QString to MEMBER m_to NOTIFY choiceChanged)

    Q_PROPERTY(bool isText READ isText NOTIFY choiceChanged)
    Q_PROPERTY(bool isSequence READ isSequence NOTIFY choiceChanged)
    Q_PROPERTY(bool isFilm READ isFilm NOTIFY choiceChanged)
    Q_PROPERTY(bool hasStretch READ hasStretch NOTIFY choiceChanged)
    Q_PROPERTY(bool hasRebalance READ hasRebalance NOTIFY choiceChanged)
    /// The first lines, if it is text.
    Q_PROPERTY(QString excerpt MEMBER m_excerpt NOTIFY previewChanged)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY workChanged)
    /// Saving or copying is under way.
    Q_PROPERTY(bool busy READ busy NOTIFY workChanged)
    Q_PROPERTY(double progress READ progress NOTIFY workChanged)

public:
    explicit ExportModel(QObject* parent = nullptr);

    /// Takes the lab's run and moment. The choices of view, format and size stay from the last time.
    Q_INVOKABLE void begin(lab::Lab* source, bool dark);
    /// Cancels, and frees the copy.
    Q_INVOKABLE void end();
    Q_INVOKABLE void chooseLastRebalance();
    /// Asks where, and then saves.
    Q_INVOKABLE void browse();
    Q_INVOKABLE void save(const QString& path);
    Q_INVOKABLE void copy() { start(Purpose::Copy); }

    [[nodiscard]] static QStringList viewNames();
    [[nodiscard]] int view() const { return static_cast<int>(m_view); }
    void setView(int view);
    [[nodiscard]] QStringList formatNames() const;
    [[nodiscard]] int format() const { return static_cast<int>(formats().indexOf(m_format)); }
    void setFormat(int index);
    [[nodiscard]] static QStringList sizeNames();
    [[nodiscard]] bool isText() const { return m_format >= Shot::Format::Csv; }
    [[nodiscard]] bool isSequence() const { return m_view == Shot::View::Sequence; }
    [[nodiscard]] bool isFilm() const { return m_format == Shot::Format::Gif; }
    [[nodiscard]] bool isStage() const { return m_view == Shot::View::Stage; }
    [[nodiscard]] bool hasStretch() const { return m_view >= Shot::View::Sequence || isFilm(); }
    [[nodiscard]] bool hasRebalance() const { return m_rebalance.has_value(); }
    [[nodiscard]] const QImage& preview() const { return m_preview; }
    [[nodiscard]] bool busy() const { return m_job && m_purpose != Purpose::Preview; }
    [[nodiscard]] double progress() const { return m_job ? m_job->progress() : 0; }

signals:
    void choiceChanged();
    void previewChanged();
    void workChanged();
    void finished(const QString& notice);

private:
    enum class Purpose : std::uint8_t { Preview, Save, Copy };

    [[nodiscard]] QList<Shot::Format> formats() const;
    [[nodiscard]] QString ending() const { return Shot::endingOf(m_format); }
    [[nodiscard]] Shot shot() const;
    [[nodiscard]] static Time timeOf(const QString& text);
    void start(Purpose purpose);
    void work();
    void deliver(const QByteArray& content);
    void fail(const ExportError& error);

    Shot::View m_view = Shot::View::Stage;
    Shot::Format m_format = Shot::Format::Png;
    int m_size = 1;
    bool m_dark = false;
    bool m_unfold = false;
    int m_stage = 0;
    QString m_from;
    QString m_to;
    QString m_path;

    Moment m_moment;
    GroupId m_group;
    std::optional<std::pair<Time, Time>> m_rebalance;
    std::unique_ptr<Exporter> m_exporter;
    std::unique_ptr<ExportJob> m_job;
    Purpose m_purpose = Purpose::Preview;
    QTimer m_slices;
    QTimer m_previewDue;
    QImage m_preview;
    QString m_excerpt;
    QString m_error;
};

} // namespace lab
