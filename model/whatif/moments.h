#pragma once

#include "model/sim/world/world.h"
#include "model/whatif/score.h"
#include "model/whatif/trial.h"

/// What a trial costs depends on where it falls in the group's cycles, so it is tried at many moments.
namespace lab::whatif {

/// A prime, so that Subject::at() can take the delays in other orders by multiplying.
inline constexpr std::size_t momentCount = 13;

/// Rising delays from 0 to just short of the longest cycle, which fall all over each of the cycles.
std::vector<Time> spreadOver(std::vector<Time> cycles);

/// The run just before its trial. Null without one.
Task<std::shared_ptr<const World>> beforeTrial(const Subject& run, Bounds bounds);
/// The same, and spreads the run's moments over the heartbeat, commit and batch cycles that it finds there.
/// The run grows by as much as the trial is put off. Moments after the chosen end are left out.
Task<std::shared_ptr<const World>> rehearse(Subject& run, Bounds bounds);
/// Whether one of them has a trial that is tried at several moments.
bool spreads(const std::vector<Subject>& runs);
/// Unless it is chosen, from the first moment of any trial to the longest duration.
Stretch stretchOf(const std::vector<Subject>& runs, Bounds bounds);
/// Unless the start is chosen, the score counts from that moment. `begun` is from beforeTrial().
Task<Score> scoreAt(const Subject& run, std::size_t moment, Bounds bounds, Stretch stretch,
                    const World* begun);

/// A run's score at each of its moments.
using Scores = std::vector<Score>;
/// The moment whose score lies nearest to the median of each outcome.
std::size_t typicalOf(const Scores& scores);
/// The moment with the most of this outcome, and among those the one that is worst in the others.
std::size_t worstIn(const Scores& scores, Outcome outcome);
/// The highest of each outcome, which need not all come from one run.
Score highestOf(const Scores& scores);

} // namespace lab::whatif
