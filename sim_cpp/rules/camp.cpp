#include "rules/camp.h"

#include "rules/lifecycle.h"
#include "rules/orders.h"

namespace ballorcs {
namespace {

// The emptiest of the camp's passable spawn hexes, or kNone.
Cell spawn_cell(const World& world, Side side) {
  Cell best = kNone;
  for (const Cell cell : world.map.camps[side].spawns) {
    if (!world.terrain.passable(cell)) continue;
    if (best == kNone || world.index.load(cell) < world.index.load(best)) best = cell;
  }
  return best;
}

void send_to_rally(World& world, Slot u) {
  const Side side = world.units.side[u];
  const bool gathers = world.stats(u).gathers();
  give_order(world, u,
             gathers ? Task{Order::kMove, world.sides.gatherer_rally[side]}
                     : Task{Order::kAttackMove, world.sides.rally[side]});
}

int32_t oldest_purchase(const Purchases& purchases, Side side) {
  return static_cast<int32_t>(std::find(purchases.side.begin(), purchases.side.end(), side) -
                              purchases.side.begin());
}

}  // namespace

Reason on_sale(const World& world, Side side, int role) {
  if (role < 0 || role >= count_of(world.rules.roles) || world.rules.roles[role].summoned)
    return Reason::kUnknownRole;
  const int tribe = world.rules.roles[role].tribe;
  return tribe == kNone || tribe == world.setup.tribe[side] ? Reason::kAccepted
                                                            : Reason::kWrongTribe;
}

Reason may_buy(const World& world, Side side, int role) {
  if (world.over() || world.sides.standing[side] != Standing::kPlaying) return Reason::kOutOfMatch;
  if (const Reason reason = on_sale(world, side, role); reason != Reason::kAccepted) return reason;
  if (world.sides.food[side] < world.stats(side, static_cast<RoleId>(role)).cost) {
    return Reason::kNoFood;
  }
  if (spawn_cell(world, side) == kNone) return Reason::kSpawnBlocked;
  return room_under_cap(world, side) > 0 ? Reason::kAccepted : Reason::kUnitCap;
}

Reason buy(World& world, Side side, int role, int32_t count) {
  if (const Reason reason = may_buy(world, side, role); reason != Reason::kAccepted) return reason;
  const int32_t cost = world.stats(side, static_cast<RoleId>(role)).cost;
  count = std::min({count, world.sides.food[side] / cost, room_under_cap(world, side)});
  world.sides.food[side] -= count * cost;
  world.census.paid_for[side] += count;
  world.bought.by_side[side][role] += count;
  Purchases& purchases = world.purchases;
  const int32_t row = add_row(purchases);
  purchases.side[row] = side;
  purchases.role[row] = static_cast<RoleId>(role);
  purchases.count[row] = count;
  return Reason::kAccepted;
}

int32_t lowest_price(const World& world, Side side) {
  int32_t lowest = INT32_MAX;
  for (RoleId role = 0; role < world.rules.roles.size(); ++role) {
    if (on_sale(world, side, role) == Reason::kAccepted)
      lowest = std::min(lowest, world.stats(side, role).cost);
  }
  return lowest;
}

void place_starting_units(World& world) {
  for (const Side side : world.turn_order()) {
    for (RoleId role = 0; role < world.rules.roles.size(); ++role) {
      const int32_t count = world.map.starting_units[role];
      if (count > 0 && side != kHollow)
        place_units(world, side, role, world.map.camps[side].centre(), count);
    }
  }
  for (Slot u = 0; u < world.units.size(); ++u) send_to_rally(world, u);
}

void release_bought(World& world) {
  Purchases& purchases = world.purchases;
  if (purchases.size() == 0) return;
  for (const Side side : world.turn_order()) {
    if (world.census.paid_for[side] == 0 || world.now() < world.sides.next_spawn_at[side]) continue;
    const Cell cell = spawn_cell(world, side);
    if (cell == kNone) continue;
    const int32_t row = oldest_purchase(purchases, side);
    send_to_rally(world, spawn_unit(world, side, purchases.role[row], cell));
    if (--purchases.count[row] == 0) erase_row(purchases, row);
    --world.census.paid_for[side];
    world.sides.next_spawn_at[side] = world.now() + world.rules.spawn_interval;
  }
}

void cancel_bought(World& world, Side side) {
  std::vector<int32_t>& kept = world.scratch.rows;
  kept.clear();
  for (int32_t row = 0; row < world.purchases.size(); ++row) {
    if (world.purchases.side[row] != side) kept.push_back(row);
  }
  keep_rows(world.purchases, kept);
  world.census.paid_for[side] = 0;
}

}  // namespace ballorcs
