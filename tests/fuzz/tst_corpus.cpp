#include "tests/fuzz/parsers.h"

#include <QDir>
#include <QTest>

#include <map>

using namespace lab;

/// Replays the seeds of the fuzzers and all that they have found.
class CorpusTest : public QObject {
    Q_OBJECT

private slots:
    static void isReadOrRefused_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& parser :
             QDir(LAB_SOURCE_DIR "/tests/fuzz/corpus").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            for (const QFileInfo& input : QDir(parser.filePath()).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(parser.fileName() + u'/' + input.fileName())) << input.filePath();
    }
    static void isReadOrRefused() {
        QFETCH(QString, path);
        const std::map<QString, void (*)(const QByteArray&)> parsers{
            {"scenario", fuzz::scenario}, {"lesson", fuzz::lesson}, {"homework", fuzz::homework},
            {"playlist", fuzz::playlist}, {"paste", fuzz::paste},   {"log", fuzz::log},
            {"console", fuzz::console}};
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY_THROWS_NO_EXCEPTION(parsers.at(QFileInfo(path).dir().dirName())(file.readAll()));
    }
};

QTEST_GUILESS_MAIN(CorpusTest)
#include "tst_corpus.moc"
