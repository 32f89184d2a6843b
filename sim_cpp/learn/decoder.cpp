#include "learn/decoder.h"

#include <algorithm>

namespace ballorcs {
namespace {

// A bit for each ability that somebody can cast.
uint64_t castable(const Turn& turn) {
  uint64_t found = 0;
  turn.for_own([&](const SeenUnit& unit) {
    for (const int ability : turn.view.rules().roles[unit.role()].abilities) {
      if ((found >> ability & 1) == 0 && aim_for(turn.view, unit, ability))
        found |= uint64_t{1} << ability;
    }
  });
  return found;
}

// One that is walking out holds the hex again if its side stops it in this very tick.
bool has_foe(const View& view, Cell cell) {
  bool found = false;
  view.for_units([&](const SeenUnit& unit) { found |= unit.cell() == cell && !unit.confides(); });
  return found;
}

// What a gatherer earns where it is going, in percent.
int32_t yield_of(Turn& turn, const SeenUnit& gatherer) {
  const NodeSurvey* node = turn.node_at(gatherer.goal());
  const bool has_seat =
      node && (gatherer.gait() == Gait::kGathering || node->assigned <= node->slots);
  return has_seat && turn.memory.nodes.pays[node->index] ? node->yield : 0;
}

void cast(Turn& turn, int index) {
  const Ability& ability = turn.view.rules().abilities[index];
  // A spell's cooldown is the whole side's, and a channel is paid for.
  const bool needs_one = ability.is_spell || ability.mechanic->aim == Aim::kUnit;
  bool done = false;
  turn.for_own([&](const SeenUnit& unit) {
    if (done || turn.view.rules().roles[unit.role()].slot_of(index) == kNone) return;
    if (const std::optional<Aiming> aiming = aim_for(turn.view, unit, index)) {
      const UnitId id = unit.id();
      turn.send(CommandKind::kCast, {&id, 1}, aiming->cell, index, aiming->target);
      done = needs_one;
    }
  });
}

// Its free seats go to those who earn least.
void gather(Turn& turn, const NodeSurvey& node) {
  std::vector<std::pair<int32_t, int>> poorer;
  for (int i = 0; i < count_of(turn.survey.gatherers); ++i) {
    const SeenUnit& gatherer = turn.survey.gatherers[i];
    const int32_t yield = yield_of(turn, gatherer);
    if (yield < node.yield && gatherer.goal() != node.cell) poorer.emplace_back(yield, i);
  }
  std::sort(poorer.begin(), poorer.end());
  poorer.resize(std::min(count_of(poorer), node.slots - node.assigned));
  std::vector<UnitId>& selection = turn.survey.selection;
  selection.clear();
  for (const auto& each : poorer) selection.push_back(turn.survey.gatherers[each.second].id());
  if (!selection.empty()) turn.send(CommandKind::kMove, selection, node.cell);
  turn.send(CommandKind::kGathererRally, {}, node.cell);
}

void command_troop(Turn& turn, const Situation& situation, const Choice& choice) {
  const auto is_member = [&](const SeenUnit& unit) {
    return (troops_of(turn, unit) >> choice.whom & 1) != 0;
  };
  const Cell camp = situation.places[kCamp];
  if (choice.deed == Deed::kHold || choice.deed == Deed::kStop) {
    const CommandKind kind = choice.deed == Deed::kHold ? CommandKind::kHold : CommandKind::kStop;
    return turn.order(turn.survey.army, is_member, kind, camp);
  }
  if (choice.deed == Deed::kAttack) {
    const auto strikes = [&](const SeenUnit& unit) {
      return is_member(unit) && unit.stats().fights();
    };
    return turn.order(turn.survey.army, strikes, CommandKind::kAttack, camp, kNone,
                      situation.prey[choice.whom]);
  }
  const Cell goal = situation.places[choice.what];
  const bool is_whole = choice.whom == static_cast<int>(Troop::kArmy);
  if (is_whole && turn.view.side(turn.side())->rally != goal)
    turn.send(CommandKind::kRally, {}, goal);
  const CommandKind kind =
      choice.deed == Deed::kMove ? CommandKind::kMove : CommandKind::kAttackMove;
  march(turn, situation.troops[choice.whom], is_member, kind, goal);
}

}  // namespace

std::optional<Aiming> aim_for(const View& view, const SeenUnit& unit, int ability) {
  if (unit.order() == Order::kChannel) return {};
  const Mechanic& mechanic = *view.rules().abilities[ability].mechanic;
  if (mechanic.aim != Aim::kSelf) {
    if (!has_cause_to_cast(view, unit)) return {};
    const std::optional<Aiming> aiming = view.suggest(unit, ability);
    return aiming && mechanic.lands && has_foe(view, aiming->cell) ? std::nullopt : aiming;
  }
  Command command;
  command.what = ability;
  if (view.may_cast(command, unit.id()) != Reason::kAccepted) return {};
  return Aiming{unit.cell(), kNoUnit};
}

void write_mask(Turn& turn, const Situation& situation, const Menu& menu, uint8_t* mask) {
  const View& view = turn.view;
  const bool playing = view.playing(turn.side()) && view.progress().outcome == Outcome::kUndecided;
  const uint64_t casts = castable(turn);
  const bool has_gatherers = !turn.survey.gatherers.empty();
  const auto allows = [&](const Choice& choice) {
    const auto has_troop = [&] { return situation.troops[choice.whom].count > 0; };
    switch (choice.deed) {
      case Deed::kNothing: break;
      case Deed::kCast: return (casts >> choice.what & 1) != 0;
      case Deed::kAutocastOn: return !view.autocasts(choice.what);
      case Deed::kAutocastOff: return view.autocasts(choice.what);
      case Deed::kAttackMove:
      case Deed::kMove: return has_troop() && situation.places[choice.what] != kNone;
      case Deed::kAttack: return situation.prey[choice.whom] != kNoUnit;
      case Deed::kHold:
      case Deed::kStop: return has_troop();
      case Deed::kSpread:
      case Deed::kFlee: return has_gatherers;
      case Deed::kGather: {
        const Cell cell = situation.places[choice.what];
        return has_gatherers && cell != kNone &&
               turn.node_at(cell)->assigned < turn.node_at(cell)->slots;
      }
      case Deed::kBuy: return view.may_buy(choice.what) == Reason::kAccepted;
    }
    return true;
  };
  for (const Choice& choice : menu.choices)
    *mask++ = playing ? allows(choice) : choice.deed == Deed::kNothing;
}

void carry_out(Turn& turn, const Situation& situation, const Choice& choice) {
  const Cell camp = situation.places[kCamp];
  switch (choice.deed) {
    case Deed::kNothing: return;
    case Deed::kCast: return cast(turn, choice.what);
    case Deed::kAutocastOn:
    case Deed::kAutocastOff:
      return set_autocast(turn, choice.what, choice.deed == Deed::kAutocastOn);
    case Deed::kAttackMove:
    case Deed::kMove:
    case Deed::kAttack:
    case Deed::kHold:
    case Deed::kStop: return command_troop(turn, situation, choice);
    case Deed::kSpread: return direct_gatherers(turn);
    case Deed::kFlee: {
      const auto is_out = [&](const SeenUnit& unit) { return unit.goal() != camp; };
      return turn.order(turn.survey.gatherers, is_out, CommandKind::kMove, camp);
    }
    case Deed::kGather: return gather(turn, *turn.node_at(situation.places[choice.what]));
    case Deed::kBuy:
      return turn.send(CommandKind::kBuy, {}, camp, choice.what, kNoUnit, choice.whom);
  }
}

}  // namespace ballorcs
