#include "abilities/areas.h"

#include <tuple>

#include "rules/relocate.h"

namespace ballorcs {

Hex wall_end(const World& world, const Cast& cast) {
  const Vec along = world.grid.centre(cast.cell) - world.grid.centre(cast.from);
  Hex best;
  int64_t least = INT64_MAX;
  for_ring({}, cast.ability->radius, world.frame(cast.side), [&](Hex end) {
    const int64_t lean = std::abs(dot(centre_of(end), along));
    if (lean < least) least = lean, best = end;
  });
  return best;
}

void rank_squad(const World& world, Cell middle, int32_t limit, std::vector<Slot>& squad) {
  const auto rank = [&](Slot u) {
    return std::tuple(world.grid.distance(world.units.cell[u], middle),
                      length_squared(world.units.position(u) - world.grid.centre(middle)),
                      world.key(u));
  };
  std::sort(squad.begin(), squad.end(), [&](Slot a, Slot b) { return rank(a) < rank(b); });
  squad.resize(std::min(count_of(squad), limit));
}

void shift_squad(World& world, const std::vector<Slot>& squad, Cell from, Cell to) {
  const Grid& grid = world.grid;
  for (const Slot u : squad) {
    const Hex landing = grid.hex(world.units.cell[u]) - grid.hex(from) + grid.hex(to);
    const bool sound = grid.contains(landing) && world.terrain.passable(grid.cell(landing));
    relocate(world, u, sound ? grid.cell(landing) : to);
  }
}

Cell line_cell(const World& world, Cell from, Cell to, int32_t step, Side side) {
  const Hex hex = along_line(world.grid.hex(from), world.grid.hex(to), step, world.frame(side));
  return world.grid.contains(hex) ? world.grid.cell(hex) : kNone;
}

bool aim_at_wounds(const World& world, Cast& cast, int32_t cap, int32_t enough) {
  const Units& units = world.units;
  const auto wounds_within = [&](Cell middle, int32_t radius) {
    int32_t wounds = 0;
    for_units_within(world, middle, radius, [&](Slot u) {
      if (!world.hostile(cast.side, units.side[u]))
        wounds += std::min(cap, world.body(u).hp - units.hp[u]);
    });
    return wounds;
  };
  const int32_t reach = aiming_reach(world, cast), radius = cast.ability->radius;
  // Most of the time nobody is hurt.
  if (reach + radius <= limits::kReach && wounds_within(cast.from, reach + radius) < enough)
    return false;
  int32_t most = enough - 1;
  world.grid.for_disc(cast.from, reach, world.frame(cast.side), [&](Cell cell) {
    const int32_t wounds = world.index.occupied(cell) ? wounds_within(cell, radius) : 0;
    if (wounds > most) most = wounds, cast.cell = cell;
  });
  return most >= enough;
}

bool aim_before_foes(const World& world, Cast& cast) {
  constexpr int32_t kGroup = 4;
  if (!aim_at_foes(world, cast, 3, kGroup, head_count(world, cast.side, 1, -2))) return false;
  const int32_t away = world.grid.distance(cast.from, cast.cell);
  cast.cell = line_cell(world, cast.from, cast.cell, away - 1, cast.side);
  return cast.cell != kNone;
}

}  // namespace ballorcs
