#pragma once

#include "app/formats/import/draft.h"

#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace lab {

/// The import sheet's inputs and preview. An input may hold secrets, so its text never reaches QML.
class Importer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The importer belongs to a Document.")
    /// Each is {name, kind, lines, wrong}.
    Q_PROPERTY(QVariantList inputs READ inputs NOTIFY readingChanged)
    /// Spring's, each {name, active}.
    Q_PROPERTY(QVariantList profiles READ profiles NOTIFY readingChanged)
    /// Whether some offsets came twice, so that the time between them gives the rates.
    Q_PROPERTY(bool measurable READ measurable NOTIFY readingChanged)
    /// The last import that was opened can be taken up again.
    Q_PROPERTY(bool resumable READ resumable NOTIFY readingChanged)
    Q_PROPERTY(QString apart MEMBER m_apart NOTIFY answersChanged)
    Q_PROPERTY(QString rate MEMBER m_rate NOTIFY answersChanged)
    Q_PROPERTY(QString processing MEMBER m_processing NOTIFY answersChanged)
    /// The notes of the preview, each {text, place}.
    Q_PROPERTY(QString p99 MEMBER m_p99 NOTIFY answersChanged)
    Q_PROPERTY(QString pods MEMBER m_pods NOTIFY answersChanged)
    Q_PROPERTY(QString partitions MEMBER m_partitions NOTIFY answersChanged)
    /// A paste::Library.
    Q_PROPERTY(int library MEMBER m_library NOTIFY answersChanged)
    /// No group is described, so its size is not known.
    Q_PROPERTY(bool sizeless READ sizeless NOTIFY readingChanged)
    Q_PROPERTY(bool inSpring READ inSpring NOTIFY readingChanged)
    Q_PROPERTY(QVariantList found READ found NOTIFY draftChanged)
    Q_PROPERTY(QVariantList assumed READ assumed NOTIFY draftChanged)
    Q_PROPERTY(QVariantList ignored READ ignored NOTIFY draftChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY draftChanged)
    Q_PROPERTY(QString error READ error NOTIFY draftChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY draftChanged)

public:
    explicit Importer(QObject* parent = nullptr);

    Q_INVOKABLE void addText(const QString& text);
    Q_INVOKABLE void addUrls(const QList<QUrl>& urls);
    void addFiles(const QStringList& paths);
    /// Adds the text, or the files, on the clipboard.
    Q_INVOKABLE void paste();
    Q_INVOKABLE void browse();
    Q_INVOKABLE void remove(int index);
    /// Earlier in the list is earlier in time.
    Q_INVOKABLE void moveUp(int index);
    Q_INVOKABLE void toggleProfile(const QString& name);
    Q_INVOKABLE void clear();
    /// Keeps the inputs and answers past clear(), in memory alone.
    void keep();
    /// Puts those before the present ones.
    Q_INVOKABLE void resume();

    [[nodiscard]] QVariantList inputs() const;
    [[nodiscard]] QVariantList profiles() const;
    [[nodiscard]] bool measurable() const;
    [[nodiscard]] bool sizeless() const { return m_reading.groups.empty(); }
    [[nodiscard]] bool inSpring() const {
        return std::ranges::any_of(m_reading.configs, &paste::Config::runsInSpring);
    }
    [[nodiscard]] bool resumable() const { return m_kept && !m_resumed; }
    [[nodiscard]] QVariantList found() const { return notes(paste::Note::Kind::Read); }
    [[nodiscard]] QVariantList assumed() const { return notes(paste::Note::Kind::Assumed); }
    [[nodiscard]] QVariantList ignored() const { return notes(paste::Note::Kind::Ignored); }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QString error() const;
    [[nodiscard]] bool ready() const { return m_draft.scenario.has_value(); }
    [[nodiscard]] const std::optional<Scenario>& scenario() const { return m_draft.scenario; }

signals:
    void readingChanged();
    void answersChanged();
    void draftChanged();

private:
    struct Card {
        paste::Input input;
        paste::InputKind kind{};
        int lines = 0;
    };

    struct Kept {
        std::vector<Card> cards;
        QStringList profiles;
        QString apart, rate, processing, p99, pods, partitions;
        int library = 0;
    };

    static QString nameOf(paste::InputKind kind);
    void add(paste::Input input);
    void reread();
    void redraft();
    /// Throws a Note.
    [[nodiscard]] paste::Answers answers() const;
    [[nodiscard]] QVariantList notes(paste::Note::Kind kind) const;

    std::vector<Card> m_cards;
    std::optional<Kept> m_kept;
    bool m_resumed = false;
    int m_pastes = 0;
    QStringList m_profiles;
    QString m_apart;
    QString m_rate;
    QString m_processing;
    QString m_p99;
    QString m_pods;
    QString m_partitions;
    int m_library = 0;
    /// Why the last thing that was offered did not become an input.
    QString m_refusal;
    paste::Reading m_reading;
    paste::Draft m_draft;
};

} // namespace lab
