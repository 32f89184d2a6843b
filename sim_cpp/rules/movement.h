// The movement phase: units whose stride or wait has ended decide, and then everyone walks.
#pragma once

#include "world/world.h"

namespace ballorcs {

void move_units(World& world);

}  // namespace ballorcs
