// Vines cover the ground: allies regain hp there, and foes lose speed.
#include "abilities/areas.h"
#include "rules/patches.h"

namespace ballorcs {
namespace {

void apply(World& world, const Cast& cast) {
  const Ability& ability = *cast.ability;
  for_area(world, cast, [&](Cell cell) {
    lay_patch(world, {cell, PatchKind::kVines, cast.side, ability.duration, ability.amount,
                      ability.percent});
  });
}

bool suggest(const World& world, Cast& cast) {
  const int32_t reach = aiming_reach(world, cast);
  return nearest_foe(world, cast, reach) <= reach &&
         aim_at_wounds(world, cast, 4 * cast.ability->amount, 3 * cast.ability->amount);
}

Reason check(const World& world, const Cast& cast) {
  return world.terrain.passable(cast.cell) ? Reason::kAccepted : Reason::kBadGround;
}

constexpr Parameter kNumbers[] = {parameter::kRange,
                                  parameter::kRadius,
                                  parameter::kDuration,
                                  parameter::amount("heal"),
                                  {"foe_speed", &Ability::percent, 10, 100}};

}  // namespace

extern const Mechanic kVines{"vines", Aim::kHex, kNumbers, apply, suggest, check, true};

}  // namespace ballorcs
