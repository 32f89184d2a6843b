// Moving a unit in an instant: by a leap, a spell, or the ground giving way.
#pragma once

#include "world/world.h"

namespace ballorcs {

// To the nearest passable hex, if `cell` is not. The unit keeps its orders, but a channel breaks.
void relocate(World& world, Slot u, Cell cell);

}  // namespace ballorcs
