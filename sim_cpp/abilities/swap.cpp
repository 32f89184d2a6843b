// The caster's squad and the squad round any hex in sight trade places, whatever their sides.
#include "abilities/areas.h"
#include "rules/sight.h"

namespace ballorcs {
namespace {

bool is_seen(const World& world, const Cast& cast, Slot u) {
  return !world.hostile(cast.side, world.units.side[u]) ||
         sees(world, cast.side, world.units.cell[u]);
}

Reason check(const World& world, const Cast& cast) {
  if (world.grid.distance(cast.from, cast.cell) <= 2 * cast.ability->radius)
    return Reason::kTooClose;
  if (!world.terrain.passable(cast.cell)) return Reason::kBadGround;
  bool any = false;
  for_units_within(world, cast.cell, cast.ability->radius,
                   [&](Slot u) { any = any || is_seen(world, cast, u); });
  return any ? Reason::kAccepted : Reason::kNoSquad;
}

void apply(World& world, const Cast& cast) {
  const auto seen = [&](Slot u) { return is_seen(world, cast, u); };
  gather_squad(world, *cast.ability, cast.from, world.scratch.squad, seen);
  gather_squad(world, *cast.ability, cast.cell, world.scratch.other_squad, seen);
  shift_squad(world, world.scratch.squad, cast.from, cast.cell);
  shift_squad(world, world.scratch.other_squad, cast.cell, cast.from);
}

// Unless friends far outnumber foes near the caster, the trade loses more than it catches.
bool has_army_round(const World& world, const Cast& cast) {
  constexpr int32_t kAround = 3, kLead = 8;
  const auto worth = head_count(world, cast.side, -1, 1);
  int32_t lead = 0;
  for_units_within(world, cast.from, std::min(kAround, world.stats(cast.caster).sight),
                   [&](Slot u) { lead += world.role(u).summoned ? 0 : worth(u); });
  return lead >= kLead;
}

// Brings the foe's back line into the middle of one's own army.
bool suggest(const World& world, Cast& cast) {
  return has_army_round(world, cast) &&
         aim_at_foes(world, cast, 2 * cast.ability->radius + 1, 2, [&](Slot u) {
           if (!world.hostile(cast.side, world.units.side[u])) return -1;
           return world.stats(u).range > 1 ? 1 : 0;
         });
}

constexpr Parameter kNumbers[] = {parameter::kRadius, parameter::kLimit};

}  // namespace

extern const Mechanic kSwap{"swap", Aim::kHex, kNumbers, apply, suggest, check};

}  // namespace ballorcs
