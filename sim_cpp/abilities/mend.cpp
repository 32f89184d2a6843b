// Hp for every friend on a hex.
#include "abilities/areas.h"
#include "rules/harm.h"

namespace ballorcs {
namespace {

void apply(World& world, const Cast& cast) {
  for_units_within(world, cast.cell, cast.ability->radius, [&](Slot u) {
    if (!world.hostile(cast.side, world.units.side[u])) heal(world, u, cast.ability->amount);
  });
}

bool suggest(const World& world, Cast& cast) {
  return aim_at_wounds(world, cast, cast.ability->amount, cast.ability->amount);
}

constexpr Parameter kNumbers[] = {parameter::kRange, parameter::kRadius, parameter::amount("heal")};

}  // namespace

extern const Mechanic kMend{"mend", Aim::kHex, kNumbers, apply, suggest, nullptr, true};

}  // namespace ballorcs
