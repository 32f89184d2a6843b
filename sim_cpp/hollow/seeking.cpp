#include "hollow/hollow.h"
#include "rules/closing.h"
#include "rules/gathering.h"
#include "rules/resting.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// Between equally near nodes the unit's key decides, with each node named in the Hollow's frame.
Cell closest_paying_node(const World& world, Slot u) {
  const Cell centre = world.grid.cell({});
  std::pair<int32_t, uint64_t> least{INT32_MAX, 0};
  Cell best = kNone;
  for (int node = 0; node < count_of(world.map.nodes); ++node) {
    const Cell cell = world.map.nodes[node].cell;
    const int32_t away = world.grid.distance(world.units.cell[u], cell);
    if (away > least.first || !node_pays(world, node)) continue;
    const Cell name = centre + (cell - centre) * world.frame(kHollow);
    const std::pair rank{away, random_bits(world.key(u), name)};
    if (rank < least) least = rank, best = cell;
  }
  return best;
}

bool is_worth_staying_for(const World& world, Cell cell) {
  const int node = world.map.node_at[cell];
  if (node == kNone) return false;
  const Nodes& nodes = world.nodes;
  return node_pays(world, node) ||
         (nodes.spent[node] &&
          world.now() < nodes.spent_at[node] + world.rules.hollow.linger_ticks);
}

}  // namespace

void seek(World& world, Slot u) {
  Units& units = world.units;
  const Stats& stats = world.stats(u);
  if (stats.fights() && world.index.foes_of(kHollow).any_within(units.cell[u], stats.range)) {
    return stand_and_fight(world, u);
  }
  if (!is_worth_staying_for(world, units.goal[u])) {
    const Cell node = closest_paying_node(world, u);
    units.goal[u] = node == kNone ? units.cell[u] : node;
    units.detour[u] = 0;
  }
  if (march(world, u, Arrival::kInCrowd)) return;
  settle(world, u);
  if (units.gait[u] == Gait::kResting) units.wake_at[u] = world.now() + kTicksPerSecond;
}

}  // namespace ballorcs
