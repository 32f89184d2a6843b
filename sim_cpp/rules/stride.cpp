#include "rules/stride.h"

#include "rules/patches.h"
#include "rules/spots.h"

namespace ballorcs {
namespace {

// Percent.
int32_t ground_speed(const World& world, Slot u, Cell cell) {
  const int32_t speed = world.terrain.speed(cell);
  return world.terrain.patched(cell) ? speed * vine_speed(world, world.units.side[u], cell) / 100
                                     : speed;
}

// Raw length a tick. A stride is walked at the mean speed of its two hexes.
int32_t pace(const World& world, Slot u, Cell next) {
  const int32_t twice_percent =
      ground_speed(world, u, world.units.cell[u]) + ground_speed(world, u, next);
  const int64_t scaled =
      int64_t{world.stats(u).speed} * world.boost(u, Status::kHaste) * twice_percent * Fixed::kOne;
  return std::clamp(static_cast<int32_t>(scaled / (100 * 100 * 200 * kTicksPerSecond)), 1,
                    Fixed::kOne);
}

// How many ticks of walking take the unit over the border into its claim.
Tick ticks_to_border(const World& world, Slot u, Tick whole_stride) {
  const Units& units = world.units;
  const Vec centre = world.grid.centre(units.cell[u]);
  const Vec across = world.grid.centre(units.claim[u]) - centre;
  const auto left =
      static_cast<int32_t>(length_squared(across) / 2 - dot(units.position(u) - centre, across));
  const auto gain = static_cast<int32_t>(dot(units.velocity(u), across));
  return std::clamp(left / std::max(gain, 1) + 1, 1, whole_stride);
}

void set_out(World& world, Slot u) {
  Units& units = world.units;
  const Cell next = units.claim[u];
  const Vec end = claimed_position(world, u);
  const Vec span = end - units.position(u);
  const int32_t per_tick = pace(world, u, next);
  const int32_t owed = short_length(span).raw + units.stride_debt[u];
  const Tick ticks = std::max(1, (owed + per_tick / 2) / per_tick);
  const Vec velocity = span / ticks;
  units.stride_debt[u] =
      static_cast<int16_t>(std::clamp(owed - ticks * per_tick, -per_tick / 2, Fixed::kOne));
  units.set_velocity(u, velocity);
  // The division's remainder is walked now, so that the stride ends exactly on its spot.
  units.set_position(u, end - velocity * ticks);
  units.arrive_at[u] = world.now() + ticks;
  units.wake_at[u] =
      world.now() + (next == units.cell[u] ? ticks : ticks_to_border(world, u, ticks) - 1);
}

}  // namespace

void stride_to(World& world, Slot u, Cell next, Vec wanted) {
  release_room(world, u);
  claim_room(world, u, next, wanted);
  set_gait(world, u, Gait::kWalking);
  world.scratch.striders.push_back(u);
}

void begin_strides(World& world) {
  std::vector<Slot>& striders = world.scratch.striders;
  for (const Slot u : striders) set_out(world, u);
  for (const Slot u : striders) {
    if (world.units.wake_at[u] == world.now()) cross_border(world, u);
  }
  striders.clear();
}

void cross_border(World& world, Slot u) {
  Units& units = world.units;
  const Cell from = units.cell[u], to = units.claim[u];
  leave_hex(world, u);
  enter_hex(world, u, to);
  units.came_from[u] = static_cast<int16_t>(from - to);
  units.wake_at[u] = units.arrive_at[u];
}

void halt(World& world, Slot u) {
  Units& units = world.units;
  if (units.claim[u] != units.cell[u]) {
    release_room(world, u);
    claim_room(world, u, units.cell[u], units.position(u));
  }
  world.census.income_stale |= units.gait[u] == Gait::kGathering;
  units.set_velocity(u, {});
  units.stride_debt[u] = 0;
  units.came_from[u] = 0;
  units.detour[u] = 0;
  wait(world, u, 0);
}

}  // namespace ballorcs
