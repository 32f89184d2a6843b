// Units that leave the army for a while: a scout, a party of raiders, and priests fetching back
// those whom the Hollow has taken.
#include "ai/turn.h"

namespace ballorcs {
namespace {

constexpr int32_t kRescueReach = 9;
// It keeps this far from a body, which is outside a Hollowling's range and inside its own.
constexpr int32_t kRescueDistance = 2;
constexpr Tick kRaidRestTicks = 25 * kTicksPerSecond;
constexpr int32_t kDangerReach = 4;

// Takes the accepted units out of the army, so that nobody else orders them.
template <class Accept>
Span<SeenUnit> detach(Survey& survey, Accept&& accept) {
  const size_t first = survey.detached.size();
  size_t kept = 0;
  for (const SeenUnit& unit : survey.army) {
    if (accept(unit)) {
      survey.detached.push_back(unit);
    } else {
      survey.army[kept++] = unit;
    }
  }
  survey.army.erase(survey.army.begin() + kept, survey.army.end());
  return {survey.detached.data() + first, survey.detached.size() - first};
}

void send_to(Turn& turn, Span<SeenUnit> units, CommandKind kind, Cell goal) {
  turn.order(units, [&](const SeenUnit& unit) { return unit.goal() != goal; }, kind, goal);
}

void rescue(Turn& turn) {
  const View& view = turn.view;
  for (const SeenUnit& body : turn.survey.foes) {
    if (body.side() != kHollow || view.rules().roles[body.role()].summoned) continue;
    int32_t wanted = 1;
    const Span<SeenUnit> priests = detach(turn.survey, [&](const SeenUnit& unit) {
      return is_priest(turn, unit.role()) && distance(unit.hex(), body.hex()) <= kRescueReach &&
             wanted-- > 0;
    });
    if (priests.empty()) continue;
    turn.survey.saving = true;
    const int32_t away = distance(priests[0].hex(), body.hex());
    if (away <= kRescueDistance) continue;
    const Hex near = along_line(body.hex(), priests[0].hex(), kRescueDistance, view.frame());
    send_to(turn, priests, CommandKind::kMove, view.grid().nearest_cell(near, view.frame()));
  }
}

// It tours the nodes that it has not seen for longest, and turns back from danger.
void scout(Turn& turn) {
  const Rules& rules = turn.view.rules();
  int32_t wanted = 1;
  const Span<SeenUnit> scouts = detach(turn.survey, [&](const SeenUnit& unit) {
    return unit.stats().sight == rules.longest_sight && !unit.stats().fights() && wanted-- > 0;
  });
  if (scouts.empty()) return;
  const Hex here = scouts[0].hex();
  Cell goal = turn.camp(turn.side());
  int32_t best = INT32_MIN;
  for (const NodeSurvey& node : turn.survey.nodes) {
    const int32_t staleness =
        (turn.view.now() - turn.memory.nodes.seen_at[node.index]) / kTicksPerSecond;
    const int32_t worth = std::min(staleness, 60) -
                          2 * distance(here, turn.view.grid().hex(node.cell)) +
                          8 * (node.cell == scouts[0].goal());
    if (staleness > 0 && worth > best) best = worth, goal = node.cell;
  }
  if (strength_near(turn.survey.foes, here, kDangerReach) > 0) goal = turn.camp(turn.side());
  send_to(turn, scouts, CommandKind::kMove, goal);
}

// A node with a rival's gatherers on it and no guard stronger than `force`; or kNone.
Cell soft_target(const Turn& turn, Hex from, int64_t force) {
  const NodeMemory& known = turn.memory.nodes;
  Cell best = kNone;
  int32_t nearest = INT32_MAX;
  for (const NodeSurvey& node : turn.survey.nodes) {
    const int32_t away = distance(from, turn.view.grid().hex(node.cell));
    if (known.rival_gatherers[node.index] > 0 && 2 * known.rival_guard[node.index] <= force &&
        away < nearest) {
      nearest = away, best = node.cell;
    }
  }
  return best;
}

bool is_raiding_kind(const Rules& rules, const SeenUnit& unit) {
  const Role& role = rules.roles[unit.role()];
  return role.stats.fights() && !role.summoned && role.tribe == kNone;
}

void raid(Turn& turn) {
  Survey& survey = turn.survey;
  Plan& plan = turn.memory.plan;
  const auto is_raider = [&](const SeenUnit& unit) {
    return std::count(plan.raiders.begin(), plan.raiders.begin() + plan.raider_count, unit.id()) >
           0;
  };
  if (plan.raider_count == 0 && turn.view.now() >= plan.raid_after) {
    int32_t fastest = 0;
    for (const SeenUnit& unit : survey.army) {
      if (is_raiding_kind(turn.view.rules(), unit)) fastest = std::max(fastest, unit.stats().speed);
    }
    for (auto unit = survey.army.rbegin(); unit != survey.army.rend(); ++unit) {
      if (plan.raider_count < turn.style.raiders && is_raiding_kind(turn.view.rules(), *unit) &&
          unit->stats().speed == fastest && unit->gait() != Gait::kFighting) {
        plan.raiders[plan.raider_count++] = unit->id();
      }
    }
    if (plan.raider_count < turn.style.raiders) plan.raider_count = 0;
  }
  int64_t force = 0;
  Hex lead;
  for (const SeenUnit& unit : survey.army) {
    if (is_raider(unit)) force += strength(unit), lead = unit.hex();
  }
  const bool outmatched = force > 0 && strength_near(survey.foes, lead, kDangerReach) > force;
  const Cell target = force == 0 || outmatched ? kNone : soft_target(turn, lead, force);
  if (target != kNone)
    return send_to(turn, detach(survey, is_raider), CommandKind::kAttackMove, target);
  if (outmatched) plan.raid_after = turn.view.now() + kRaidRestTicks;
  plan.raider_count = 0;
}

}  // namespace

void run_errands(Turn& turn) {
  Survey& survey = turn.survey;
  // Spans of it must stay valid.
  survey.detached.reserve(survey.army.size());
  detach(survey, [&](const SeenUnit& unit) {
    return unit.order() == Order::kChannel || unit.id() == survey.busy;
  });
  if (turn.style.casts) rescue(turn);
  if (turn.style.scouts) scout(turn);
  if (turn.style.raiders > 0) raid(turn);
}

}  // namespace ballorcs
