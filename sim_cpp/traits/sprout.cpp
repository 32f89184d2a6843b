#include "rules/lifecycle.h"
#include "rules/orders.h"
#include "traits/traits.h"

namespace ballorcs {

Tick run_sprout(World& world, Slot u) {
  const Traits& traits = world.role(u).traits;
  if (traits.sprout_interval == 0) return kNever;
  const Units& units = world.units;
  const Tick joined_at = units.joined_at[u];
  const Tick age = world.now() - joined_at;
  const Side side = units.side[u];
  if (age > 0 && age % traits.sprout_interval == 0 && room_under_limit(world, side) > 0) {
    const Slot sprout = spawn_unit(world, side, traits.sprout_role, units.cell[u]);
    if (is_busy(world, u)) give_order(world, sprout, {Order::kAttackMove, units.goal[u]});
  }
  return joined_at + next_beat(age, traits.sprout_interval);
}

}  // namespace ballorcs
