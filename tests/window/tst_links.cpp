#include "app/features/documents/document.h"
#include "app/formats/link/link.h"
#include "model/core/base/random.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QClipboard>
#include <QFileOpenEvent>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace lab;

namespace {

const QString site = "https://example.org/lab/";
const QString branched = LAB_SOURCE_DIR "/tests/released/scenario-3.yaml";

struct OpenedLink {
    OpenedLink() { document.setSource(&lab); }

    Lab lab;
    Document document;
};

template <class Work>
QString refusalOf(const Work& work) {
    try {
        work();
    } catch (const Diagnostic& error) {
        return error.cause;
    }
    return "accepted";
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    static void aRunArrivesWithItsBranchesBookmarksAndMoment() {
        OpenedLink sender;
        sender.document.openPath(branched);
        sender.lab.playback()->setPlaying(false);
        sender.lab.session()->history().seek(Moment::endOf(12'250ms));
        QCOMPARE(sender.document.copyLink({}, site, true), "");
        QVERIFY(QApplication::clipboard()->text().startsWith(site + "#at=12.25s&scenario="));

        OpenedLink reader;
        reader.document.paste();
        QTRY_VERIFY(reader.lab.session()->world().now() == 12'250ms);
        QVERIFY(!reader.lab.playback()->playing());
        QVERIFY(reader.lab.session()->world() == sender.lab.session()->world());
        QCOMPARE(reader.lab.session()->branches().all().size(), 2U);
        QCOMPARE(reader.document.bookmarks()->count(), 1);
        QVERIFY(!reader.document.modified());
        reader.lab.sandbox()->addConsumer(1);
        QVERIFY(reader.document.modified());
    }

    static void aLinkCarriesNoSecretAndNoComment() {
        OpenedLink sender;
        sender.document.openText(
            "# hunter1\ntopics: [{name: t, partitions: 1}]\n"
            "groups: [{id: g, subscribe: t, consumers: 1, config: {ssl.key.password: hunter2}}]\n");
        QCOMPARE(sender.document.copyLink({}, {}, false), "");
        const Link link = Link::read(QApplication::clipboard()->text());
        QVERIFY2(link.scenario.contains("id: g") && !link.scenario.contains("hunter"), link.scenario);
    }

    static void aLinkIsReadAsMailAndChatPassItOn_data() {
        QTest::addColumn<QString>("text");
        const QString link = Link{.scenario = test::contentOf(branched), .at = 90s}.text(site);
        QTest::newRow("as it is") << link;
        QTest::newRow("for the desktop") << "rebalance-lab://open/" + link.mid(site.size());
        QTest::newRow("in brackets") << " <" + link + ">\r\n";
        QTest::newRow("ending a sentence") << link + ". See you!";
        QTest::newRow("before a signature") << link + "\n\nKind regards";
        QTest::newRow("in lines") << QString(link).insert(152, "\r\n").insert(76, "\r\n");
        QTest::newRow("escaped") << QString(link).replace("=", "%3D").replace("&", "%26");
        QTest::newRow("from HTML") << QString(link).replace("&", "&amp;");
        QTest::newRow("with a tracker") << QString(link).replace("#", "?utm_source=mail#");
    }
    static void aLinkIsReadAsMailAndChatPassItOn() {
        QFETCH(QString, text);
        QVERIFY(Link::isOne(text));
        QCOMPARE(Link::read(text).scenario, test::contentOf(branched));
        QVERIFY(Link::read(text).at == 90s);
    }

    static void aBadLinkIsRefusedAndChangesNothing_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString link = Link{.scenario = test::contentOf(branched)}.text(site);
        QTest::newRow("cut off") << link.chopped(3) << "cut off";
        QTest::newRow("changed") << QString(link).insert(200, "AAAA") << "cut off or changed";
        QTest::newRow("empty") << site + "#scenario="
                               << "names no lesson";
        QTest::newRow("unknown lesson") << site + "#lesson=nothing"
                                        << "no lesson 'nothing'";
        QTest::newRow("bad time") << QString(link).replace("#", "#at=soon&") << "'soon' is not a time";
        QTest::newRow("too long") << link + QString(Link::longest, u'A') << "at most 32000";
        QTest::newRow("unpacks to too much")
            << Link{.scenario = QByteArray(20'000'000, ' ')}.text(site) << "8 M";
        QTest::newRow("newer") << Link{.scenario = "version: 99\n"}.text(site) << "version";
    }
    static void aBadLinkIsRefusedAndChangesNothing() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        OpenedLink reader;
        const auto before = reader.lab.session()->branches().scenario();
        const QSignalSpy failures(&reader.document, &Document::linkFailed);
        reader.document.openText(text);
        QCOMPARE(failures.size(), 1);
        QVERIFY2(failures[0][0].toString().contains(cause), qPrintable(failures[0][0].toString()));
        QVERIFY(reader.lab.session()->branches().scenario() == before);
    }

    static void otherTextIsNoLink() {
        for (const char* text :
             {"https://example.org/#top", "# see https://example.org/#lesson=a\ntopics: []", "a.yaml"})
            QVERIFY2(!Link::isOne(text), text);
    }

    static void whatCannotBeALinkSaysWhy() {
        const Link lesson{.lesson = "idle-consumers"};
        QCOMPARE(lesson.text(" example.org/lab/#old "), site + "#lesson=idle-consumers");
        for (const char* address : {"ftp://example.org", "https://ann:secret@example.org", "my site"})
            QVERIFY2(refusalOf([&] { return lesson.text(address); }).contains("must look like"), address);
        QVERIFY(refusalOf([] { return Link{.lesson = "my-own"}.text(site); }).contains("as a file"));
        Link large;
        for (Random random(1); large.scenario.size() < Link::longest;)
            large.scenario += static_cast<char>(random.below(256));
        QVERIFY(refusalOf([&] { return large.text(site); }).contains("too large"));
    }

    static void theSystemCanHandOverALink() {
        const QTemporaryDir folder;
        QWindow window;
        OpenedLink reader;
        reader.document.protect(window, folder.path());
        const QSignalSpy lessons(&reader.document, &Document::linkedLessonRequested);
        QFileOpenEvent event(QUrl(Link{.lesson = "idle-consumers"}.text({})));
        QCoreApplication::sendEvent(qApp, &event);
        QCOMPARE(lessons.size(), 1);
        QCOMPARE(lessons[0][0], "idle-consumers");
    }
};

LAB_SUITE(LinksTest)
#include "tst_links.moc"
