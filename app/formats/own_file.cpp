#include "app/formats/own_file.h"

#include "app/formats/output_file.h"
#include "app/host/browser.h"

#include <QDir>

namespace lab::own_file {

QString write(const QString& path, const QByteArray& bytes, bool onlyForOwner) {
    const QString problem = OutputFile::write(path, bytes, onlyForOwner);
    return problem.isEmpty() ? remember(path) : problem;
}

void remove(const QString& path) {
    QFile::remove(path);
    remember(path);
}

bool rename(const QString& path, const QString& newPath) {
    return QFile::rename(path, newPath) && remember(newPath).isEmpty() && remember(path).isEmpty();
}

void refresh([[maybe_unused]] const QString& path) {
    if constexpr (browser::isHost)
        browser::refresh(path);
}

QString remember([[maybe_unused]] const QString& path) {
    if constexpr (browser::isHost)
        return browser::keep(path);
    return {};
}

void forget([[maybe_unused]] const QString& path) {
    // What the page has is only a copy.
    if constexpr (browser::isHost) {
        QDir(path).removeRecursively();
        remove(path);
    }
}

} // namespace lab::own_file
