// Carrying out a command. Ownership and cost are checked here, not when it was sent.
#pragma once

#include "rules/command.h"
#include "world/world.h"

namespace ballorcs {

// What is wrong with a command whatever the state of the world, if anything.
Failure malformed(const World& world, const Command& command);

// Returns why it was refused as a whole. The units that refuse it go to World::refusals.
Reason execute(World& world, const Command& command);

// What would become of one unit's part in a cast command, if it executed now.
Reason judge_cast(const World& world, const Command& command, UnitId unit);

// The two halves of an attack command: whether the side may name the target, and a unit obey.
Reason may_target(const World& world, Side side, Slot target);
inline Reason may_strike(const World& world, Slot u) {
  return world.stats(u).fights() ? Reason::kAccepted : Reason::kCannotAttack;
}
void refuse(World& world, const Command& command, UnitId unit, Reason reason);
// For a queued cast or a channel.
void refuse_later_cast(World& world, Slot u, Reason reason);

}  // namespace ballorcs
