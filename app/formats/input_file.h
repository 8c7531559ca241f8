#pragma once

#include <QCoreApplication>
#include <QFile>

#include <memory>

namespace lab {

/// Something wrong in a file, at a line counted from 1, or 0 for the file as a whole.
struct Diagnostic {
    int line = 0;
    QString cause;
    /// file:line: cause
    [[nodiscard]] QString toString(const QString& file) const;
};

inline constexpr qsizetype largestFile = qsizetype{8} * 1024 * 1024;

/// Reads the files that the user names, and makes text of them.
class InputFile {
    Q_DECLARE_TR_FUNCTIONS(InputFile)

public:
    /// Throws Diagnostic.
    static std::unique_ptr<QFile> open(const QString& path);
    /// Stops one byte past largestFile. Throws Diagnostic.
    static QByteArray read(const QString& path);
    /// The same, but empty for anything except a file that can be read.
    static QByteArray readOrEmpty(const QString& path);

    /// UTF-8, or what a byte-order mark says. A byte that does not decode becomes U+FFFD.
    static QString text(const QByteArray& bytes);
    /// What to say of a value that holds such a byte.
    static QString notUtf8();
};

} // namespace lab
