#pragma once

#include "app/services/pictures/shot.h"

#include <QCoreApplication>

namespace lab {

/// The file that an export goes to. All of these throw ExportError.
class ExportFile {
    Q_DECLARE_TR_FUNCTIONS(ExportFile)

public:
    /// By the name's ending, among the formats up to `last`.
    static Shot::Format formatOf(const QString& path, Shot::Format last = Shot::Format::Mermaid);
    /// Before the work begins: whether saving would replace an input or a file of another kind.
    static void check(const QString& path, const QStringList& inputs = {});
    /// The whole of it, or else the file stays as it was.
    static void save(const QString& path, const QByteArray& content);
};

} // namespace lab
