#pragma once

#include <QFile>

#include <stdexcept>

namespace lab::test {

/// Empty if the file cannot be read.
inline QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The text of a file under tests/. Throws if there is none.
inline QString fixture(const QString& path) {
    const QString text = QString::fromUtf8(contentOf(LAB_SOURCE_DIR "/tests/" + path)).remove(u'\r');
    if (text.isEmpty())
        throw std::runtime_error("cannot read tests/" + path.toStdString());
    return text;
}

struct Case {
    QByteArray name;
    QString input;
    QStringList claims;
};

/// Those of a fixture in which "=== " stands before each name, and "--- " before each claim.
inline QList<Case> casesIn(const QString& path) {
    QList<Case> cases;
    for (const QString& each : fixture(path).split("\n=== ").mid(1)) {
        const QStringList parts = each.trimmed().split("\n--- ");
        cases << Case{each.section(u'\n', 0, 0).toUtf8(), parts.first().section(u'\n', 1), parts.mid(1)};
    }
    return cases;
}

} // namespace lab::test
