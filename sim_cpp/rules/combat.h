// The combat phase. Hits are gathered, then land together, and then the dead are removed.
#pragma once

#include "world/world.h"

namespace ballorcs {

// One blow, before any brace.
int32_t attack_damage(const World& world, Slot u, Slot victim);

void fight(World& world);

}  // namespace ballorcs
