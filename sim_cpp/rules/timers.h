// The timers phase: statuses end, traits act and autocasts are tried. A unit with none sleeps.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Has the unit's timers looked at no later than `when`.
inline void wake_timer(World& world, Slot u, Tick when) {
  world.units.timer_at[u] = std::min(world.units.timer_at[u], when);
}

void set_status(World& world, Slot u, Status status, bool on);
void freeze(World& world, Slot u, Tick until);

void run_timers(World& world);

}  // namespace ballorcs
