// The start of a world, and the order of a tick's phases.
#pragma once

#include "rules/command.h"
#include "world/world.h"

namespace ballorcs {

// Raise it with any change that makes the same data and commands play out differently.
constexpr int32_t kRulesVersion = 1;

std::unique_ptr<World> new_world(GameDataPtr data, const Setup& setup);

// Executes the commands that are due, removes them from `pending`, and runs one tick.
void run_tick(World& world, CommandList& pending);

}  // namespace ballorcs
