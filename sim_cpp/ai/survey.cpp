// Sorting what a robot sees, and updating what it remembers.
#include "ai/turn.h"

namespace ballorcs {
namespace {

// A fighter this near to a node threatens it or guards it.
constexpr int32_t kNodeReach = 4;
constexpr Tick kShunTicks = 12 * kTicksPerSecond;
// After this long, a node that was spent or shut is worth another look.
constexpr Tick kForgetTicks = 45 * kTicksPerSecond;
// A node is at home if the rival's way there is at least this much longer, in percent.
constexpr int32_t kHomeMargin = 140;

void sort_units(Turn& turn) {
  Survey& survey = turn.survey;
  const View& view = turn.view;
  survey.detached.clear();
  survey.busy = kNoUnit;
  survey.saving = false;
  survey.owned.assign(view.rules().roles.size(), 0);
  // Picked by index, since a branch on a unit's side cannot be predicted.
  std::vector<SeenUnit>* const lists[] = {&survey.foes, &survey.allies, &survey.army,
                                          &survey.gatherers};
  for (std::vector<SeenUnit>* list : lists) list->clear();
  view.for_units([&](const SeenUnit& unit) {
    const int own = unit.side() == turn.side();
    lists[unit.confides() + own + (own & unit.body().gathers())]->push_back(unit);
    survey.owned[unit.role()] += own;
  });
  survey.gatherer_count = 0;
  survey.gatherer_value = survey.army_value = 0;
  for (RoleId role = 0; role < survey.owned.size(); ++role) {
    const int32_t count = survey.owned[role] += view.paid_for(turn.side(), role);
    const Stats& stats = view.stats(turn.side(), role);
    (stats.gathers() ? survey.gatherer_value : survey.army_value) += int64_t{count} * stats.cost;
    survey.gatherer_count += stats.gathers() ? count : 0;
  }
}

// The nearest rival still playing. Between equals the seed and the camp's place decide.
Side choose_rival(const Turn& turn) {
  const View& view = turn.view;
  std::pair<int32_t, int32_t> best{INT32_MAX, 0};
  Side rival = turn.side();
  for (Side side = 0; side < view.map().players(); ++side) {
    if (view.trusts(side) || !view.playing(side)) continue;
    const int32_t place = view.grid().offset(view.grid().hex(turn.camp(side)) * view.frame());
    const std::pair<int32_t, int32_t> rank{
        view.path_distance(turn.camp(side), turn.camp(turn.side())),
        turn.roll(Whim::kLane, place - view.grid().size(), INT32_MAX)};
    if (rank < best) best = rank, rival = side;
  }
  return rival;
}

void list_nodes(Turn& turn) {
  const View& view = turn.view;
  const Map& map = view.map();
  Survey& survey = turn.survey;
  const int count = count_of(map.nodes);
  survey.nodes.clear();
  survey.node_place.assign(count, kNone);
  for (int i = 0; i < count; ++i) {
    const int index = view.frame() > 0 ? i : count - 1 - i;
    const Node& node = map.nodes[index];
    const int32_t from_home = view.path_distance(node.cell, turn.camp(turn.side()));
    if (from_home >= Paths::kFar || view.now() < node.opens_at) continue;
    int32_t from_rival = Paths::kFar;
    for (Side side = 0; side < map.players(); ++side) {
      if (view.trusts(side) || !view.playing(side)) continue;
      from_rival = std::min(from_rival, view.path_distance(node.cell, turn.camp(side)));
    }
    survey.node_place[index] = count_of(survey.nodes);
    survey.nodes.push_back({index, node.cell, node.slots,
                            view.rules().biomes[map.biome[node.cell]].yield, from_home,
                            from_rival});
  }
}

void count_gatherers(Turn& turn) {
  for (const SeenUnit& own : turn.survey.gatherers) {
    if (NodeSurvey* node = turn.node_at(own.goal())) ++node->assigned;
    if (NodeSurvey* node = turn.node_at(own.cell()))
      node->own_seated += own.gait() == Gait::kGathering;
  }
  for (const SeenUnit& foe : turn.survey.foes) {
    if (NodeSurvey* node = turn.node_at(foe.cell()))
      node->rivals_seated += foe.gait() == Gait::kGathering;
  }
}

void remember_roles(Turn& turn) {
  std::vector<int32_t>& counts = turn.survey.counts;
  std::vector<int32_t>& seen = turn.memory.roles.seen;
  counts.assign(seen.size(), 0);
  for (const SeenUnit& foe : turn.survey.foes) counts[foe.role()] += foe.side() != kHollow;
  for (size_t role = 0; role < seen.size(); ++role) {
    seen[role] = std::max(seen[role] - (seen[role] + 63) / 64, 100 * counts[role]);
  }
}

void judge_node(Turn& turn, NodeSurvey& node) {
  const View& view = turn.view;
  NodeMemory& known = turn.memory.nodes;
  const int i = node.index;
  const Hex hex = view.grid().hex(node.cell);
  const auto guard = [&] { return strength_near(turn.survey.army, hex, kNodeReach); };
  const SeenNode seen = view.node(i);
  if (seen.visible) {
    known.seen_at[i] = view.now();
    known.pays[i] = seen.pays;
    known.rival_gatherers[i] = node.rivals_seated;
    // Allies' gatherers take seats too.
    node.slots -= seen.gatherers - node.own_seated;
    known.rival_guard[i] = strength_near(turn.survey.foes, hex, kNodeReach);
    if (known.rival_guard[i] > 0 && known.rival_guard[i] > guard()) {
      known.unsafe_until[i] = view.now() + kShunTicks;
    }
  } else if (known.seen_at[i] == 0 || view.now() - known.seen_at[i] > kForgetTicks) {
    known.pays[i] = true;
  }
  const bool at_home = node.from_rival * 100 >= node.from_home * kHomeMargin;
  const bool in_middle = node.from_home * 100 < node.from_rival * kHomeMargin;
  node.workable = known.pays[i] && view.now() >= known.unsafe_until[i] &&
                  known.rival_gatherers[i] == 0 &&
                  (at_home || (in_middle && (node.assigned > 0 || (seen.visible && guard() > 0))));
}

}  // namespace

void take_survey(Turn& turn) {
  Survey& survey = turn.survey;
  sort_units(turn);
  remember_roles(turn);
  survey.rival = choose_rival(turn);
  list_nodes(turn);
  count_gatherers(turn);
  for (NodeSurvey& node : survey.nodes) judge_node(turn, node);
}

}  // namespace ballorcs
