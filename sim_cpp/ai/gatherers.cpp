// Keeping a robot's gatherers on the best nodes that are safe.
#include "ai/turn.h"

namespace ballorcs {
namespace {

// The workable node with a free seat that pays most for the walk from `from`; or null.
NodeSurvey* best_node(Turn& turn, Cell from) {
  NodeSurvey* best = nullptr;
  int32_t highest = -1;
  for (NodeSurvey& node : turn.survey.nodes) {
    if (!node.workable || node.assigned >= node.slots) continue;
    const int32_t worth = node.yield * 100 / (12 + turn.view.grid().distance(from, node.cell));
    if (worth > highest) highest = worth, best = &node;
  }
  return best;
}

}  // namespace

void direct_gatherers(Turn& turn) {
  const View& view = turn.view;
  Survey& survey = turn.survey;
  const Cell home = turn.camp(turn.side());
  for (const SeenUnit& gatherer : survey.gatherers) {
    NodeSurvey* old = turn.node_at(gatherer.goal());
    const bool has_seat =
        old && (gatherer.gait() == Gait::kGathering || old->assigned <= old->slots);
    if (has_seat && old->workable) continue;
    NodeSurvey* node = best_node(turn, gatherer.cell());
    const bool in_danger = old && view.now() < turn.memory.nodes.unsafe_until[old->index];
    if (!node && !in_danger) continue;
    if (old) --old->assigned;
    if (node) ++node->assigned;
    const UnitId id = gatherer.id();
    turn.send(CommandKind::kMove, {&id, 1}, node ? node->cell : home);
  }
  const NodeSurvey* next = best_node(turn, home);
  if (next && next->cell != view.side(turn.side())->gatherer_rally) {
    turn.send(CommandKind::kGathererRally, {}, next->cell);
  }
}

}  // namespace ballorcs
