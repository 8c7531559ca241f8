#include "model/incident/steps.h"

#include <ranges>
#include <set>

namespace lab::incident {

namespace {

using Speaker = std::pair<std::string, std::string>;

/// A classic member's id is its client id or instance id, a dash and a UUID.
constexpr std::size_t uuidLength = 36;

/// Fills a field from the fact before that has one and the same key, or else from the one after.
template <class Key>
void inherit(Facts& facts, std::string Fact::*field, Key keyOf) {
    const auto pass = [&](auto&& range) {
        std::map<Speaker, std::string> last;
        for (Fact& fact : range) {
            if (fact.byBroker())
                continue;
            std::string& known = last[keyOf(fact)];
            ((fact.*field).empty() ? fact.*field : known) = (fact.*field).empty() ? known : fact.*field;
        }
    };
    pass(facts);
    pass(facts | std::views::reverse);
}

std::string nameOfId(const std::string& memberId) {
    return memberId.size() > uuidLength ? memberId.substr(0, memberId.size() - uuidLength + 8) : memberId;
}

/// A pod's name says most, but only if each has a single consumer.
void nameSpeakers(const std::map<Speaker, int>& speakers, std::vector<Member>& members) {
    std::map<std::string, int> ofSource;
    std::map<std::string, int> ofClient;
    for (const auto& [speaker, member] : speakers) {
        ++ofSource[speaker.first];
        ++ofClient[speaker.second];
    }
    for (const auto& [speaker, member] : speakers) {
        const auto& [source, client] = speaker;
        const bool bySource = client.empty() || (ofSource.size() > 1 && ofSource[source] == 1);
        members[member].name = bySource                ? source
                               : ofClient[client] == 1 ? client
                                                       : std::string(source).append("/").append(client);
    }
}

} // namespace

void completeNames(Facts& facts) {
    // Spring repeats what the Java client says, but without the client's id.
    std::set<std::string> withClient;
    for (const Fact& fact : facts)
        if (fact.program == Fact::Program::Java && fact.what == Fact::What::Assigned)
            withClient.insert(fact.source);
    for (Fact& fact : facts)
        if (fact.program == Fact::Program::Spring && withClient.contains(fact.source))
            fact.what = Fact::What::Setting;

    inherit(facts, &Fact::group, [](const Fact& fact) { return Speaker(fact.source, fact.client); });
    inherit(facts, &Fact::client, [](const Fact& fact) { return Speaker(fact.source, fact.group); });
    inherit(facts, &Fact::group, [](const Fact& fact) { return Speaker(fact.source, {}); });
    inherit(facts, &Fact::client, [](const Fact& fact) { return Speaker(fact.source, fact.group); });

    // Another log may name the group of the same member id, or just one group.
    std::map<std::string, std::string> groupOfId;
    std::set<std::string> groups;
    for (const Fact& fact : facts) {
        if (fact.group.empty())
            continue;
        groupOfId.try_emplace(fact.memberId, fact.group);
        if (!fact.byBroker() || fact.is({Fact::What::Stabilized, Fact::What::Epoch}))
            groups.insert(fact.group);
    }
    for (Fact& fact : facts)
        if (fact.group.empty() && !fact.memberId.empty() && groupOfId.contains(fact.memberId))
            fact.group = groupOfId[fact.memberId];
        else if (fact.group.empty() && groups.size() == 1)
            fact.group = *groups.begin();
    inherit(facts, &Fact::group, [](const Fact& fact) { return Speaker(fact.source, fact.client); });
}

void findMembers(Incident& incident) {
    std::vector<Member>& members = incident.members;
    const auto placeIn = [&](auto& known, const auto& key, Member member) {
        const auto [entry, fresh] = known.try_emplace(key, static_cast<int>(members.size()));
        if (fresh)
            members.push_back(std::move(member));
        return entry->second;
    };
    const auto isOwn = [](const Fact& fact) {
        return !fact.byBroker() && !fact.is({Fact::What::Planned, Fact::What::Setting});
    };

    std::map<Speaker, int> speakers;
    std::map<std::string, int> byId;
    for (Fact& fact : incident.facts | std::views::filter(isOwn)) {
        fact.member = placeIn(speakers, Speaker(fact.source, fact.client), {.name = {}, .speaks = true});
        if (!fact.memberId.empty())
            byId.try_emplace(fact.memberId, fact.member);
    }
    nameSpeakers(speakers, members);

    // Old clients never log their member id, but it begins with their client id or instance id.
    std::map<std::string, std::set<int>> byStem;
    std::set<std::string> instances;
    for (const Fact& fact : incident.facts) {
        if (!fact.instanceId.empty())
            instances.insert(fact.instanceId);
        if (fact.member >= 0 && !(fact.instanceId + fact.client).empty())
            byStem[fact.instanceId.empty() ? fact.client.substr(0, fact.client.find('#')) : fact.instanceId]
                .insert(fact.member);
    }
    std::set<int> tellIds;
    for (const Fact& fact : incident.facts)
        if (fact.what == Fact::What::Joined && !fact.memberId.empty())
            tellIds.insert(fact.member);

    std::map<std::string, int> byInstance;
    for (Fact& fact : incident.facts) {
        const std::string& id = fact.memberId;
        const std::string stem = id.size() > uuidLength ? id.substr(0, id.size() - uuidLength - 1) : "";
        const std::string instance = instances.contains(stem) ? stem : fact.instanceId;
        if (fact.member < 0 && !id.empty()) {
            const auto alike = byStem.find(instance.empty() ? stem : instance);
            if (!byId.contains(id) && alike != byStem.end() && alike->second.size() == 1 &&
                (!instance.empty() || !tellIds.contains(*alike->second.begin())))
                byId[id] = *alike->second.begin();
            else if (!byId.contains(id) && !instance.empty())
                byId[id] = placeIn(byInstance, instance, {instance});
            fact.member = placeIn(byId, id, {nameOfId(id)});
        }
        if (fact.member >= 0 && !instance.empty())
            members[fact.member].isStatic = true;
    }
}

} // namespace lab::incident
