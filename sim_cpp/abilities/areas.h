// The hexes and the units that a cast covers, and helpers for aiming one.
#pragma once

#include "abilities/mechanic.h"
#include "world/world.h"

namespace ballorcs {

// From the middle of a wall to one of its ends: the hex of that ring most nearly square to the
// cast.
Hex wall_end(const World& world, const Cast& cast);

// Calls visit(cell) for each hex of the map that the cast covers.
template <class Visit>
void for_area(const World& world, const Cast& cast, Visit&& visit) {
  const int32_t radius = cast.ability->radius;
  const int frame = world.frame(cast.side);
  if (cast.ability->mechanic->shape == Shape::kDisc || radius == 0) {
    return world.grid.for_disc(cast.cell, radius, frame, visit);
  }
  const Hex end = wall_end(world, cast);
  for (int32_t step = -radius; step <= radius; ++step) {
    const Hex offset = along_line({}, end, std::abs(step), frame) * (step < 0 ? -1 : 1);
    const Hex hex = world.grid.hex(cast.cell) + offset;
    if (world.grid.contains(hex)) visit(world.grid.cell(hex));
  }
}

// Nearest to the middle first, then by key; cut to `limit`.
void rank_squad(const World& world, Cell middle, int32_t limit, std::vector<Slot>& squad);

// The accepted units within the ability's radius of a hex, up to its limit.
template <class Accept>
void gather_squad(const World& world, const Ability& ability, Cell middle, std::vector<Slot>& squad,
                  Accept&& accept) {
  squad.clear();
  for_units_within(world, middle, ability.radius, [&](Slot u) {
    if (accept(u)) squad.push_back(u);
  });
  rank_squad(world, middle, ability.limit, squad);
}

// Moves a squad so that `from` falls on `to`. Whoever would land on bad ground lands on `to`.
void shift_squad(World& world, const std::vector<Slot>& squad, Cell from, Cell to);

// The hex number `step` on the line from one cell to another, or kNone off the map.
Cell line_cell(const World& world, Cell from, Cell to, int32_t step, Side side);

// How far a suggestion may aim, so that all that it looks at is in the caster's sight.
inline int32_t aiming_reach(const World& world, const Cast& cast) {
  const int32_t seen = world.stats(cast.caster).sight - cast.ability->radius;
  return std::clamp(std::min(seen, cast.ability->range > 0 ? cast.ability->range : seen), 0,
                    limits::kReach);
}

inline int32_t nearest_foe(const World& world, const Cast& cast, int32_t reach) {
  return world.index.foes_of(cast.side).nearest(cast.from, reach);
}

// Aims at the hex with a foe, `least` or more away, whose area has the highest sum of worth(unit).
// False unless that sum is at least `enough`.
template <class Worth>
bool aim_at_foes(const World& world, Cast& cast, int32_t least, int32_t enough, Worth&& worth) {
  const int32_t reach = aiming_reach(world, cast);
  const int frame = world.frame(cast.side);
  std::pair<int32_t, int32_t> best{enough - 1, INT32_MAX};
  for (int32_t ring = std::max(least, nearest_foe(world, cast, reach)); ring <= reach; ++ring) {
    world.index.foes_of(cast.side).for_ring(cast.from, ring, [&](Hex offset) {
      int32_t sum = 0;
      for_units_within(world, cast.from + world.grid.offset(offset), cast.ability->radius,
                       [&](Slot u) { sum += worth(u); });
      best = std::max(best, {sum, world.grid.offset(offset) * frame});
    });
  }
  if (best.first < enough) return false;
  cast.cell = cast.from + best.second * frame;
  return true;
}

// A worth for aim_at_foes: `foe` for each hostile unit and `ally` for each other.
inline auto head_count(const World& world, Side side, int32_t foe, int32_t ally) {
  return [&world, side, foe, ally](Slot u) {
    return world.hostile(side, world.units.side[u]) ? foe : ally;
  };
}

// Aims at the hex whose friends have the most wounds, counting up to `cap` hp for each.
bool aim_at_wounds(const World& world, Cast& cast, int32_t cap, int32_t enough);

// Aims at the hex just short of a group of foes, to wall them off.
bool aim_before_foes(const World& world, Cast& cast);

}  // namespace ballorcs
