#include "rules/gathering.h"

#include "rules/stride.h"

namespace ballorcs {
namespace {

// From this near, a gatherer can tell that a node has no seat for it.
constexpr int32_t kJudgingDistance = 2;

Cell nearest_free_node(World& world, Slot u) {
  const Cell from = world.units.cell[u];
  const Side side = world.units.side[u];
  const int32_t sight = world.stats(u).sight;
  std::pair<int32_t, Cell> best{sight + 1, 0};
  for (const Node& node : world.map.nodes) {
    const std::pair<int32_t, Cell> rank{world.grid.distance(from, node.cell),
                                        node.cell * world.frame(side)};
    if (rank.first <= sight && rank < best && !world.index.held_against(side, node.cell) &&
        has_free_seat(world, node.cell) && world.paths.connected(from, node.cell)) {
      best = rank;
    }
  }
  return best.first <= sight ? best.second * world.frame(side) : kNone;
}

void add_up_income(World& world) {
  world.census.income = {};
  for (const Node& node : world.map.nodes) {
    const int64_t yield = world.rules.biomes[world.map.biome[node.cell]].yield;
    world.index.for_units(node.cell, [&](Slot u) {
      if (world.units.gait[u] != Gait::kGathering) return;
      world.census.income[world.units.side[u]] +=
          world.stats(u).gather * yield * world.boost(u, Status::kForage);
    });
  }
  world.census.income_stale = false;
}

}  // namespace

bool node_pays(const World& world, int node) {
  return !world.nodes.spent[node] && world.now() >= world.map.nodes[node].opens_at;
}

int32_t gatherers_on(const World& world, Cell cell) {
  int32_t count = 0;
  world.index.for_units(cell, [&](Slot u) { count += world.units.gait[u] == Gait::kGathering; });
  return count;
}

bool has_free_seat(const World& world, Cell cell) {
  const int node = world.map.node_at[cell];
  return node != kNone && node_pays(world, node) &&
         gatherers_on(world, cell) < world.map.nodes[node].slots;
}

bool wants_seat(const World& world, Slot u) {
  return world.map.node_at[world.units.cell[u]] != kNone ||
         world.map.node_at[world.units.goal[u]] != kNone;
}

void take_seat(World& world, Slot u) {
  stand(world, u, Gait::kGathering, kNever);
  world.census.income_stale = true;
}

bool seek_free_node(World& world, Slot u) {
  const Cell node = wants_seat(world, u) ? nearest_free_node(world, u) : kNone;
  if (node == kNone) return false;
  world.units.order[u] = Order::kMove;
  world.units.goal[u] = node;
  wait(world, u, 1);
  return true;
}

Arrival approach_node(World& world, Slot u) {
  Cell& goal = world.units.goal[u];
  if (world.map.node_at[goal] == kNone) return Arrival::kInCrowd;
  if (world.grid.distance(world.units.cell[u], goal) > kJudgingDistance) return Arrival::kOnHex;
  if (has_free_seat(world, goal)) return Arrival::kOnHex;
  const Cell other = nearest_free_node(world, u);
  if (other == kNone) return Arrival::kInCrowd;
  goal = other;
  world.units.detour[u] = 0;
  return Arrival::kOnHex;
}

void gather_food(World& world) {
  if (world.census.income_stale) add_up_income(world);
  Sides& sides = world.sides;
  for (int side = 0; side < world.map.players(); ++side) {
    const int64_t crumbs = sides.crumbs[side] + world.census.income[side];
    const int64_t whole = crumbs / kCrumbsPerFood;
    sides.crumbs[side] = crumbs % kCrumbsPerFood;
    sides.gathered[side] += whole;
    sides.food[side] =
        static_cast<int32_t>(std::min<int64_t>(sides.food[side] + whole, limits::kFood));
  }
}

}  // namespace ballorcs
