#include "model/core/base/java.h"
#include "model/core/scenario/partitioner.h"
#include "model/core/scenario/setup.h"
#include "tests/support/suites.h"

#include <QTest>

#include <yaml-cpp/yaml.h>

using namespace lab;

namespace {

using Share = std::map<std::string, std::vector<int>>;

/// One input to an assignor, in the model's terms.
class AssignorInput {
public:
    explicit AssignorInput(const YAML::Node& vector) {
        for (const auto& topic : vector["topics"]) {
            m_ids[topic.first.as<std::string>()] = m_metadata.nextId();
            m_metadata.push_back(
                {topic.first.as<std::string>(), std::vector<BrokerId>(topic.second.as<int>(), 1)});
        }
        for (const YAML::Node& member : vector["members"])
            m_members.push_back(subscription(member));
    }

    /// What each member gets, in the input's order.
    [[nodiscard]] std::vector<Share> shares(Assignor assignor) const {
        std::vector<Share> shares(m_members.size());
        for (const MemberAssignment& member : assign(assignor, m_members, m_metadata)) {
            const auto place = std::ranges::find(m_members, member.memberId, &MemberSubscription::memberId);
            for (const TopicPartition each : member.partitions)
                shares.at(place - m_members.begin())[m_metadata[each.topic].name].push_back(each.partition);
        }
        return shares;
    }

    [[nodiscard]] bool claimsADroppedTopic() const {
        for (const MemberSubscription& member : m_members)
            for (const TopicPartition each : member.subscription.owned)
                if (!std::ranges::binary_search(member.subscription.topics, each.topic))
                    return true;
        return false;
    }

private:
    /// A topic that does not exist has an id beyond the metadata.
    [[nodiscard]] TopicId idOf(const std::string& topic) const {
        return m_ids.contains(topic) ? m_ids.at(topic) : m_metadata.nextId();
    }

    [[nodiscard]] MemberSubscription subscription(const YAML::Node& node) const {
        MemberSubscription member{node["id"].as<std::string>(), std::nullopt, {}};
        if (!node["instance"].IsNull())
            member.instanceId = node["instance"].as<std::string>();
        for (const YAML::Node& topic : node["topics"])
            member.subscription.topics.push_back(idOf(topic.as<std::string>()));
        for (const auto& [topic, partitions] : node["owned"].as<Share>())
            for (const int partition : partitions)
                member.subscription.owned.push_back({idOf(topic), partition});
        std::ranges::sort(member.subscription.topics);
        std::ranges::sort(member.subscription.owned);
        member.subscription.generation = node["generation"].as<int>(noGeneration);
        for (const Assignor assignor : {Assignor::Sticky, Assignor::CooperativeSticky})
            member.subscription.userData.remember(assignor, member.subscription.owned,
                                                  node["assigned_in"].as<int>(noGeneration));
        return member;
    }

    std::map<std::string, TopicId> m_ids;
    ClusterMetadata m_metadata;
    std::vector<MemberSubscription> m_members;
};

} // namespace

/// Holds the model against answers of Kafka's own classes: the sample, or the file in CONFORMANCE_VECTORS.
class VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QString path = qEnvironmentVariable("CONFORMANCE_VECTORS", LAB_SOURCE_DIR
                                                  "/tests/conformance/recordings/vectors.yaml");
        m_file = YAML::LoadFile(path.toStdString());
        for (const char* kind : {"assignments", "sticky_assignments", "hashes", "hash_orders"}) {
            QVERIFY(m_file[kind].size() > 0);
            qInfo("%zu %s", m_file[kind].size(), kind);
        }
    }

    static void assignors_data() {
        QTest::addColumn<QString>("inputs");
        QTest::newRow("range") << "assignments";
        QTest::newRow("roundrobin") << "assignments";
        QTest::newRow("sticky") << "sticky_assignments";
        QTest::newRow("cooperative-sticky") << "sticky_assignments";
    }
    void assignors() {
        QFETCH(QString, inputs);
        const std::string protocol = QTest::currentDataTag();
        const auto assignor = parseAssignor(protocol);
        if (!assignor)
            QFAIL("no such assignor");
        int differing = 0;
        int unanswered = 0;
        std::string first;
        for (const YAML::Node& vector : m_file[inputs.toStdString()]) {
            const AssignorInput input(vector);
            const auto shares = input.shares(*assignor);
            // Where Kafka throws there is nothing to equal, but it has to be on input that no run can give.
            const bool threw = vector[protocol].IsScalar();
            unanswered += threw ? 1 : 0;
            const bool fine =
                threw ? input.claimsADroppedTopic() : shares == vector[protocol].as<std::vector<Share>>();
            if (!fine && differing++ == 0)
                first = YAML::Dump(vector);
        }
        qInfo("Kafka throws on %d inputs", unanswered);
        QVERIFY2(differing == 0,
                 (std::to_string(differing) + " inputs differ, the first being " + first).c_str());
    }

    void hashes() {
        for (const YAML::Node& vector : m_file["hashes"]) {
            const auto text = vector["text"].as<std::string>();
            QCOMPARE(murmur2(text), vector["murmur2"].as<std::int32_t>());
            QCOMPARE(offsetsPartitionFor(text, 50), vector["offsets_partition"].as<int>());
        }
    }

    void hashMapOrder() {
        for (const YAML::Node& vector : m_file["hash_orders"]) {
            std::vector<std::int32_t> hashes;
            for (const YAML::Node& key : vector["inserted"])
                hashes.push_back(java::hashCode(key.as<std::string>()));
            QVERIFY2(java::hashMapOrder(hashes) == vector["order"].as<std::vector<std::size_t>>(),
                     YAML::Dump(vector).c_str());
        }
    }

private:
    YAML::Node m_file;
};

LAB_SUITE(VectorsTest)
#include "tst_vectors.moc"
