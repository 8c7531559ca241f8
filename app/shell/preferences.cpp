#include "app/shell/preferences.h"

#include "app/kit/themed_item.h"
#include "app/words/language.h"

#include <QGuiApplication>
#include <QPalette>

namespace lab {
namespace {

constexpr int settingsVersion = 1;
constexpr int mostRecentFiles = 8;

} // namespace

Preferences::Preferences(Theme& theme, QObject* parent) : QObject(parent), m_theme(theme) {
    connect(&theme, &Theme::darkChanged, this, [this] { store("theme", m_theme.dark() ? "dark" : "light"); });
    connect(&theme, &Theme::changed, this, [this] {
        if (std::exchange(m_textSize, m_theme.textSize()) != m_theme.textSize())
            store("textSize", m_textSize);
    });
}

Preferences* Preferences::create(QQmlEngine* engine, QJSEngine* /*scripts*/) {
    return new Preferences(ThemedItem::themeOf(*engine));
}

void Preferences::load() {
    auto settings = std::make_unique<QSettings>();
    m_firstLaunch = !settings->contains("version");
    // The theme follows the desktop until the user picks one.
    bool desktopIsDark = QGuiApplication::palette().window().color().lightness() < 128;
    m_site = settings->value("site").toString();
    if constexpr (browser::isHost) {
        desktopIsDark = browser::prefersDark();
        m_site = browser::address();
    }
    m_theme.setDark(settings->value("theme", desktopIsDark ? "dark" : "light") == "dark");
    m_theme.setTextSize(settings->value("textSize").toInt());
    setLanguage(settings->value("language").toString());
    setReducedMotion(settings->value("reducedMotion").toBool());
    m_recent = settings->value("recentFiles").toStringList().mid(0, mostRecentFiles);
    emit recentFilesChanged();
    m_settings = std::move(settings);
}

void Preferences::store(const QString& key, const QVariant& value) {
    if (!m_settings)
        return;
    m_settings->setValue("version", std::max(settingsVersion, m_settings->value("version").toInt()));
    m_settings->setValue(key, value);
}

void Preferences::setLanguage(const QString& code) {
    m_language = language::all().contains(code) ? code : QString();
    store("language", m_language);
    language::set(m_language.isEmpty() ? language::ofSystem() : m_language);
    emit changed();
}

void Preferences::setReducedMotion(bool reduced) {
    m_reducedMotion = reduced;
    store("reducedMotion", reduced);
    m_theme.setReducedMotion(reduced);
    emit changed();
}

void Preferences::setSite(const QString& site) {
    m_site = site;
    store("site", site);
    emit changed();
}

void Preferences::addRecentFile(const QString& path) {
    // A page cannot open a file again by its name.
    if (browser::isHost)
        return;
    if (m_settings) {
        // Another window may have added some.
        m_settings->sync();
        m_recent = m_settings->value("recentFiles").toStringList();
    }
    m_recent.removeAll(path);
    m_recent = QStringList{path} + m_recent.mid(0, mostRecentFiles - 1);
    store("recentFiles", m_recent);
    emit recentFilesChanged();
}

void Preferences::clearRecentFiles() {
    m_recent.clear();
    store("recentFiles", m_recent);
    emit recentFilesChanged();
}

QVariantMap Preferences::layout() const {
    QVariantMap result;
    if (!m_settings)
        return result;
    // An INI file gives back text.
    for (const QString key : {"width", "height", "lowerShare", "dataTab", "protocolTab"})
        if (const double number = m_settings->value("window/" + key).toDouble(); number > 0 && number < 1e5)
            result[key] = number;
    for (const QString key : {"maximized", "setupShown", "chartsShown"})
        if (m_settings->contains("window/" + key))
            result[key] = m_settings->value("window/" + key).toBool();
    result["screen"] = m_settings->value("window/screen").toString();
    return result;
}

void Preferences::keepLayout(const QVariantMap& layout) {
    for (auto entry = layout.begin(); entry != layout.end(); ++entry)
        store("window/" + entry.key(), entry.value());
}

} // namespace lab
