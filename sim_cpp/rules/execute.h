// Carrying out a command. Ownership and cost are checked here, not when it was sent.
#pragma once

#include "rules/command.h"
#include "world/world.h"

namespace ballorcs {

// What is wrong with a command whatever the state of the world, if anything.
Failure malformed(const World& world, const Command& command);

// Returns why it was refused as a whole. The units that refuse it go to World::refusals.
Reason execute(World& world, const Command& command);

void refuse(World& world, const Command& command, UnitId unit, Reason reason);

}  // namespace ballorcs
