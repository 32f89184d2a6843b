// One decision of one robot: what it can see, what it makes of that, and its way to give orders.
// It has a View and never the World, so it plays under the same fog as a person.
#pragma once

#include "ai/memory.h"
#include "rules/command.h"
#include "view/view.h"

namespace ballorcs {

struct NodeSurvey {
  int index;
  Cell cell;
  int32_t slots, yield;
  // Path distances from its own camp and from the nearest rival's.
  int32_t from_home, from_rival;
  // Its gatherers that are on it or on their way.
  int32_t assigned = 0;
  // Those in sight that are gathering on it.
  int32_t own_seated = 0, rivals_seated = 0;
  // Worth sending gatherers to.
  bool workable = false;
};

// Worked out afresh for each decision, into buffers that are kept.
struct Survey {
  std::vector<SeenUnit> gatherers, army, allies, foes;
  // Taken out of `army` for an errand.
  std::vector<SeenUnit> detached;
  // Alive or paid for.
  std::vector<int32_t> owned;
  int32_t gatherer_count = 0;
  int64_t gatherer_value = 0, army_value = 0;
  // The nodes that it can walk to, in the order of its own frame.
  std::vector<NodeSurvey> nodes;
  // For each node of the map, its place in `nodes`, or kNone.
  std::vector<int> node_place;
  Side rival = 0;
  // A unit that was told to channel in this very decision, and whether food is being kept for that.
  UnitId busy = kNoUnit;
  bool saving = false;
  std::vector<int32_t> counts;

  std::vector<UnitId> selection;
};

// The things that a robot's seed decides. Each has a stream of its own.
enum class Whim { kGatherers, kEconomyShare, kAttackValue, kOutpost, kLane, kMix };

struct Turn {
  const View& view;
  const RobotStyle& style;
  // The only fighter that it buys, or kNone.
  const int only_role;
  const uint64_t seed;
  Memory& memory;
  Survey& survey;
  CommandList& commands;

  Side side() const { return static_cast<Side>(view.viewer()); }
  Cell camp(Side of) const { return view.map().camps[of].centre(); }

  // Null unless it is one of Survey::nodes.
  NodeSurvey* node_at(Cell cell) {
    const int index = view.map().node_at[cell];
    const int place = index == kNone ? kNone : survey.node_place[index];
    return place == kNone ? nullptr : &survey.nodes[place];
  }

  // The same for the whole match, for each whim and `which`.
  int32_t roll(Whim whim, int32_t which, int32_t bound) const {
    const uint64_t stream = random_bits(scramble(seed), static_cast<uint64_t>(whim));
    return random_below(stream, static_cast<uint64_t>(which), bound);
  }

  // `value`, moved up or down by at most the style's variety.
  int32_t varied(int32_t value, Whim whim, int32_t which = 0) const {
    const int32_t percent = 100 - style.variety + roll(whim, which, 2 * style.variety + 1);
    return static_cast<int32_t>(divide_rounded(int64_t{value} * percent, 100));
  }

  void send(CommandKind kind, Span<UnitId> units, Cell cell, int32_t what = kNone,
            UnitId target = kNoUnit, int32_t count = 1) {
    Command command;
    command.kind = kind;
    command.units = units;
    command.hex = view.grid().hex(cell);
    command.what = what;
    command.target = target;
    command.count = count;
    commands.add(command);
  }

  // Until run_errands, which takes some out of the army.
  template <class Visit>
  void for_own(Visit&& visit) const {
    for (const SeenUnit& unit : survey.gatherers) visit(unit);
    for (const SeenUnit& unit : survey.army) visit(unit);
  }

  // Sends a command to those of `units` that `include` accepts, if there are any.
  template <class Include>
  void order(Span<SeenUnit> units, Include&& include, CommandKind kind, Cell cell,
             int32_t what = kNone, UnitId target = kNoUnit) {
    survey.selection.clear();
    for (const SeenUnit& unit : units) {
      if (include(unit)) survey.selection.push_back(unit.id());
    }
    if (!survey.selection.empty()) send(kind, survey.selection, cell, what, target);
  }
};

// What a unit is worth in a fight: its cost, less for its wounds.
inline int64_t strength(const SeenUnit& unit) {
  if (!unit.stats().fights()) return 0;
  const Stats& body = unit.body();
  // A summoned unit has no cost, but is about as dangerous as a bought one of its hp.
  const int32_t worth = body.cost > 0 ? body.cost : body.hp / 5 + 1;
  return int64_t{worth} * (body.hp + unit.hp()) / (2 * body.hp);
}

inline int64_t strength_near(const std::vector<SeenUnit>& units, Hex hex, int32_t reach) {
  int64_t total = 0;
  for (const SeenUnit& unit : units) {
    if (distance(unit.hex(), hex) <= reach) total += strength(unit);
  }
  return total;
}

// Whether the robot wins units over with this role.
inline bool is_priest(const Turn& turn, RoleId role) {
  const Rules& rules = turn.view.rules();
  const std::vector<int>& abilities = rules.roles[role].abilities;
  return std::any_of(abilities.begin(), abilities.end(), [&](int ability) {
    return rules.abilities[ability].mechanic->aim == Aim::kUnit && turn.style.uses(ability);
  });
}

inline bool is_rival_fighter(const SeenUnit& foe) {
  return foe.side() != kHollow && foe.stats().fights();
}

// Only a tribe's own unit has anything to cast with no foe about.
inline bool has_cause_to_cast(const View& view, const SeenUnit& unit) {
  return view.rules().roles[unit.role()].tribe != kNone || view.foe_in_sight_of(unit);
}

void take_survey(Turn& turn);
void cast_abilities(Turn& turn);
void set_autocast(Turn& turn, int ability, bool on);
void run_errands(Turn& turn);
void direct_gatherers(Turn& turn);
void go_shopping(Turn& turn);
void direct_army(Turn& turn);

}  // namespace ballorcs
