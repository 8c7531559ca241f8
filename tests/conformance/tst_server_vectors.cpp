#include "model/core/assignors/server/server_assignor.h"
#include "tests/support/suites.h"

#include <QTest>

#include <yaml-cpp/yaml.h>

#include <algorithm>

using namespace lab;

namespace {

/// One input to the broker's assignors and Kafka's answers, in the model's terms.
class Vector {
public:
    explicit Vector(const YAML::Node& node) : m_peak(node["peak"].as<std::size_t>()) {
        for (const YAML::Node& topic : node["topics"]) {
            m_ids[topic[0].Scalar()] = m_metadata.nextId();
            m_metadata.push_back({topic[0].Scalar(), std::vector<BrokerId>(topic[1].as<std::size_t>(), 1)});
            m_uuids.push_back({static_cast<std::uint64_t>(topic[2].as<std::int64_t>()),
                               static_cast<std::uint64_t>(topic[3].as<std::int64_t>())});
        }
        for (const YAML::Node& member : node["members"])
            m_members.push_back(memberFrom(member));
        for (const ServerAssignor assignor : {ServerAssignor::Uniform, ServerAssignor::Range})
            for (const YAML::Node& record : node[std::string(name(assignor))])
                m_answers[assignor].push_back(partitionsFrom(record));
    }

    /// The order counts too, as the next assignment depends on it.
    [[nodiscard]] bool matches(ServerAssignor assignor) const {
        std::vector<Partitions> shares = m_answers.at(assignor);
        for (Partitions& share : shares)
            std::sort(share.begin(), share.end());
        return assignAsRecorded(assignor, m_members, m_metadata, m_uuids, m_peak) == m_answers.at(assignor) &&
               assign(assignor, m_members, m_metadata, m_uuids, m_peak) == shares;
    }

    [[nodiscard]] bool homogeneous() const {
        return std::ranges::all_of(m_members,
                                   [&](const auto& each) { return each.topics == m_members[0].topics; });
    }

private:
    [[nodiscard]] ServerMember memberFrom(const YAML::Node& node) const {
        ServerMember member{node["id"].Scalar(),
                            std::nullopt,
                            {},
                            partitionsFrom(node["target"]),
                            node["joining"].as<bool>()};
        if (!node["instance"].IsNull())
            member.instanceId = node["instance"].Scalar();
        // A topic that does not exist has an id beyond the metadata.
        for (const YAML::Node& topic : node["topics"])
            member.topics.push_back(m_ids.contains(topic.Scalar()) ? m_ids.at(topic.Scalar())
                                                                   : m_metadata.nextId());
        std::sort(member.topics.begin(), member.topics.end());
        return member;
    }

    [[nodiscard]] Partitions partitionsFrom(const YAML::Node& record) const {
        Partitions partitions;
        for (const auto& topic : record)
            for (const YAML::Node& partition : topic.second)
                partitions.push_back({m_ids.at(topic.first.Scalar()), std::stoi(partition.Scalar())});
        return partitions;
    }

    std::size_t m_peak;
    std::map<std::string, TopicId> m_ids;
    ClusterMetadata m_metadata;
    Table<TopicId, TopicUuid> m_uuids;
    std::vector<ServerMember> m_members;
    std::map<ServerAssignor, std::vector<Partitions>> m_answers;
};

} // namespace

/// Holds the broker's assignors against Kafka's own: the sample, or the file in CONFORMANCE_SERVER_VECTORS.
class ServerVectorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString path = qEnvironmentVariable("CONFORMANCE_SERVER_VECTORS", LAB_SOURCE_DIR
                                                  "/tests/conformance/recordings/server-vectors.yaml");
        const YAML::Node file = YAML::LoadFile(path.toStdString());
        for (const YAML::Node& node : file["assignments"])
            m_vectors.emplace_back(node);
    }

    static void assignors_data() {
        QTest::addColumn<QString>("assignorName");
        QTest::addColumn<bool>("homogeneous");
        for (const char* assignor : {"uniform", "range"}) {
            QTest::addRow("%s, equal subscriptions", assignor) << assignor << true;
            QTest::addRow("%s, differing subscriptions", assignor) << assignor << false;
        }
    }
    void assignors() {
        QFETCH(QString, assignorName);
        QFETCH(bool, homogeneous);
        const auto assignor = parseServerAssignor(assignorName.toStdString());
        if (!assignor)
            QFAIL("no such assignor");
        int compared = 0;
        QStringList differing;
        for (std::size_t seed = 0; seed < m_vectors.size(); ++seed) {
            if (m_vectors[seed].homogeneous() != homogeneous)
                continue;
            ++compared;
            if (!m_vectors[seed].matches(*assignor))
                differing << QString::number(seed);
        }
        qInfo("%d inputs", compared);
        QVERIFY(compared > 0);
        QVERIFY2(differing.isEmpty(), qPrintable(QString::number(differing.size()) + " differ, from seeds " +
                                                 differing.mid(0, 20).join(", ")));
    }

    static void names() {
        QVERIFY(parseServerAssignor("org.apache.kafka.coordinator.group.assignor.UniformAssignor") ==
                ServerAssignor::Uniform);
        QVERIFY(parseServerAssignor("RangeAssignor") == ServerAssignor::Range);
        QVERIFY(!parseServerAssignor("org.apache.kafka.clients.consumer.RangeAssignor"));
        QVERIFY(!parseServerAssignor("sticky"));
    }

    static void anEmptyGroupGetsNothing() { QVERIFY(assign(ServerAssignor::Uniform, {}, {}, {}).empty()); }

private:
    std::vector<Vector> m_vectors;
};

LAB_SUITE(ServerVectorsTest)
#include "tst_server_vectors.moc"
