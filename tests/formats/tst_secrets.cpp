#include "app/formats/lesson/lesson_reader.h"
#include "app/formats/scenario_reader.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QRegularExpression>
#include <QTest>

using namespace lab;
using test::fixture;

namespace {

/// The text with the mistake in each place where it could be typed: on a line of its own at any depth, at the
/// end of a line, and before a closing bracket.
QStringList withMistake(const QString& text, const QString& mistake) {
    QStringList texts;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto insert = [&](int indent, const QString& start) {
            texts << QString(text).insert(
                at, start + QString(mistake).replace("\\n", u'\n' + QString(indent, u' ')));
        };
        if (text[at] == u'}' || text[at] == u']')
            insert(8, ", ");
        if (text[at] != u'\n')
            continue;
        insert(8, " ");
        for (int indent = 0; indent <= 10; indent += 2)
            insert(indent, u'\n' + QString(indent, u' '));
    }
    return texts;
}

QString messagesOf(const QString& text) {
    if (text.contains("steps:"))
        return Faults::text(readLesson(text.toUtf8()).errors, "f");
    const ScenarioReading reading = readScenario(text.toUtf8());
    QString messages = reading.error.cause;
    for (const Diagnostic& warning : reading.warnings)
        messages += u'\n' + warning.cause;
    return messages;
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    static void noMessageQuotesASecret_data() {
        QTest::addColumn<QString>("mistake");
        for (const QString& line : fixture("formats/leaks.txt").split(u'\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(line)) << line;
    }
    static void noMessageQuotesASecret() {
        QFETCH(QString, mistake);
        QSet<QString> messages;
        for (const char* file : {"formats/every-place.yaml", "window/own-lesson.yaml"}) {
            QCOMPARE(messagesOf(fixture(file)), "");
            for (const QString& text : withMistake(fixture(file), mistake))
                messages << messagesOf(text);
        }
        QVERIFY(messages.size() > 1);
        // An action's name is quoted in lower case.
        const QStringList leaks =
            QStringList(messages.values()).filter(QRegularExpression("SECRET|[=: \"]secret($|['\"@])"));
        QVERIFY2(leaks.empty(), qPrintable(leaks.join(u'\n')));
    }

    static void aMessageStillNamesTheMistake_data() {
        QTest::addColumn<QString>("config");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* config, const char* message) {
            QTest::newRow(config) << config << message;
        };
        row(R"(password="SECRET";)", "unknown setting 'password=…'; a setting is written as 'key: value'");
        row("ssl.key.password: a,SECRET", "this looks like a part of a secret");
        row("ssl.key.password: a, max.pol.records: 1", "unknown setting 'max.pol.records'; did you mean");
        row("ssl.key.password: a, max.poll.records: many",
            "max.poll.records must be a whole number, not 'many'");
        row("auto.offset.reset: token service", "auto.offset.reset must be one of");
    }
    static void aMessageStillNamesTheMistake() {
        QFETCH(QString, config);
        QFETCH(QString, message);
        const QString found = messagesOf("topics: []\ngroups: [{id: g, config: {" + config + "}}]");
        QVERIFY2(found.startsWith(message), qPrintable(found));
        QCOMPARE(found.contains("'token service'"), config.contains("token"));
    }
};

LAB_SUITE(SecretsTest)
#include "tst_secrets.moc"
