#include "rules/resting.h"

#include "rules/gathering.h"
#include "rules/local_search.h"
#include "rules/spots.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// A unit that was stopped in mid-stride may stay this far from its spot.
constexpr int64_t kSlack = Fixed::kOne / 5;

bool spill_over(World& world, Slot u) {
  const Units& units = world.units;
  const Cell next = first_step_towards(
      world, units.cell[u], world.frame(units.side[u]),
      [&](Cell cell) { return may_enter(world, u, cell); },
      [&](Cell cell) { return has_room(world, cell); });
  if (next != kNone) stride_to(world, u, next, units.position(u));
  return next != kNone;
}

// A unit that shares its hex steps on to a spot, so that it overlaps nobody.
bool tidy_up(World& world, Slot u) {
  const Units& units = world.units;
  const Cell cell = units.cell[u];
  if (world.index.load(cell) == 1) return false;
  const bool spot_came_free =
      units.spot[u] == kNoSpot && world.index.taken_spots(cell) != (1 << kSpots) - 1;
  const bool astray =
      length_squared(claimed_position(world, u) - units.position(u)) > kSlack * kSlack;
  if (spot_came_free || astray) stride_to(world, u, cell, units.position(u));
  return spot_came_free || astray;
}

}  // namespace

bool overfull(const World& world, Slot u) {
  const Cell cell = world.units.cell[u];
  if (world.index.load(cell) <= world.rules.hex_room) return false;
  int32_t settled = 0;
  world.index.for_units(cell,
                        [&](Slot other) { settled += other != u && world.units.settled(other); });
  return settled >= world.rules.hex_room;
}

void settle(World& world, Slot u) {
  Units& units = world.units;
  const bool may_move = units.order[u] != Order::kHold;
  const bool gathers = world.stats(u).gathers();
  const bool seated = gathers && has_free_seat(world, units.cell[u]);
  if (may_move && !seated) {
    if (gathers && seek_free_node(world, u)) return;
    if (overfull(world, u) && spill_over(world, u)) return;
  }
  if (may_move && tidy_up(world, u)) return;
  units.post[u] = units.cell[u];
  if (seated) return take_seat(world, u);
  // Passers-by may have every spot for the moment.
  const bool waits_for_spot = may_move && units.spot[u] == kNoSpot && !overfull(world, u);
  const bool looks_again = waits_for_spot || (gathers && wants_seat(world, u));
  stand(world, u, Gait::kResting, looks_again ? world.now() + kTicksPerSecond : kNever);
}

}  // namespace ballorcs
