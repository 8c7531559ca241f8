#include "app/cluster/access.h"
#include "app/features/live/live_viewer.h"
#include "tests/support/run.h"
#include "tests/support/suites.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryFile>

#include <variant>

using namespace lab;

namespace {

/// Gives the answer that the test has put there. tests/conformance/live has the real thing.
class ScriptedCluster final : public cluster::Cluster {
public:
    using Answer = std::variant<GroupSample, cluster::Trouble>;
    explicit ScriptedCluster(const Answer& answer) : m_answer(answer) {}

    whatif::Task<std::vector<cluster::Listing>> groups() override {
        co_return std::vector<cluster::Listing>(1);
    }
    whatif::Task<GroupSample> sample(std::string /*group*/) override {
        co_yield 0s;
        if (const auto* trouble = std::get_if<cluster::Trouble>(&m_answer))
            throw *trouble;
        co_return std::get<GroupSample>(m_answer);
    }

private:
    const Answer& m_answer;
};

GroupSample sampleOf(const QStringList& owners, Offset end) {
    GroupSample sample{.state = GroupState::Stable, .assignor = "range"};
    for (int number = 0; number < owners.size(); ++number) {
        const std::string owner = owners[number].toStdString();
        if (sample.members.empty() || sample.members.back().clientId != owner)
            sample.members.push_back({.id = owner + "-id", .clientId = owner});
        sample.members.back().assignment.push_back({"orders", number});
        sample.topics["orders"].push_back({end - 5, end});
    }
    return sample;
}

QString troubleWith(const QString& servers, const QByteArray& properties) {
    QTemporaryFile file;
    if (!file.open() || file.write(properties) < 0 || !file.flush())
        throw std::runtime_error("cannot write");
    LiveViewer viewer;
    viewer.setProperty("commandConfig", file.fileName());
    viewer.connectTo(servers);
    return QTest::qWaitFor([&] { return !viewer.waiting(); }, 60'000) ? viewer.property("trouble").toString()
                                                                      : QString();
}

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private slots:
    static void keepsAHistoryThroughChangesAndOutages() {
        ScriptedCluster::Answer answer = sampleOf({"a", "a"}, 100);
        LiveViewer viewer(nullptr, [&](const QString&, const QString&) {
            return std::make_unique<ScriptedCluster>(answer);
        });
        const Session& session = *viewer.playback()->session();
        const auto next = [&](const ScriptedCluster::Answer& wanted) {
            answer = wanted;
            bool done = false;
            const auto watcher = connect(&viewer, &LiveViewer::changed, [&] { done = true; });
            viewer.look();
            QVERIFY(QTest::qWaitFor([&] { return done; }, 60'000));
            disconnect(watcher);
        };
        const auto heldBy = [&](const char* name) {
            return session.snapshot().holding(session.snapshot().setup().consumerId(name)).held.size();
        };
        viewer.connectTo("host:1");
        QTRY_VERIFY(viewer.property("connected").toBool());
        viewer.watch("billing");
        QTRY_VERIFY(viewer.hasSamples());
        QVERIFY(viewer.question().contains("rates are assumed"));

        next(sampleOf({"a", "b", "b"}, 110));
        QCOMPARE(heldBy("b"), 2);
        QCOMPARE(session.snapshot().metrics.group({0}).lag, 15);
        const Scenario measured = test::scenarioFrom(viewer.question());
        QCOMPARE(measured.groups.front().consumers.size(), 2);
        const double records =
            static_cast<double>(measured.producers.front().rate * session.run().now().count()) / 1e12;
        QVERIFY2(std::abs(records - 30) < 0.2, qPrintable(QString::number(records)));

        viewer.playback()->seek(0);
        next(cluster::Trouble{"Gone.", true});
        QVERIFY(viewer.watching() && viewer.property("trouble").toString().startsWith("Gone."));
        next(sampleOf({"b", "b", "b"}, 120));
        QVERIFY(!viewer.following() && viewer.property("trouble").toString().isEmpty());
        QCOMPARE(std::pair(heldBy("a"), heldBy("b")), std::pair(std::size_t{2}, std::size_t{0}));
        QCOMPARE(test::scenarioFrom(viewer.question()).groups.front().consumers.size(), 1);
        viewer.follow();
        QCOMPARE(heldBy("b"), 3);

        next(cluster::Trouble{"Deleted."});
        QVERIFY(!viewer.watching() && viewer.hasSamples());
    }

    static void saysWhyItCannotConnect_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << "closed the connection. It may want TLS or SASL";
        QTest::newRow("security.protocol=hush") << "The value of security.protocol is not one";
        QTest::newRow("security.protocol=SASL_SSL\nsasl.mechanism=GSSAPI") << "cannot log in with Kerberos";
        QTest::newRow("security.protocol=SASL_SSL\nsasl.mechanism=PLAIN\nsasl.jaas.config=M password=hush;")
            << "with a username";
        QTest::newRow("security.protocol=SSL\nssl.truststore.location=/hush/none")
            << "ssl.truststore.location: cannot open";
        QTest::newRow("security.protocol=SSL\nssl.keystore.key=-----BEGIN KEY-----hush-----END KEY-----")
            << "cannot be read";
    }
    static void saysWhyItCannotConnect() {
        QFETCH(QString, cause);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, &QTcpSocket::close);
        });
        const QString trouble =
            troubleWith("127.0.0.1:" + QString::number(server.serverPort()), QTest::currentDataTag());
        QVERIFY2(trouble.contains(cause) && !trouble.contains("hush"), qPrintable(trouble));
    }

    static void passesOnOnlyHowToConnect() {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(
            "security.protocol=SASL_PLAINTEXT\nplugin.library.paths=x\ngroup.id=g\nsasl.mechanism=plain\n"
            "sasl.jaas.config=a.Module required \\\n username='ann' password=\"p \\\\\"w;\";\n");
        file.flush();
        const std::map<QString, QString> expected{{"bootstrap.servers", "a:1,[::1]:2"},
                                                  {"client.id", "rebalance-lab"},
                                                  {"sasl.mechanism", "PLAIN"},
                                                  {"sasl.password", "p \"w;"},
                                                  {"sasl.username", "ann"},
                                                  {"security.protocol", "SASL_PLAINTEXT"}};
        QCOMPARE(cluster::Access("SASL_PLAINTEXT://a:1, [::1]:2", file.fileName()).settings, expected);
    }
};

LAB_SUITE(LiveTest)
#include "tst_live.moc"
