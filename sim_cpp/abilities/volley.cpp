// Damage to every foe on a hex.
#include "abilities/areas.h"
#include "rules/harm.h"

namespace ballorcs {
namespace {

void apply(World& world, const Cast& cast) {
  for_units_within(world, cast.cell, cast.ability->radius, [&](Slot u) {
    if (world.hostile(cast.side, world.units.side[u]))
      hit(world, cast.caster, u, cast.ability->amount);
  });
}

bool suggest(const World& world, Cast& cast) {
  return aim_at_foes(world, cast, 0, 3, head_count(world, cast.side, 1, 0));
}

constexpr Parameter kNumbers[] = {parameter::kRange, parameter::kRadius,
                                  parameter::amount("damage")};

}  // namespace

extern const Mechanic kVolley{"volley", Aim::kHex, kNumbers, apply, suggest, nullptr, true};

}  // namespace ballorcs
