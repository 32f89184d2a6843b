// Damage is gathered through a tick and lands together, so two orcs can kill each other.
#pragma once

#include "world/world.h"

namespace ballorcs {

// One blow by the unit `attacker`.
void hit(World& world, Slot attacker, Slot victim, int32_t damage);

// Applies all that was gathered, and removes the dead.
void land_harm(World& world);

}  // namespace ballorcs
