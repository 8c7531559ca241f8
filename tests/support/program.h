#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lab::test {

struct Printed {
    int code = -1;
    QString out;
    QString err;
    [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

inline Printed program(const QStringList& arguments) {
    QProcess process;
    process.start(LAB_PROGRAM, arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace lab::test
