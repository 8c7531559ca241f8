#include "model/sim/client/java_client.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace lab;

namespace {

constexpr TopicPartition clientP0{TopicId{0}, 0};
constexpr TopicPartition clientP1{TopicId{0}, 1};

/// Another application than the poll loop, on a settled client that has two partitions on one broker.
class BareApplication final : Listener {
public:
    explicit BareApplication(GroupProtocol protocol) {
        m_kernel.metrics.addGroup();
        m_kernel.metrics.addConsumer(m_host.group);
        const ConfigMap settings{
            {"group.protocol", protocol == GroupProtocol::Classic ? "classic" : "consumer"},
            {"max.poll.records", "4"}};
        m_state =
            ClientState::open(resolveConsumerConfig(settings, {}, "c1", "g"), {clientP0.topic}, m_context);
        m_client.emplace(m_host, m_state, m_context).listen(*this);
        ClusterMetadata metadata;
        metadata.push_back({"t", {1, 1}});
        PerPartition<std::optional<Offset>> committed;
        committed.at(clientP0) = committed.at(clientP1) = 0;
        m_client->restore(Shared(metadata), 1, true, {clientP0, clientP1}, committed);
    }

    Client& client() { return *m_client; }
    void wakeup() {
        m_context.record(event::StopRequested{m_host.id});
        client().wakeup();
    }
    std::vector<Records> poll() {
        std::vector<Records> records;
        client().poll(records, 4);
        return records;
    }
    /// Plays the broker: it gives six records for each partition of a fetch, and accepts everything else.
    std::vector<Message> answer() {
        std::vector<Message> requests;
        for (m_kernel.agenda.settle(); m_kernel.agenda.nextIsMessage(); m_kernel.agenda.settle())
            requests.push_back(std::move(m_kernel.agenda.takeMessage()));
        for (const Message& request : requests) {
            FetchResponse fetched;
            if (const auto* fetch = std::get_if<FetchRequest>(&request.body))
                for (const Records& asked : fetch->partitions)
                    fetched.records.push_back({asked.partition, asked.from, asked.from + 6});
            m_client->network().receive({request.header, fetched});
        }
        return requests;
    }

    QStringList callbacks;

private:
    void onPartitionsAssigned(const Partitions& added) override { note("assigned", added); }
    void onPartitionsRevoked(const Partitions& partitions) override {
        note("revoked", partitions);
        client().commitSync({{clientP0, 3}});
    }
    Unstarted giveBack() override { return {}; }
    void onFatal(Exception /*exception*/) override { callbacks << "fatal"; }
    void note(const QString& name, const Partitions& partitions) {
        callbacks << name + QString::number(partitions.size());
    }

    Kernel m_kernel;
    EventSink m_sink;
    Logs m_logs;
    Context m_context{m_kernel, m_logs, m_sink};
    Host m_host{ConsumerId{0}, GroupId{0}, ProcessStatus::Running};
    ClientState m_state;
    std::optional<JavaClient> m_client;
};

using Polled = std::vector<Records>;

} // namespace

class ClientTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase_data() {
        QTest::addColumn<GroupProtocol>("protocol");
        QTest::newRow("classic") << GroupProtocol::Classic;
        QTest::newRow("consumer") << GroupProtocol::Consumer;
    }

    static void aPausedPartitionKeepsItsRecordsForResume() {
        QFETCH_GLOBAL(GroupProtocol, protocol);
        BareApplication app(protocol);
        QVERIFY(app.poll().empty());
        app.answer();
        QCOMPARE(app.poll(), (Polled{{clientP0, 0, 4}}));
        app.client().pause({clientP0});
        QCOMPARE(app.poll(), (Polled{{clientP1, 0, 4}}));
        QCOMPARE(app.poll(), (Polled{{clientP1, 4, 6}}));
        app.client().pause({clientP1});
        QCOMPARE(std::get<FetchRequest>(app.answer().at(0).body).partitions, (Polled{{clientP1, 6, 6}}));
        QVERIFY(app.poll().empty());
        QVERIFY(app.answer().empty());
        app.client().resume({clientP0});
        QCOMPARE(app.poll(), (Polled{{clientP0, 4, 6}}));
        app.client().resume({clientP1});
        QCOMPARE(app.poll(), (Polled{{clientP1, 6, 10}}));
    }

    static void aSeekDropsWhatWasFetchedOrIsOnItsWay() {
        QFETCH_GLOBAL(GroupProtocol, protocol);
        BareApplication app(protocol);
        app.client().pause({clientP1});
        app.poll();
        app.answer();
        QCOMPARE(app.poll(), (Polled{{clientP0, 0, 4}}));
        app.client().seek({clientP0, 1});
        QVERIFY(app.poll().empty());
        app.client().seek({clientP0, 2});
        app.answer();
        QVERIFY(app.poll().empty());
        app.answer();
        QCOMPARE(app.poll(), (Polled{{clientP0, 2, 6}}));
    }

    static void closeWaitsForTheCommitOfTheCallback() {
        QFETCH_GLOBAL(GroupProtocol, protocol);
        BareApplication app(protocol);
        app.wakeup();
        Polled records;
        QCOMPARE(app.client().poll(records, 4), Client::Polled::Woken);
        QVERIFY(!app.client().close(CloseOperation::Default));
        QVERIFY(app.client().awaitCommit());
        const std::vector<Message> sent = app.answer();
        QCOMPARE(sent.size(), 1U);
        QCOMPARE(std::get<OffsetCommitRequest>(sent.front().body).offsets,
                 (std::vector<PartitionOffset>{{clientP0, 3}}));
        QVERIFY(!app.client().close(CloseOperation::Default));
        QCOMPARE(app.answer().at(0).header.api,
                 protocol == GroupProtocol::Classic ? Api::LeaveGroup : Api::ConsumerGroupHeartbeat);
        QVERIFY(app.client().close(CloseOperation::Default));
        QCOMPARE(app.callbacks, (QStringList{"assigned2", "revoked2"}));
    }
};

LAB_SUITE(ClientTest)
#include "tst_client.moc"
