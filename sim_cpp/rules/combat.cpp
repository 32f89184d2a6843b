#include "rules/combat.h"

#include "abilities/redeem.h"
#include "rules/closing.h"
#include "rules/harm.h"
#include "rules/patches.h"
#include "rules/stride.h"
#include "rules/targeting.h"
#include "traits/traits.h"
#include "world/due.h"

namespace ballorcs {
namespace {

void strike(World& world, Slot u, const Stats& stats, Slot victim) {
  if (world.form(u).traits.blast_radius > 0) return explode(world, u);
  hit(world, u, victim, attack_damage(world, u, victim));
  Tick cooldown = stats.cooldown;
  if (world.units.has(u, Status::kFrenzy)) {
    cooldown =
        static_cast<Tick>(divide_rounded(int64_t{cooldown} * 100, world.boost(u, Status::kFrenzy)));
  }
  world.units.ready_at[u] = world.now() + std::max(cooldown, 1);
}

void mark_spared(World& world, bool spared) {
  for (const Slot u : world.census.channellers) {
    if (!channel_holds(world, u)) continue;
    SideMask& by = world.scratch.harm[world.units.target[u]].spared_by;
    by = spared ? static_cast<SideMask>(by | ~world.foes_of(world.units.side[u])) : 0;
  }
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
  if (order == Order::kMove || order == Order::kChannel) return;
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

int32_t attack_damage(const World& world, Slot u, Slot victim) {
  return percent_of(world.stats(u).attack, world.form(u).against[world.units.form[victim]]);
}

void fight(World& world) {
  mark_spared(world, true);
  // Most ready fighters are on their way somewhere with no foe about, and are passed over here.
  const Units& units = world.units;
  const Cell* cell = units.cell.data();
  const Side* side = units.side.data();
  const Gait* gait = units.gait.data();
  const Order* order = units.order.data();
  const int32_t reach = world.rules.longest_range;
  for_due(units.ready_at, world.now(), [&](Slot u) {
    if (gait[u] >= Gait::kResting || order[u] == Order::kAttack ||
        world.index.foes_of(side[u]).any_within(cell[u], reach)) {
      look_for_victim(world, u);
    }
  });
  mark_spared(world, false);
  apply_patches(world);
  land_harm(world);
}

}  // namespace ballorcs
