#pragma once

#include "model/core/base/enums.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// Writes the files that the user names. Each function returns why not, or an empty text.
class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    LAB_MEMBER_ENUM(Kind, Dashed, Png, Svg, Pdf, Gif, Csv, Mermaid, Scenario, Markdown, Homework, HandIn,
                    Lesson, Playlist);

    /// Stands unseen in the Markdown that the lab writes.
    static constexpr const char* pageMark = "<!-- Rebalance Lab -->";

    /// Refuses to replace one of the inputs, or a file of another kind, whatever link or name leads to it.
    static QString check(const QString& path, Kind kind, const QStringList& inputs = {});
    /// Checks, and then writes. A browser downloads it.
    static QString save(const QString& path, Kind kind, const QByteArray& bytes, bool onlyForOwner = false);
    /// The whole of it, or else the file stays as it was.
    static QString write(const QString& path, const QByteArray& bytes, bool onlyForOwner = false);
};

} // namespace lab
