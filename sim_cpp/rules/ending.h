// Defeat and the end of the match.
#pragma once

#include "world/world.h"

namespace ballorcs {

// The cost of each side's living units.
PerSide<int64_t> army_values(const World& world);

// The last phase of a tick, after the clock has advanced.
void judge(World& world);

const char* outcome_name(Outcome outcome);

}  // namespace ballorcs
