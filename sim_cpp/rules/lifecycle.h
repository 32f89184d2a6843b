// Units entering and leaving the world.
#pragma once

#include "world/world.h"

namespace ballorcs {

// How many more units the side may have, counting those that it has paid for.
int32_t room_under_cap(const World& world, Side side);

// An idle unit with full hp, on a passable hex.
Slot spawn_unit(World& world, Side side, RoleId role, Cell cell);

// Spawns `count` on and around a hex. They are the table's last rows.
Reason place_units(World& world, Side side, RoleId role, Cell cell, int32_t count);

void remove_unit(World& world, Slot u);

// Drops the rows of the dead, and used queue rows, once there are enough. Slots change.
void sweep(World& world);

}  // namespace ballorcs
