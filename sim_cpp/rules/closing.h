// The last few hexes to a foe, which need no path field.
#pragma once

#include "world/world.h"

namespace ballorcs {

// How far a fighter looks for a foe to close on.
inline int32_t notice_reach(const World& world, Slot u, const Stats& stats) {
  const bool alarmed = world.units.alarmed_until[u] > world.now();
  const int32_t reach = stats.range + world.rules.notice;
  return std::min(limits::kReach, std::max(reach, alarmed ? world.rules.longest_range : 0));
}

// Stays to fight, until combat finds nobody in range. An overfull hex is left if there is room.
void stand_and_fight(World& world, Slot u);

// Steps towards the foe's hex, or waits for room to. False if the ground allows no direct way.
bool close_on(World& world, Slot u, Cell foe);

// For an idle or attack-moving fighter: stands to fight or closes. False if no foe concerns it.
bool engage(World& world, Slot u);

}  // namespace ballorcs
