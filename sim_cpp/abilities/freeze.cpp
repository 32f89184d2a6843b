// Freezes a squad, of any side: it cannot move, strike, gather or cast, but can still be hurt.
#include "abilities/areas.h"
#include "rules/timers.h"

namespace ballorcs {
namespace {

void apply(World& world, const Cast& cast) {
  std::vector<Slot>& squad = world.scratch.squad;
  gather_squad(world, *cast.ability, cast.cell, squad, [&](Slot u) { return u != cast.caster; });
  for (const Slot u : squad) freeze(world, u, world.now() + cast.ability->duration);
}

bool suggest(const World& world, Cast& cast) {
  return aim_at_foes(world, cast, 0, 5, head_count(world, cast.side, 1, -1));
}

constexpr Parameter kNumbers[] = {parameter::kRange, parameter::kRadius, parameter::kLimit,
                                  parameter::kDuration};

}  // namespace

extern const Mechanic kFreeze{"freeze", Aim::kHex, kNumbers, apply, suggest};

}  // namespace ballorcs
