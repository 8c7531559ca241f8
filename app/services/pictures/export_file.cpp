#include "app/services/pictures/export_file.h"

#include "app/formats/output_file.h"

#include <QFileInfo>

namespace lab {
namespace {

OutputFile::Kind kindOfExport(const QString& path) {
    static_assert(static_cast<int>(OutputFile::Kind::Mermaid) == static_cast<int>(Shot::Format::Mermaid));
    return static_cast<OutputFile::Kind>(ExportFile::formatOf(path));
}

void requireWritten(const QString& path, const QString& problem) {
    if (!problem.isEmpty())
        throw ExportError{ExportFile::tr("cannot write '%1': %2").arg(path, problem)};
}

} // namespace

Shot::Format ExportFile::formatOf(const QString& path, Shot::Format last) {
    const QStringList endings = Shot::endings().first(static_cast<int>(last) + 1);
    const qsizetype index = endings.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw ExportError{
            tr("cannot write '%1': the name must end in one of %2").arg(path, u'.' + endings.join(", ."))};
    return static_cast<Shot::Format>(index);
}

void ExportFile::check(const QString& path, const QStringList& inputs) {
    requireWritten(path, OutputFile::check(path, kindOfExport(path), inputs));
}

void ExportFile::save(const QString& path, const QByteArray& content) {
    requireWritten(path, OutputFile::save(path, kindOfExport(path), content));
}

} // namespace lab
