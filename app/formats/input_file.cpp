#include "app/formats/input_file.h"

#include <QFileInfo>
#include <QTextStream>

namespace lab {

QString Diagnostic::toString(const QString& file) const {
    return QStringLiteral("%1:%2: %3").arg(file, QString::number(std::max(line, 1)), cause);
}

std::unique_ptr<QFile> InputFile::open(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (QFileInfo(path).isDir())
        throw Diagnostic{0, tr("this is a folder, not a file")};
    if (!file->open(QIODevice::ReadOnly))
        throw Diagnostic{0, tr("cannot open the file: %1").arg(file->errorString())};
    return file;
}

QByteArray InputFile::read(const QString& path) {
    return open(path)->read(largestFile + 1);
}

QByteArray InputFile::readOrEmpty(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(largestFile + 1)
                                                                      : QByteArray();
}

QString InputFile::text(const QByteArray& bytes) {
    // The stream would silently drop a bad last byte, as the beginning of a character that is yet to come.
    const QString text = QTextStream(bytes + '\0').readAll();
    return text.chopped(text.endsWith(u'\0') ? 1 : 0);
}

QString InputFile::notUtf8() {
    return tr("this is not UTF-8 text; save the file as UTF-8");
}

} // namespace lab
