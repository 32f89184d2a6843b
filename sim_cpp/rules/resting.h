// Coming to rest. A settled unit is never pushed, which is why a crowd does not jitter.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Whether others have already settled in all the room that the unit's hex has.
bool overfull(const World& world, Slot u);

// For an idle or holding unit with no foe to deal with.
void settle(World& world, Slot u);

}  // namespace ballorcs
