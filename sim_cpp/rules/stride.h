// A stride is a straight walk to a spot in the same or the next hex. A unit decides only between
// strides; during one it costs two additions a tick.
#pragma once

#include "world/world.h"

namespace ballorcs {

// How long a unit whose way is full waits before it looks again.
constexpr Tick kPatience = 3;

// Nobody walks into fire, but those inside may walk through it to get out.
inline bool fire_bars(const World& world, Slot u, Cell cell) {
  return world.terrain.burning(cell) && !world.terrain.burning(world.units.cell[u]);
}

inline bool may_enter(const World& world, Slot u, Cell cell) {
  return world.terrain.passable(cell) && !world.index.held_against(world.units.side[u], cell) &&
         !fire_bars(world, u, cell);
}

// These two keep the index up to date with which hex a unit is in. Its claim is a separate matter.
inline void leave_hex(World& world, Slot u) {
  const Units& units = world.units;
  world.index.unlink(u, units.cell[u]);
  if (!units.has(u, Status::kEvade)) world.index.conceal(units.side[u], units.cell[u]);
}

inline void enter_hex(World& world, Slot u, Cell cell) {
  Units& units = world.units;
  units.cell[u] = cell;
  world.index.link(u, cell);
  if (!units.has(u, Status::kEvade)) world.index.expose(units.side[u], cell);
}

inline bool has_room(const World& world, Cell cell) {
  return world.index.load(cell) < world.rules.hex_room;
}

// Claims the free spot of `next` that is nearest to the point `wanted`.
void stride_to(World& world, Slot u, Cell next, Vec wanted);
// Sets off all who have done so in this tick. Apart from the deciding, their divisions overlap.
void begin_strides(World& world);

// Moves the unit into the hex that it has claimed, as it passes the border.
void cross_border(World& world, Slot u);

// Stops a unit dead, and has it decide afresh at the next chance.
void halt(World& world, Slot u);

inline void set_gait(World& world, Slot u, Gait gait) {
  const int change = rests(gait) - rests(std::exchange(world.units.gait[u], gait));
  if (change != 0) world.index.add_resting(world.units.cell[u], change);
}

// Gives a standing unit a gait, until `wake_at`.
inline void stand(World& world, Slot u, Gait gait, Tick wake_at) {
  set_gait(world, u, gait);
  world.units.wake_at[u] = wake_at;
}

inline void wait(World& world, Slot u, Tick ticks) {
  stand(world, u, Gait::kWaiting, world.now() + ticks);
}

}  // namespace ballorcs
