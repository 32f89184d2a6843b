#include "hollow/hollow.h"
#include "rules/events.h"
#include "rules/stride.h"

namespace ballorcs {

namespace {

void regrow(World& world, int node) {
  const HollowRules& rules = world.rules.hollow;
  Nodes& nodes = world.nodes;
  if (world.terrain.has(world.map.nodes[node].cell, PatchKind::kFlood)) return;
  nodes.stock[node] = std::min(nodes.stock[node] + rules.drain_ticks, rules.full_stock());
  if (nodes.stock[node] == rules.full_stock()) nodes.spent[node] = false;
}

void drain(World& world, int node) {
  Nodes& nodes = world.nodes;
  int64_t bite = 0;
  world.index.for_units(world.map.nodes[node].cell, [&](Slot u) {
    const bool feeds = world.units.side[u] == kHollow && !world.units.has(u, Status::kFrozen);
    bite += feeds ? world.rules.hollow.regrow_ticks : 0;
  });
  nodes.stock[node] = static_cast<int32_t>(std::max<int64_t>(0, nodes.stock[node] - bite));
  if (nodes.stock[node] > 0 || nodes.spent[node]) return;
  ++world.omen.nodes_eaten;
  spend_node(world, node);
}

}  // namespace

void spend_node(World& world, int node) {
  Nodes& nodes = world.nodes;
  nodes.stock[node] = 0;
  if (nodes.spent[node]) return;
  nodes.spent[node] = true;
  nodes.spent_at[node] = world.now();
  const Cell cell = world.map.nodes[node].cell;
  if (world.keep_events) keep_event(world, EventKind::kNodeSpent, place_of(world, cell), {}, 0);
  world.index.for_units(cell, [&](Slot u) {
    if (world.units.gait[u] == Gait::kGathering) halt(world, u);
  });
}

void drain_nodes(World& world) {
  const int32_t full = world.rules.hollow.full_stock();
  const int32_t* stock = world.nodes.stock.data();
  const Node* nodes = world.map.nodes.data();
  for (int node = 0, count = world.nodes.size(); node < count; ++node) {
    const bool haunted = world.index.has_exposed(kHollow, nodes[node].cell);
    if ((!haunted && stock[node] == full) || world.now() < nodes[node].opens_at) continue;
    if (haunted) {
      drain(world, node);
    } else {
      regrow(world, node);
    }
  }
}

}  // namespace ballorcs
