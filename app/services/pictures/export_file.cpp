#include "app/services/pictures/export_file.h"

#include "app/formats/output_file.h"

#include <QFileInfo>

namespace lab {
namespace {

OutputFile::Kind kindOfExport(const QString& path) {
    return valueNamed<OutputFile::Kind>(name(ExportFile::formatOf(path))).value();
}

void requireWritten(const QString& path, const QString& problem) {
    if (!problem.isEmpty())
        throw ExportError{ExportFile::tr("cannot write '%1': %2").arg(path, problem)};
}

} // namespace

Shot::Format ExportFile::formatOf(const QString& path, Shot::Format last) {
    QStringList endings;
    for (const Shot::Format format : valuesOf<Shot::Format>())
        if (format <= last &&
            endings.emplace_back(Shot::endingOf(format)) == QFileInfo(path).suffix().toLower())
            return format;
    throw ExportError{
        tr("cannot write '%1': the name must end in one of %2").arg(path, u'.' + endings.join(", ."))};
}

void ExportFile::check(const QString& path, const QStringList& inputs) {
    requireWritten(path, OutputFile::check(path, kindOfExport(path), inputs));
}

void ExportFile::save(const QString& path, const QByteArray& content) {
    requireWritten(path, OutputFile::save(path, kindOfExport(path), content));
}

} // namespace lab
