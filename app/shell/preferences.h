#pragma once

#include "app/host/browser.h"
#include "app/kit/theme.h"

#include <QQmlEngine>
#include <QSettings>
#include <QSize>

#include <memory>

namespace lab {

/// What the user has chosen, and how the window was left. Until load() it neither reads nor stores.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// One of language::all(), or empty for the system's.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY changed)
    /// The address of the web version, for links.
    Q_PROPERTY(QString site READ site WRITE setSite NOTIFY changed)
    Q_PROPERTY(bool inBrowser READ inBrowser CONSTANT)
    /// Newest first.
    Q_PROPERTY(QStringList recentFiles MEMBER m_recent NOTIFY recentFilesChanged)

public:
    explicit Preferences(Theme& theme, QObject* parent = nullptr);
    static Preferences* create(QQmlEngine* engine, QJSEngine* scripts);

    /// Applies what is stored, and stores each change from then on.
    void load();
    /// Whether nothing was stored before load().
    [[nodiscard]] bool firstLaunch() const { return m_firstLaunch; }

    [[nodiscard]] QString language() const { return m_language; }
    void setLanguage(const QString& code);
    [[nodiscard]] bool reducedMotion() const { return m_reducedMotion; }
    void setReducedMotion(bool reduced);
    [[nodiscard]] QString site() const { return m_site; }
    void setSite(const QString& site);
    [[nodiscard]] static bool inBrowser() { return browser::isHost; }
    Q_INVOKABLE void addRecentFile(const QString& path);
    Q_INVOKABLE void clearRecentFiles();

    /// The window's size, screen and panels, by name.
    [[nodiscard]] QVariantMap layout() const;
    Q_INVOKABLE void keepLayout(const QVariantMap& layout);

signals:
    void changed();
    void recentFilesChanged();

private:
    void store(const QString& key, const QVariant& value);

    Theme& m_theme;
    std::unique_ptr<QSettings> m_settings;
    QString m_language;
    QString m_site;
    QStringList m_recent;
    int m_textSize = 0;
    bool m_reducedMotion = false;
    bool m_firstLaunch = false;
};

} // namespace lab
