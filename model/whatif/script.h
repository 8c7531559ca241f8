#pragma once

#include "model/core/scenario/setup.h"

/// Reading and editing a scenario without running it.
namespace lab::whatif {

/// Why World would refuse it, or with `actions` why one of those could never be taken.
Verdict check(const Scenario& scenario, bool actions);
/// After the actions that are due at the same time.
void insert(Scenario& scenario, Time at, Action action);
/// The name of the consumer or process that it acts on, if it has one.
std::string* consumerIn(Action& action);
/// Has the actions after `time` that name a process, or one of its members, name another process.
void renameAfter(Scenario& scenario, Time time, const std::string& process, const std::string& successor);

/// Null for a group that only an action adds.
GroupSpec* specOf(Scenario& scenario, const std::string& group);
/// The topics that the group or any of its consumers subscribes to, sorted.
std::vector<TopicId> topicsOf(const Setup& setup, GroupId group);
/// The group's processes that no action up to `time` has stopped or killed for good.
std::vector<std::string> processesAt(const Scenario& scenario, const std::string& group, Time time);
/// More consumers, in turn like the group's first of each subscription. Their names are free for the whole
/// run, and not among the `retired` ones.
std::vector<action::Add> newcomers(const Scenario& scenario, const std::string& group, int count,
                                   const std::vector<std::string>& retired = {});
/// What turns the `inherited` settings into these.
Overrides overridesFrom(const Setup& setup, const Settings& settings, const Settings& inherited);
/// Has the group begin Stable with the owners that its own assignor picks, if it can form at all.
void settle(Scenario& scenario, const std::string& group);

} // namespace lab::whatif
