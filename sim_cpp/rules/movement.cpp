#include "rules/movement.h"

#include "abilities/casting.h"
#include "hollow/hollow.h"
#include "rules/closing.h"
#include "rules/execute.h"
#include "rules/gathering.h"
#include "rules/orders.h"
#include "rules/resting.h"
#include "rules/sight.h"
#include "rules/stride.h"
#include "world/due.h"

namespace ballorcs {
namespace {

// These return false when the unit's order is done.

bool travel(World& world, Slot u) {
  if (has_queued(world, u)) return march(world, u, Arrival::kPassing);
  return march(world, u, world.stats(u).gathers() ? approach_node(world, u) : Arrival::kInCrowd);
}

bool pursue(World& world, Slot u) {
  Units& units = world.units;
  const Slot target = units.target[u];
  if (!units.alive(target) || !world.hostile(units.side[u], units.side[target])) return false;
  const Stats& stats = world.stats(u);
  if (!stats.fights()) return false;
  const int32_t away = world.grid.distance(units.cell[u], units.cell[target]);
  if (away > stats.sight && !sees(world, units.side[u], units.cell[target])) {
    // Lost in the fog: it goes on to where the target was last seen.
    units.order[u] = Order::kAttackMove;
    units.target[u] = kNoSlot;
    return engage(world, u) || travel(world, u);
  }
  if (std::exchange(units.goal[u], units.cell[target]) != units.cell[target]) units.detour[u] = 0;
  if (away <= stats.range) {
    stand_and_fight(world, u);
    return true;
  }
  const bool last_hexes = away <= stats.range + 1 && units.detour[u] == 0;
  if (!(last_hexes && close_on(world, u, units.goal[u])) && !march(world, u, Arrival::kOnHex)) {
    wait(world, u, kPatience);
  }
  return true;
}

void cast_in_turn(World& world, Slot u) {
  Units& units = world.units;
  const Reason reason =
      accept_cast(world, aim_cast(world, u, units.ability[u], units.goal[u], units.target[u]));
  if (reason != Reason::kAccepted) refuse_later_cast(world, u, reason);
  // The next order waits a tick, so that a channel can take this one's place first.
  begin_order(world, u, {Order::kIdle});
  wait(world, u, 1);
}

bool follow_order(World& world, Slot u) {
  const Order order = world.units.order[u];
  switch (order) {
    case Order::kMove: return travel(world, u);
    case Order::kAttackMove:
    case Order::kGuard: return engage(world, u) || travel(world, u);
    case Order::kAttack: return pursue(world, u);
    case Order::kCast: cast_in_turn(world, u); break;
    case Order::kChannel: stand(world, u, Gait::kResting, kNever); break;
    case Order::kSeek: seek(world, u); break;
    case Order::kIdle:
    case Order::kHold:
      if (has_queued(world, u)) return false;
      if (order == Order::kHold || !engage(world, u)) settle(world, u);
      break;
  }
  return true;
}

void wake(World& world, Slot u) {
  Units& units = world.units;
  if (units.claim[u] != units.cell[u]) return cross_border(world, u);
  units.set_velocity(u, {});
  if (units.has(u, Status::kFrozen)) return stand(world, u, Gait::kResting, units.frozen_until[u]);
  while (!follow_order(world, u)) finish_order(world, u);
}

void walk(Fixed* __restrict x, Fixed* __restrict y, const Fixed* vx, const Fixed* vy,
          size_t count) {
  for (size_t u = 0; u < count; ++u) {
    x[u] = x[u] + vx[u];
    y[u] = y[u] + vy[u];
  }
}

}  // namespace

void move_units(World& world) {
  Units& units = world.units;
  for_due_in_turn(world, units.wake_at, [&](Slot u) { wake(world, u); });
  begin_strides(world);
  apply_casts(world);
  walk(units.x.data(), units.y.data(), units.vx.data(), units.vy.data(), units.x.size());
}

}  // namespace ballorcs
