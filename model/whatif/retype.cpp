#include "model/whatif/retype.h"

#include "model/whatif/resize.h"
#include "model/whatif/script.h"

namespace lab::whatif {
namespace {

void fit(Overrides& overrides, GroupType type) {
    const bool share = type == GroupType::Share;
    const auto dropUnfit = [&](ConfigScope scope, ConfigPatch& patch) {
        std::erase_if(patch, [&](const auto& entry) {
            const Setting* setting = findSetting(scope, entry.first);
            return !suits(entry.first, type) || (share && setting && !appliesTo(*setting, {}));
        });
    };
    dropUnfit(ConfigScope::Consumer, overrides.config);
    dropUnfit(ConfigScope::App, overrides.app);
    std::erase_if(overrides.app, [&](const auto& entry) {
        const std::string value = entry.second.value_or("");
        return share ? entry.first == "commit" && valueNamed<CommitMode>(value) >= CommitMode::EachRecord
                     : entry.first == "on-error" && valueNamed<OnError>(value) >= OnError::Release;
    });
}

} // namespace

void retype(Scenario& scenario, const std::string& group, GroupType type) {
    const Setup setup = setupAt(scenario, never);
    const GroupSetup& before = setup.groups()[setup.groupId(group)];
    const auto isOurs = [&](const std::string& consumer) {
        const auto named = setup.consumersNamed(consumer);
        return !named.empty() && setup.consumers()[named.front()].group == setup.groupId(group);
    };
    GroupSpec& spec = *specOf(scenario, group);
    const bool share = type == GroupType::Share;
    const bool owned = beginsOwned(spec);
    spec.type = type;
    // A share consumer takes no pattern.
    const auto spellOut = [&](Overrides& overrides, const Settings& settings) {
        if (overrides.app.contains("subscribe-pattern")) {
            overrides.subscribe.emplace();
            for (const TopicId topic : settings.subscribe)
                if (topic.index < std::ssize(scenario.topics))
                    overrides.subscribe->push_back(setup.topics()[topic].name);
        }
        fit(overrides, type);
    };
    spellOut(spec.defaults, before.defaults);
    for (ConsumerSpec& each : spec.consumers)
        spellOut(each.overrides, setup.consumers()[setup.consumersNamed(each.name).front()].settings);
    const std::string_view reset = valueOf(ConfigScope::Consumer, before.defaults.config,
                                           share ? "auto.offset.reset" : "share.auto.offset.reset");
    if (const OffsetReset start = parseOffsetReset(reset).value();
        start.to == OffsetReset::To::Earliest || start.to == OffsetReset::To::ByDuration)
        spec.defaults.config[share ? "share.auto.offset.reset" : "auto.offset.reset"] = name(start);

    for (TimedAction& entry : scenario.timeline) {
        const auto fitIfOurs =
            Overloaded{[&](OneOf<action::Add, action::Set, action::RollingRestart> auto& act) {
                           const std::string* consumer = consumerIn(entry.action);
                           if (act.group == group || (consumer && isOurs(*consumer)))
                               fit(act.overrides, type);
                       },
                       [](auto&) {}};
        std::visit(fitIfOurs, entry.action);
        if (const auto* change = std::get_if<action::SwitchProtocol>(&entry.action);
            change && change->group == group)
            entry.action = action::RollingRestart{
                group, change->way == action::SwitchProtocol::Way::Stop ? 0s : change->every, change->after};
    }
    if (owned)
        settle(scenario, group);
}

} // namespace lab::whatif
