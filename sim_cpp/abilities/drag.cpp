// Drags a squad of foes towards the caster. Each stops short of ground that it could not walk on.
#include "abilities/areas.h"
#include "rules/relocate.h"

namespace ballorcs {
namespace {

void apply(World& world, const Cast& cast) {
  const Units& units = world.units;
  std::vector<Slot>& squad = world.scratch.squad;
  gather_squad(world, *cast.ability, cast.cell, squad,
               [&](Slot u) { return world.hostile(cast.side, units.side[u]); });
  for (const Slot u : squad) {
    const Cell start = units.cell[u];
    const int32_t steps = std::min(cast.ability->amount, world.grid.distance(start, cast.from) - 1);
    Cell end = start;
    for (int32_t step = 1; step <= steps; ++step) {
      const Cell next = line_cell(world, start, cast.from, step, cast.side);
      if (next == kNone || !world.terrain.passable(next) ||
          world.index.held_against(units.side[u], next))
        break;
      end = next;
    }
    if (end != start) relocate(world, u, end);
  }
}

// Those who shoot from a distance lose most by it.
bool suggest(const World& world, Cast& cast) {
  return aim_at_foes(world, cast, 3, 3, [&](Slot u) {
    return world.hostile(cast.side, world.units.side[u]) && world.stats(u).range != 1 ? 1 : 0;
  });
}

constexpr Parameter kNumbers[] = {
    parameter::kRange, parameter::kRadius, parameter::kLimit, {"pull", &Ability::amount, 1, 15}};

}  // namespace

extern const Mechanic kDrag{"drag", Aim::kHex, kNumbers, apply, suggest};

}  // namespace ballorcs
