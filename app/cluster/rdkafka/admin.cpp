#include "app/cluster/rdkafka/client.h"
#include "app/words/wording.h"

#include <span>

namespace lab::cluster {
namespace {

using PartitionList = Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;

std::string textOf(const char* text) {
    return text ? text : "";
}

std::span<const rd_kafka_topic_partition_t> itemsOf(const rd_kafka_topic_partition_list_t* list) {
    return list ? std::span(list->elems, list->cnt) : std::span<rd_kafka_topic_partition_t>();
}

/// For the functions that return an array, and its length through their last argument.
template <class Item, class Whole>
std::span<Item> itemsOf(Item* (*list)(const Whole*, std::size_t*), const Whole* whole) {
    std::size_t count = 0;
    Item* first = list(whole, &count);
    return {first, count};
}

GroupSample::Member memberOf(const rd_kafka_MemberDescription_t* described) {
    GroupSample::Member member{textOf(rd_kafka_MemberDescription_consumer_id(described)),
                               textOf(rd_kafka_MemberDescription_group_instance_id(described)),
                               textOf(rd_kafka_MemberDescription_client_id(described)),
                               textOf(rd_kafka_MemberDescription_host(described))};
    for (const auto& each :
         itemsOf(rd_kafka_MemberAssignment_partitions(rd_kafka_MemberDescription_assignment(described))))
        member.assignment.push_back({textOf(each.topic), each.partition});
    return member;
}

GroupState stateOf(rd_kafka_consumer_group_state_t state) {
    static const std::map<rd_kafka_consumer_group_state_t, GroupState> states{
        {RD_KAFKA_CONSUMER_GROUP_STATE_PREPARING_REBALANCE, GroupState::PreparingRebalance},
        {RD_KAFKA_CONSUMER_GROUP_STATE_COMPLETING_REBALANCE, GroupState::CompletingRebalance},
        {RD_KAFKA_CONSUMER_GROUP_STATE_STABLE, GroupState::Stable},
        {RD_KAFKA_CONSUMER_GROUP_STATE_EMPTY, GroupState::Empty}};
    // librdkafka has no names for Assigning and Reconciling.
    return states.contains(state) ? states.at(state) : GroupState::Reconciling;
}

class Admin final : public Cluster {
public:
    explicit Admin(const Access& access) : m_client(access) {}

    whatif::Task<std::vector<Listing>> groups() override {
        const Answer answer = co_await m_client.ask(rd_kafka_ListConsumerGroups);
        std::vector<Listing> listings;
        for (const auto* each : itemsOf(rd_kafka_ListConsumerGroups_result_valid, answer.get())) {
            const auto state = rd_kafka_ConsumerGroupListing_state(each);
            listings.push_back({rd_kafka_ConsumerGroupListing_group_id(each),
                                state == RD_KAFKA_CONSUMER_GROUP_STATE_UNKNOWN
                                    ? ""
                                    : rd_kafka_consumer_group_state_name(state)});
        }
        for (const rd_kafka_error_t* error : itemsOf(rd_kafka_ListConsumerGroups_result_errors, answer.get()))
            if (listings.empty())
                m_client.fail(rd_kafka_error_code(error));
        std::ranges::sort(listings, {}, &Listing::group);
        co_return listings;
    }

    whatif::Task<GroupSample> sample(std::string group) override {
        GroupSample sample;
        co_await describe(group, sample);
        Commits commits = co_await committed(group);
        for (const GroupSample::Member& member : sample.members)
            for (const NamedPartition& each : member.assignment)
                commits.try_emplace(each, noOffset);
        if (!commits.empty())
            co_await findPartitions(commits, sample);
        if (!sample.topics.empty())
            co_await findEnds(sample);
        co_return sample;
    }

private:
    using Commits = std::map<NamedPartition, Offset>;

    whatif::Task<> describe(const std::string& group, GroupSample& sample) {
        const Client::Request request = [&](auto* handle, const auto* options, auto* queue) {
            const char* name = group.c_str();
            rd_kafka_DescribeConsumerGroups(handle, &name, 1, options, queue);
        };
        const Answer answer = co_await m_client.ask(request);
        for (const auto* each : itemsOf(rd_kafka_DescribeConsumerGroups_result_groups, answer.get())) {
            if (const rd_kafka_error_t* error = rd_kafka_ConsumerGroupDescription_error(each))
                m_client.fail(rd_kafka_error_code(error), qs(group));
            if (rd_kafka_ConsumerGroupDescription_state(each) == RD_KAFKA_CONSUMER_GROUP_STATE_DEAD)
                m_client.fail(RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND, qs(group));
            sample.state = stateOf(rd_kafka_ConsumerGroupDescription_state(each));
            if (rd_kafka_ConsumerGroupDescription_type(each) == RD_KAFKA_CONSUMER_GROUP_TYPE_CONSUMER)
                sample.protocol = GroupProtocol::Consumer;
            sample.assignor = textOf(rd_kafka_ConsumerGroupDescription_partition_assignor(each));
            for (std::size_t at = 0; at < rd_kafka_ConsumerGroupDescription_member_count(each); ++at)
                sample.members.push_back(memberOf(rd_kafka_ConsumerGroupDescription_member(each, at)));
        }
        std::ranges::sort(sample.members, {},
                          [](const auto& each) { return std::tie(each.clientId, each.id); });
    }

    whatif::Task<Commits> committed(const std::string& group) {
        const Client::Request request = [&](auto* handle, const auto* options, auto* queue) {
            auto* question = rd_kafka_ListConsumerGroupOffsets_new(group.c_str(), nullptr);
            rd_kafka_ListConsumerGroupOffsets(handle, &question, 1, options, queue);
            rd_kafka_ListConsumerGroupOffsets_destroy(question);
        };
        const Answer answer = co_await m_client.ask(request);
        Commits commits;
        for (const auto* each : itemsOf(rd_kafka_ListConsumerGroupOffsets_result_groups, answer.get())) {
            if (const rd_kafka_error_t* error = rd_kafka_group_result_error(each))
                m_client.fail(rd_kafka_error_code(error), qs(group));
            for (const auto& partition : itemsOf(rd_kafka_group_result_partitions(each)))
                if (partition.offset >= 0)
                    commits[{textOf(partition.topic), partition.partition}] = partition.offset;
        }
        co_return commits;
    }

    whatif::Task<> findPartitions(const Commits& commits, GroupSample& sample) {
        const Client::Request request = [&](auto* handle, const auto* options, auto* queue) {
            std::vector<const char*> names;
            for (const auto& [partition, offset] : commits)
                if (names.empty() || partition.topic != names.back())
                    names.push_back(partition.topic.c_str());
            const Owned<rd_kafka_TopicCollection_t, rd_kafka_TopicCollection_destroy> topics(
                rd_kafka_TopicCollection_of_topic_names(names.data(), names.size()));
            rd_kafka_DescribeTopics(handle, topics.get(), options, queue);
        };
        const Answer answer = co_await m_client.ask(request);
        for (const auto* each : itemsOf(rd_kafka_DescribeTopics_result_topics, answer.get())) {
            const std::string topic = textOf(rd_kafka_TopicDescription_name(each));
            const rd_kafka_resp_err_t code = rd_kafka_error_code(rd_kafka_TopicDescription_error(each));
            // A deleted topic stays in an assignment until the next rebalance.
            if (code == RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART)
                continue;
            if (code != RD_KAFKA_RESP_ERR_NO_ERROR)
                m_client.fail(code);
            for (int number = 0; number < std::ssize(itemsOf(rd_kafka_TopicDescription_partitions, each));
                 ++number) {
                const auto commit = commits.find({topic, number});
                sample.topics[topic].push_back({commit == commits.end() ? noOffset : commit->second});
            }
        }
    }

    whatif::Task<> findEnds(GroupSample& sample) {
        const Client::Request request = [&](auto* handle, const auto* options, auto* queue) {
            const PartitionList list(rd_kafka_topic_partition_list_new(0));
            for (const auto& [topic, partitions] : sample.topics)
                for (int number = 0; number < std::ssize(partitions); ++number)
                    rd_kafka_topic_partition_list_add(list.get(), topic.c_str(), number)->offset =
                        RD_KAFKA_OFFSET_SPEC_LATEST;
            rd_kafka_ListOffsets(handle, list.get(), options, queue);
        };
        const Answer answer = co_await m_client.ask(request);
        for (const auto* each : itemsOf(rd_kafka_ListOffsets_result_infos, answer.get())) {
            const rd_kafka_topic_partition_t* end = rd_kafka_ListOffsetsResultInfo_topic_partition(each);
            // A lag of 0 for a partition without a leader would be a lie.
            if (end->err != RD_KAFKA_RESP_ERR_NO_ERROR)
                m_client.fail(end->err);
            if (auto topic = sample.topics.find(end->topic); topic != sample.topics.end() &&
                                                             end->partition >= 0 &&
                                                             end->partition < std::ssize(topic->second))
                topic->second[end->partition].end = end->offset;
        }
    }

    Client m_client;
};

} // namespace

std::unique_ptr<Cluster> Cluster::connect(const QString& servers, const QString& commandConfig) {
    return std::make_unique<Admin>(Access(servers, commandConfig));
}

} // namespace lab::cluster
