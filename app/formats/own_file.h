#pragma once

#include <QString>

/// What the program keeps for itself: progress, recovery files and a teacher's lessons. In a browser, each
/// change to them must also reach its storage.
namespace lab::own_file {

/// The whole of it, or else it stays as it was. Returns why not, or an empty text.
QString write(const QString& path, const QByteArray& bytes, bool onlyForOwner = false);
void remove(const QString& path);
bool rename(const QString& path, const QString& newPath);
/// Call it before reading one that another window may have changed.
void refresh(const QString& path);

/// For a user's file or folder that will be read again at the next start. Returns why it cannot be.
QString remember(const QString& path);
/// Ends that. The user's own file stays.
void forget(const QString& path);

} // namespace lab::own_file
