#include "rules/relocate.h"

#include "rules/orders.h"
#include "rules/spots.h"
#include "rules/stride.h"

namespace ballorcs {

void relocate(World& world, Slot u, Cell cell) {
  Units& units = world.units;
  if (!world.terrain.passable(cell)) {
    cell = world.grid.nearest_where(cell, world.frame(units.side[u]),
                                    [&](Cell other) { return world.terrain.passable(other); });
  }
  const Vec within = units.position(u) - world.grid.centre(units.cell[u]);
  break_channel(world, u);
  halt(world, u);
  release_room(world, u);
  leave_hex(world, u);
  enter_hex(world, u, cell);
  claim_room(world, u, cell, world.grid.centre(cell) + within);
  units.set_position(u, claimed_position(world, u));
  units.post[u] = cell;
  if (stays_put(units.order[u])) units.goal[u] = cell;
}

}  // namespace ballorcs
