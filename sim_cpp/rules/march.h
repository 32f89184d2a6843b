// Following a path field through other units.
#pragma once

#include "world/world.h"

namespace ballorcs {

enum class Arrival {
  // Reaching the crowd that already stands round the goal is enough.
  kInCrowd,
  // The unit squeezes through to the hex itself.
  kOnHex,
  // A waypoint: being held up close to it is enough.
  kPassing,
};

// Starts the unit's next stride towards its goal, or has it wait. False once it has arrived.
bool march(World& world, Slot u, Arrival arrival);

}  // namespace ballorcs
