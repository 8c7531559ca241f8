#include "model/incident/steps.h"

namespace lab::incident {

namespace {

using Log = std::vector<Fact*>;
/// When each thing happened that several logs may tell of.
using Landmarks = std::map<std::string, Time>;

/// All time zones differ by a multiple of it.
constexpr Time zoneStep = 15min;
/// Between two facts that have no times.
constexpr Time untimedStep = 200ms;

Time roundedTo(Time length, Time step) {
    return (length + (length < 0s ? -step : step) / 2) / step * step;
}

bool namesGeneration(const Fact& fact) {
    return fact.number && fact.is({Fact::What::Joined, Fact::What::Stabilized});
}

std::string landmarkOf(const Fact& fact) {
    if (namesGeneration(fact))
        return fact.group + '#' + std::to_string(*fact.number);
    if (!fact.memberId.empty() && fact.is({Fact::What::Arrived, Fact::What::Leaving}))
        return fact.memberId + std::string(name(fact.what));
    return {};
}

Fact::Clock clockOf(const Log& log) {
    return std::ranges::max(log, {}, &Fact::clock)->clock;
}

/// Turns a log round if it has the newest line first. A line without a time gets that of the one before.
void straighten(Log& log) {
    const Fact::Clock best = clockOf(log);
    const Fact* last = nullptr;
    int forward = 0;
    for (Fact* fact : log) {
        if (best == Fact::Clock::None ? !namesGeneration(*fact) : fact->clock == Fact::Clock::None)
            continue;
        // Midnight has passed, or only this line lacks a date.
        if (fact->clock == Fact::Clock::TimeOfDay)
            fact->at +=
                roundedTo((last ? last : std::ranges::max(log, {}, &Fact::clock))->at - fact->at, 24h);
        if (last) {
            const auto order = std::pair(fact->at, best == Fact::Clock::None ? *fact->number : 0) <=>
                               std::pair(last->at, best == Fact::Clock::None ? *last->number : 0);
            forward += order > 0 ? 1 : order < 0 ? -1 : 0;
        }
        last = fact;
    }
    Time known = (*std::ranges::find(log, best, &Fact::clock))->at;
    for (Fact* fact : log)
        known = fact->at = fact->clock == Fact::Clock::None ? known : fact->at;
    if (forward < 0)
        std::ranges::stable_sort(log, std::greater(), &Fact::line);
}

/// A time without a zone is moved to where the other logs have the same things happen.
void shiftToOthers(const Log& log, const Landmarks& landmarks, std::optional<Time> others) {
    std::vector<Time> gaps;
    for (const Fact* fact : log)
        if (const auto same = landmarks.find(landmarkOf(*fact)); same != landmarks.end())
            gaps.push_back(same->second - fact->at);
    std::ranges::sort(gaps);
    const bool dateless = clockOf(log) == Fact::Clock::TimeOfDay;
    Time shift = dateless && others ? roundedTo(*others - log.front()->at, 24h) : 0s;
    if (!gaps.empty()) {
        const Time gap = gaps[gaps.size() / 2];
        if (std::chrono::abs(gap - roundedTo(gap, zoneStep)) < 1min &&
            (dateless || std::chrono::abs(gap) < 27h))
            shift = roundedTo(gap, zoneStep);
    }
    for (Fact* fact : log)
        fact->at += shift;
}

/// Spaces the lines evenly, but has each that another log knows of happen when it does there.
void inventTimes(const Log& log, const Landmarks& landmarks, Time start) {
    const auto knownAt = [&](const Fact* fact) { return landmarks.find(landmarkOf(*fact)); };
    Time last = start;
    for (auto from = log.begin(); from != log.end();) {
        const auto mark = std::find_if(from, log.end(), [&](const Fact* fact) {
            return knownAt(fact) != landmarks.end() && (from == log.begin() || knownAt(fact)->second > last);
        });
        if (mark == log.end()) {
            std::for_each(from, mark, [&](Fact* fact) { fact->at = last += untimedStep; });
            return;
        }
        const Time end = knownAt(*mark)->second;
        const Time step =
            from == log.begin() ? untimedStep : std::min(untimedStep, (end - last) / (mark - from + 1));
        // What it does with its new partitions follows the last landmark, and the rest leads up to this one.
        for (; from != mark && (*from)->is({Fact::What::Assigned, Fact::What::Holds, Fact::What::Planned}) &&
               from != log.begin();
             ++from)
            (*from)->at = last += step;
        for (; from <= mark; ++from)
            (*from)->at = last = end - step * (mark - from);
    }
}

} // namespace

void alignClocks(Facts& facts) {
    std::map<std::pair<int, std::string>, Log> bySource;
    for (Fact& fact : facts)
        bySource[{fact.file, fact.source}].push_back(&fact);
    std::vector<Log> logs;
    for (auto& [source, log] : bySource)
        straighten(logs.emplace_back(std::move(log)));
    std::ranges::stable_sort(logs, std::greater(),
                             [](const Log& log) { return std::pair(clockOf(log), log.size()); });

    Landmarks landmarks;
    std::optional<Time> first;
    Log all;
    for (const Log& log : logs) {
        if (clockOf(log) == Fact::Clock::None)
            inventTimes(log, landmarks, first.value_or(0s));
        else if (clockOf(log) != Fact::Clock::Absolute)
            shiftToOthers(log, landmarks, first);
        first = first.value_or(log.front()->at);
        for (const Fact* fact : log)
            if (const std::string landmark = landmarkOf(*fact); !landmark.empty())
                landmarks.try_emplace(landmark, fact->at);
        all.insert(all.end(), log.begin(), log.end());
    }
    std::ranges::stable_sort(all, {}, &Fact::at);
    Facts sorted;
    sorted.reserve(all.size());
    for (Fact* fact : all)
        sorted.push_back(std::move(*fact));
    facts = std::move(sorted);
}

} // namespace lab::incident
