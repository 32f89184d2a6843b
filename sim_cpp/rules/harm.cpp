#include "rules/harm.h"

#include "rules/events.h"
#include "rules/lifecycle.h"

namespace ballorcs {
namespace {

constexpr Tick kAlarmTicks = 3 * kTicksPerSecond;
// More than any unit has, and far from overflow.
constexpr int32_t kMostHarm = 100 * limits::kAmount;

void fall(World& world, Slot u, const Harm& harm) {
  const Side side = world.units.side[u];
  ++world.sides.losses[side];
  for_bits(harm.by & world.foes_of(side), [&](int killer) { ++world.sides.kills[killer]; });
  report(world, EventKind::kDeath, u);
  remove_unit(world, u);
}

}  // namespace

void hit(World& world, Slot attacker, Slot victim, int32_t damage) {
  const Units& units = world.units;
  Harm& harm = world.scratch.harm[victim];
  if (harm.by == 0) world.scratch.harmed.push_back(victim);
  harm.damage = std::min(harm.damage + damage, kMostHarm);
  harm.by |= mask_of(units.side[attacker]);
  ++world.sides.hits[units.side[attacker]];
  report(world, EventKind::kHit, attacker, victim, damage);
}

void land_harm(World& world) {
  Units& units = world.units;
  for (const Slot u : world.scratch.harmed) {
    const Harm harm = std::exchange(world.scratch.harm[u], Harm{});
    units.hp[u] -= harm.damage;
    units.alarmed_until[u] = world.now() + kAlarmTicks;
    if (units.hp[u] <= 0) fall(world, u, harm);
  }
  world.scratch.harmed.clear();
}

}  // namespace ballorcs
