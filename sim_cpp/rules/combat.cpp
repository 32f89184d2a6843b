#include "rules/combat.h"

#include "rules/closing.h"
#include "rules/harm.h"
#include "rules/stride.h"
#include "rules/targeting.h"
#include "world/due.h"

namespace ballorcs {
namespace {

void strike(World& world, Slot u, const Stats& stats, Slot victim) {
  Units& units = world.units;
  const int32_t percent = world.rules.roles[units.role[u]].against[units.role[victim]];
  hit(world, u, victim, percent_of(stats.attack, percent));
  units.ready_at[u] = world.now() + stats.cooldown;
}

Slot ordered_victim(const World& world, Slot u, const Stats& stats) {
  const Units& units = world.units;
  const Slot target = units.target[u];
  const bool in_reach = units.alive(target) && world.hostile(units.side[u], units.side[target]) &&
                        world.grid.distance(units.cell[u], units.cell[target]) <= stats.range;
  return in_reach ? target : kNoSlot;
}

// Called on every tick for a fighter whose cooldown is over.
void look_for_victim(World& world, Slot u) {
  const Units& units = world.units;
  const Order order = units.order[u];
  if (order == Order::kMove) return;
  const Stats& stats = world.stats(u);
  const FoeMap& foes = world.index.foes_of(units.side[u]);
  Slot victim = kNoSlot;
  if (order == Order::kAttack) {
    victim = ordered_victim(world, u, stats);
  } else if (foes.any_within(units.cell[u], stats.range)) {
    victim = closest_foe(world, u, stats.range);
  }
  if (victim != kNoSlot) return strike(world, u, stats, victim);

  const Gait gait = units.gait[u];
  const bool on_watch = gait == Gait::kResting && order == Order::kIdle;
  if (gait == Gait::kFighting ||
      (on_watch && foes.any_within(units.cell[u], notice_reach(world, u, stats)))) {
    world.units.wake_at[u] = world.now() + 1;
  }
}

}  // namespace

void fight(World& world) {
  for_due(world.units.ready_at, world.now(), [&](Slot u) { look_for_victim(world, u); });
  land_harm(world);
}

}  // namespace ballorcs
