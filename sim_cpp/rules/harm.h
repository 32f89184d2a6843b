// Damage and healing are gathered through a tick and land together, so two orcs can kill each
// other.
#pragma once

#include "world/world.h"

namespace ballorcs {

// One blow by the unit `attacker`.
void hit(World& world, Slot attacker, Slot victim, int32_t damage);
// Damage that no unit deals, on the account of a side. Returns what brace and the hearth leave.
int32_t wound(World& world, Slot victim, int32_t damage, Side by);
// The unit dies by its own doing, and nobody scores the kill.
void expend(World& world, Slot u);

void heal(World& world, Slot u, int32_t hp);
// From auras and vines, which do not stack: only the strongest of a tick counts.
void regenerate(World& world, Slot u, int32_t hp);

// Applies all that was gathered: healing up to the maximum, then damage. Removes or raises the
// dead.
void land_harm(World& world);

}  // namespace ballorcs
