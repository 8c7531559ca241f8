#pragma once

#include <QMap>
#include <QObject>
#include <QStringList>

#include <functional>

/// The page around the web version, whose other side is resources/web/page.js. These functions exist only
/// there, so call them under `if constexpr (browser::isHost)`.
namespace lab::browser {

#ifdef Q_OS_WASM
inline constexpr bool isHost = true;
#else
inline constexpr bool isHost = false;
#endif

/// It is called from the event loop, unless its context is gone by then.
using Reply = std::function<void(const QStringList&)>;

// The program's files are in memory, and last only as long as the page.

/// Makes the browser's storage agree with this file or folder, also if that is gone. Returns why not.
QString keep(const QString& path);
/// The other way round, as another tab may have changed it.
void refresh(const QString& path);
/// Hands the file to the user.
void download(const QString& path);
/// Copies what the user picks into memory, and replies with the paths.
void pickFiles(bool several, QObject* context, Reply reply);
void pickFolder(QObject* context, Reply reply);

/// Replies with the text, or with nothing if the browser refuses.
void readClipboard(QObject* context, Reply reply);
/// By MIME type. Returns false if the page may not.
bool writeClipboard(const QMap<QString, QByteArray>& content);
/// Whenever something is dropped on the page, or its link changes: a text, and then the paths of any files.
void onDrop(QObject* context, Reply reply);

/// Of the page, without its fragment.
QString address();
bool prefersDark();
void setTitle(const QString& title, const QString& language);
/// While there is unsaved work, the browser asks before it leaves the page.
void setUnsaved(bool unsaved);
void setFullScreen(bool full);

} // namespace lab::browser
