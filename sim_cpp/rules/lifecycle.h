// Units entering and leaving the world.
#pragma once

#include "world/world.h"

namespace ballorcs {

// How many more orcs the side may have, counting those that it has paid for.
int32_t room_under_cap(const World& world, Side side);
// The same for units of any kind, under the sim's own limit instead of the map's cap.
int32_t room_under_limit(const World& world, Side side);

// An idle unit with full hp, on a passable hex.
Slot spawn_unit(World& world, Side side, RoleId role, Cell cell);

// Spawns `count` on and around a hex. They are the table's last rows.
Reason place_units(World& world, Side side, RoleId role, Cell cell, int32_t count);

void remove_unit(World& world, Slot u);

void set_form(World& world, Slot u, RoleId form);
// It keeps its id, role, tribe and hp, and loses its orders and statuses.
void change_side(World& world, Slot u, Side side);

// Drops the rows of the dead, and used queue rows, once there are enough. Slots change.
void sweep(World& world);

}  // namespace ballorcs
