// The combat phase. Hits are gathered, then land together, and then the dead are removed.
#pragma once

#include "world/world.h"

namespace ballorcs {

void fight(World& world);

}  // namespace ballorcs
