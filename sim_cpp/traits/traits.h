// What a role does without being told to. Each does nothing for a role that lacks it, and those
// that run on a timer return when they next need to.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Heals the friends round it, once a second.
Tick run_aura(World& world, Slot u);
// Adds a short-lived unit at intervals.
Tick run_sprout(World& world, Slot u);
// Fights, walks and gathers like the unit that it stands beside.
Tick run_mimic(World& world, Slot u);

// The attack of a role with a blast radius: every foe in it is hit, and the unit is gone.
void explode(World& world, Slot u);

// The first multiple of `period` after `now`.
constexpr Tick next_beat(Tick now, Tick period) { return now - now % period + period; }

}  // namespace ballorcs
