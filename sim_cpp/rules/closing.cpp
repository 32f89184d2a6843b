#include "rules/closing.h"

#include "rules/resting.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// Whether a walk that gets nearer with every step can bring `foe` within `range`.
bool direct_way(const World& world, Cell from, Hex foe, int32_t range) {
  const Hex offset = foe - world.grid.hex(from);
  const int32_t away = length(offset);
  if (away <= range) return true;
  for (int i = 0; i < 6; ++i) {
    const Cell next = from + world.grid.steps()[i];
    if (length(offset - kDirections[i]) < away && world.terrain.passable(next) &&
        direct_way(world, next, foe, range)) {
      return true;
    }
  }
  return false;
}

// Of the hexes with a foe `ring` away, the one nearest to where the unit stands.
Cell nearest_foe_hex(const World& world, Slot u, int32_t ring) {
  const Cell cell = world.units.cell[u];
  const int frame = world.frame(world.units.side[u]);
  const Vec within = world.units.position(u) - world.grid.centre(cell);
  std::pair<int64_t, int32_t> best{INT64_MAX, 0};
  world.index.foes_of(world.units.side[u]).for_ring(cell, ring, [&](Hex offset) {
    best = std::min(
        best, {length_squared(centre_of(offset) - within), world.grid.offset(offset) * frame});
  });
  return cell + best.second * frame;
}

}  // namespace

void stand_and_fight(World& world, Slot u) {
  const Units& units = world.units;
  if (overfull(world, u)) {
    const Side side = units.side[u];
    Cell best = kNone;
    int32_t nearest = INT32_MAX;
    for (const int32_t step : world.grid.steps(world.frame(side))) {
      const Cell next = units.cell[u] + step;
      if (!may_enter(world, u, next) || !has_room(world, next)) continue;
      const int32_t away = world.index.foes_of(side).nearest(next, window::kReach);
      if (away < nearest) nearest = away, best = next;
    }
    if (best != kNone) return stride_to(world, u, best, units.position(u));
  }
  stand(world, u, Gait::kFighting, kNever);
}

bool close_on(World& world, Slot u, Cell foe) {
  Units& units = world.units;
  const Cell cell = units.cell[u];
  const int frame = world.frame(units.side[u]);
  const int32_t range = world.stats(u).range;
  const Hex foe_hex = world.grid.hex(foe);
  if (!direct_way(world, cell, foe_hex, range)) return false;
  const Hex offset = foe_hex - world.grid.hex(cell);
  Cell best = kNone;
  int64_t least = INT64_MAX;
  for (const Hex direction : kDirections) {
    const Hex left = offset - direction * frame;
    const int32_t step = world.grid.offset(direction) * frame;
    // A step that gets no nearer works round the flank of the friends in front.
    const bool flanks = length(left) == length(offset) && step != units.came_from[u];
    if (length(left) >= length(offset) && !flanks) continue;
    if (!has_room(world, cell + step) || !may_enter(world, u, cell + step)) continue;
    const int64_t score = (int64_t{length(left)} << 32) + length_squared(centre_of(left));
    if (score < least && direct_way(world, cell + step, foe_hex, range)) {
      least = score, best = cell + step;
    }
  }
  units.detour[u] = 0;
  if (best == kNone) {
    wait(world, u, kPatience);
  } else {
    stride_to(world, u, best, centre_of(foe_hex));
  }
  return true;
}

bool engage(World& world, Slot u) {
  Units& units = world.units;
  const Stats& stats = world.stats(u);
  if (!stats.fights()) return false;
  const int32_t reach = notice_reach(world, u, stats);
  const FoeMap& foes = world.index.foes_of(units.side[u]);
  if (!foes.any_within(units.cell[u], reach)) return false;
  const int32_t away = foes.nearest(units.cell[u], reach);
  if (away <= stats.range) {
    stand_and_fight(world, u);
    return true;
  }
  const Cell foe = nearest_foe_hex(world, u, away);
  if (units.order[u] == Order::kAttackMove) return close_on(world, u, foe);
  if (world.grid.distance(units.post[u], foe) > world.rules.leash + stats.range) return false;
  if (!close_on(world, u, foe)) return false;
  units.order[u] = Order::kGuard;
  units.goal[u] = units.post[u];
  return true;
}

}  // namespace ballorcs
