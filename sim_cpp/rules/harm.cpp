#include "rules/harm.h"

#include "hollow/hollow.h"
#include "rules/events.h"
#include "rules/lifecycle.h"

namespace ballorcs {
namespace {

constexpr Tick kAlarmTicks = 3 * kTicksPerSecond;
// More than any unit has, and far from overflow.
constexpr int32_t kMostHarm = 100 * limits::kAmount;

Harm& harm_of(World& world, Slot u) {
  Harm& harm = world.scratch.harm[u];
  if (!std::exchange(harm.listed, true)) world.scratch.harmed.push_back(u);
  return harm;
}

void take_spoils(World& world, Side killer, Slot u) {
  if (!world.map.on_hearth(killer, world.units.cell[u])) return;
  const int32_t spoils = world.body(u).cost * world.map.hearth->spoils / 100;
  world.sides.food[killer] = std::min(world.sides.food[killer] + spoils, limits::kFood);
}

// Returns whether the unit is left lying for the Hollow to raise.
bool fall(World& world, Slot u, const Harm& harm) {
  const Side side = world.units.side[u];
  const int killers = harm.expended ? 0 : harm.by & world.foes_of(side);
  ++world.sides.losses[side];
  for_bits(killers, [&](int killer) {
    ++world.sides.kills[killer];
    if (side != kHollow) take_spoils(world, static_cast<Side>(killer), u);
  });
  report(world, EventKind::kDeath, u, kNoSlot, killers);
  if ((killers & mask_of(kHollow)) != 0 && !world.role(u).summoned) return true;
  remove_unit(world, u);
  return false;
}

}  // namespace

int32_t wound(World& world, Slot victim, int32_t damage, Side by) {
  if (world.units.has(victim, Status::kBrace))
    damage = percent_of(damage, world.boost(victim, Status::kBrace));
  if (world.map.on_hearth(world.units.side[victim], world.units.cell[victim]))
    damage = percent_of(damage, world.map.hearth->damage_at(world.now()));
  Harm& harm = harm_of(world, victim);
  harm.damage = std::min(harm.damage + damage, kMostHarm);
  harm.by |= mask_of(by);
  return damage;
}

void hit(World& world, Slot attacker, Slot victim, int32_t damage) {
  const Side side = world.units.side[attacker];
  ++world.sides.hits[side];
  report(world, EventKind::kHit, attacker, victim, wound(world, victim, damage, side));
}

void expend(World& world, Slot u) {
  Harm& harm = harm_of(world, u);
  harm.damage = kMostHarm;
  harm.expended = true;
}

void heal(World& world, Slot u, int32_t hp) {
  Harm& harm = harm_of(world, u);
  harm.healing = std::min(harm.healing + hp, kMostHarm);
}

void regenerate(World& world, Slot u, int32_t hp) {
  Harm& harm = harm_of(world, u);
  harm.regeneration = std::max(harm.regeneration, static_cast<int16_t>(hp));
}

void land_harm(World& world) {
  Units& units = world.units;
  std::vector<Slot>& fallen = world.scratch.fallen;
  for (const Slot u : world.scratch.harmed) {
    const Harm harm = std::exchange(world.scratch.harm[u], Harm{});
    // It may have withered since.
    if (!units.alive(u)) continue;
    if (const int32_t healing = harm.healing + harm.regeneration; healing > 0) {
      units.hp[u] = std::min(units.hp[u] + healing, world.body(u).hp);
    }
    if (harm.damage == 0) continue;
    units.alarmed_until[u] = world.now() + kAlarmTicks;
    if (units.hp[u] > harm.damage) {
      units.hp[u] -= harm.damage;
    } else if (fall(world, u, harm)) {
      fallen.push_back(u);
    }
  }
  world.scratch.harmed.clear();
  if (!fallen.empty()) raise_fallen(world, fallen);
  fallen.clear();
}

}  // namespace ballorcs
