#include "hollow/hollow.h"
#include "rules/events.h"
#include "rules/stride.h"

namespace ballorcs {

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
  const HollowRules& rules = world.rules.hollow;
  Nodes& nodes = world.nodes;
  for (int node = 0; node < nodes.size(); ++node) {
    const Cell cell = world.map.nodes[node].cell;
    const bool haunted = world.index.has_exposed(kHollow, cell);
    if (!haunted && nodes.stock[node] == rules.full_stock()) continue;
    if (world.now() < world.map.nodes[node].opens_at) continue;
    if (!haunted) {
      if (world.terrain.has(cell, PatchKind::kFlood)) continue;
      nodes.stock[node] = std::min(nodes.stock[node] + rules.drain_ticks, rules.full_stock());
      if (nodes.stock[node] == rules.full_stock()) nodes.spent[node] = false;
      continue;
    }
    int64_t bite = 0;
    world.index.for_units(cell, [&](Slot u) {
      const bool feeds = world.units.side[u] == kHollow && !world.units.has(u, Status::kFrozen);
      bite += feeds ? rules.regrow_ticks : 0;
    });
    nodes.stock[node] = static_cast<int32_t>(std::max<int64_t>(0, nodes.stock[node] - bite));
    if (nodes.stock[node] > 0 || nodes.spent[node]) continue;
    ++world.omen.nodes_eaten;
    spend_node(world, node);
  }
}

}  // namespace ballorcs
