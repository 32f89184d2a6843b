// Leap, an instant hop over land, and wave-leap, which carries a squad and may cross water too.
#include "abilities/areas.h"
#include "rules/relocate.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

template <bool kOverWater>
Reason check_line(const World& world, const Cast& cast) {
  const int32_t steps = world.grid.distance(cast.from, cast.cell);
  if (steps == 0) return Reason::kTooClose;
  for (int32_t step = 1; step <= steps; ++step) {
    const Cell cell = line_cell(world, cast.from, cast.cell, step, cast.side);
    if (cell == kNone || world.terrain.burning(cell)) return Reason::kInTheWay;
    const bool skims = kOverWater && step < steps && world.terrain.passage(cell) == Passage::kWater;
    if (!world.terrain.passable(cell) && !skims) return Reason::kInTheWay;
  }
  return world.index.held_against(cast.side, cast.cell) ? Reason::kNoRoom : Reason::kAccepted;
}

// When a crowd leaps at one hex, the later ones land short of it.
void leap(World& world, const Cast& cast) {
  for (int32_t step = world.grid.distance(cast.from, cast.cell); step > 0; --step) {
    const Cell cell = line_cell(world, cast.from, cast.cell, step, cast.side);
    if (may_enter(world, cast.caster, cell) && has_room(world, cell)) {
      return relocate(world, cast.caster, cell);
    }
  }
  relocate(world, cast.caster, cast.cell);
}

void wave_leap(World& world, const Cast& cast) {
  std::vector<Slot>& squad = world.scratch.squad;
  gather_squad(world, *cast.ability, cast.from, squad, [&](Slot u) {
    return u != cast.caster && !world.hostile(cast.side, world.units.side[u]);
  });
  relocate(world, cast.caster, cast.cell);
  shift_squad(world, squad, cast.from, cast.cell);
}

// Beside foes that shoot, for a caster that has not reached the fight yet.
bool pounce(const World& world, Cast& cast) {
  constexpr int32_t kWorthLeaping = 3;
  if (world.units.order[cast.caster] != Order::kAttackMove || nearest_foe(world, cast, 1) <= 1)
    return false;
  const auto shoots = [&](Slot u) {
    return world.hostile(cast.side, world.units.side[u]) && world.stats(u).range > 1 ? 1 : 0;
  };
  if (!aim_at_foes(world, cast, kWorthLeaping, 1, shoots)) return false;
  const int32_t away = world.grid.distance(cast.from, cast.cell);
  cast.cell = line_cell(world, cast.from, cast.cell, away - 1, cast.side);
  return cast.cell != kNone;
}

// As far as it can towards its goal.
bool aim_ahead(const World& world, Cast& cast) {
  const Cell goal = world.units.goal[cast.caster];
  const int32_t reach = std::min(cast.ability->range, world.stats(cast.caster).sight);
  if (world.grid.distance(cast.from, goal) < reach) return false;
  cast.cell = line_cell(world, cast.from, goal, reach, cast.side);
  return cast.cell != kNone;
}

bool suggest_leap(const World& world, Cast& cast) {
  const Units& units = world.units;
  if (units.order[cast.caster] == Order::kMove) {
    return units.alarmed_until[cast.caster] > world.now() && aim_ahead(world, cast);
  }
  return world.stats(cast.caster).range == 1 && pounce(world, cast);
}

// Out of a lost fight, or across water that lies in the way. A squad that leaps at foes is cut off.
bool suggest_wave_leap(const World& world, Cast& cast) {
  if (world.units.order[cast.caster] == Order::kMove && suggest_leap(world, cast)) return true;
  return aim_ahead(world, cast) && check_line<false>(world, cast) == Reason::kInTheWay;
}

constexpr Parameter kLeapNumbers[] = {parameter::kRange};
constexpr Parameter kWaveNumbers[] = {parameter::kRange, parameter::kRadius, parameter::kLimit};

}  // namespace

extern const Mechanic kLeap{
    "leap", Aim::kHex,    kLeapNumbers, leap, suggest_leap, check_line<false>,
    false,  Shape::kDisc, {},           true};
extern const Mechanic kWaveLeap{
    "wave_leap",      Aim::kHex, kWaveNumbers, wave_leap, suggest_wave_leap,
    check_line<true>, false,     Shape::kDisc, {},        true};

}  // namespace ballorcs
