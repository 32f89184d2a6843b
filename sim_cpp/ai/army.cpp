// Where a robot's army goes. New orcs form a reserve, which guards an outpost and the gatherers.
// When it is large enough it sets out as a wave, which goes for the rival's nodes and then its
// camp.
#include "ai/group.h"
#include "ai/turn.h"

namespace ballorcs {
namespace {

// A foe this near to the camp or to a worked node is dealt with.
constexpr int32_t kDefenceReach = 5;
// Units this near to each other are in the same fight.
constexpr int32_t kFightReach = 7;
constexpr Tick kFormUpTicks = 20 * kTicksPerSecond;
constexpr Tick kRetreatTicks = 5 * kTicksPerSecond;
// Having waited this long, a robot attacks with whatever it has.
constexpr Tick kImpatienceTicks = 4 * kTicksPerMinute;

class General {
 public:
  explicit General(Turn& turn)
      : turn_(turn),
        view_(turn.view),
        grid_(view_.grid()),
        survey_(turn.survey),
        plan_(turn.memory.plan),
        home_(turn.camp(turn.side())) {}

  void direct() {
    count_groups();
    if (wave_.fighters > 0 && wave_is_outmatched()) {
      plan_.retreat_until = view_.now() + kRetreatTicks;
      recall_wave();
    }
    const bool besieged = view_.besieged_for(turn_.side()) > view_.besieged_for(survey_.rival);
    if (plan_.wave_serial > 0 &&
        (besieged || wave_.fighters == 0 || wave_.value * 5 < attack_value()))
      recall_wave();
    const Cell threat = worst_threat();
    const bool rival_threatens = threat != kNone && !threat_is_hollow(threat);
    const bool follows_wave = turn_.style.blob && plan_.wave_serial > 0;
    if (follows_wave || (!rival_threatens && !besieged && reserve_is_ready())) launch_wave();

    if (threat != kNone && wave_.count == 0 && reserve_is_outmatched(threat))
      plan_.retreat_until = view_.now() + kRetreatTicks;
    if (view_.now() < plan_.retreat_until) return fall_back(threat);
    const Cell station = threat != kNone ? threat : outpost();
    if (grid_.distance(station, view_.side(turn_.side())->rally) > kGoalSlack) {
      turn_.send(CommandKind::kRally, {}, station);
    }
    send(false, CommandKind::kAttackMove, station);
    if (wave_.fighters > 0) send(true, CommandKind::kAttackMove, wave_goal());
  }

 private:
  bool in_wave(const SeenUnit& unit) const {
    const bool convert = birth_side_of(unit.id()) != turn_.side();
    return plan_.wave_serial > (convert ? 0 : serial_of(unit.id()));
  }

  void count_groups() {
    wave_ = reserve_ = {};
    for (const SeenUnit& unit : survey_.army) (in_wave(unit) ? wave_ : reserve_).add(unit);
  }

  void send(bool wave, CommandKind kind, Cell goal) {
    march(
        turn_, wave ? wave_ : reserve_, [&](const SeenUnit& unit) { return in_wave(unit) == wave; },
        kind, goal);
  }

  int64_t attack_value() const {
    const int64_t for_cap_100 =
        turn_.varied(turn_.style.attack_value, Whim::kAttackValue, plan_.waves);
    return for_cap_100 * std::min(view_.unit_cap(), 1000) / 100;
  }

  bool reserve_is_ready() const {
    if (reserve_.fighters == 0 ||
        view_.now() < std::max(plan_.retreat_until, turn_.style.first_attack))
      return false;
    const SeenSide own = *view_.side(turn_.side());
    const bool at_cap = own.units + own.paid_for >= view_.unit_cap();
    const bool impatient = view_.now() - plan_.wave_changed_at > kImpatienceTicks;
    return at_cap || impatient || reserve_.value * (wave_.count > 0 ? 3 : 1) >= attack_value();
  }

  void launch_wave() {
    if (plan_.wave_serial == 0) {
      ++plan_.waves;
      plan_.waypoint = pick_middle_node(Whim::kLane, plan_.waves);
      plan_.wave_changed_at = view_.now();
    }
    plan_.wave_serial = std::max(plan_.wave_serial, 1);
    for (const SeenUnit& unit : survey_.army) {
      if (birth_side_of(unit.id()) != turn_.side()) continue;
      plan_.wave_serial = std::max(plan_.wave_serial, serial_of(unit.id()) + 1);
    }
    count_groups();
  }

  void recall_wave() {
    plan_.wave_serial = 0;
    plan_.wave_changed_at = view_.now();
    count_groups();
  }

  // Those on their own hearth count for more, as they are harder to kill.
  int64_t force_near(const std::vector<SeenUnit>& units, Hex hex) const {
    const Map& map = view_.map();
    int64_t total = 0;
    for (const SeenUnit& unit : units) {
      if (distance(unit.hex(), hex) > kFightReach) continue;
      total += strength(unit) * 100 /
               (map.on_hearth(unit.side(), unit.cell()) ? map.hearth->damage_at(view_.now()) : 100);
    }
    return total;
  }

  bool wave_is_outmatched() const {
    if (turn_.style.retreat_below == 0) return false;
    const Hex middle = wave_.middle(view_.frame());
    return force_near(survey_.army, middle) * 100 <
           force_near(survey_.foes, middle) * turn_.style.retreat_below;
  }

  bool reserve_is_outmatched(Cell threat) const {
    if (turn_.style.sally_above == 0 || view_.map().on_hearth(turn_.side(), threat)) return false;
    const Hex hex = grid_.hex(threat);
    return strength_near(survey_.army, hex, 2 * kFightReach) * 100 <
           strength_near(survey_.foes, hex, kFightReach) * turn_.style.sally_above;
  }

  // Those who have reached the hearth turn and fight.
  void fall_back(Cell threat) {
    const Map& map = view_.map();
    if (!map.hearth) return send(false, CommandKind::kMove, home_);
    const auto is_home = [&](Cell cell) { return map.on_hearth(turn_.side(), cell); };
    const Cell stand = threat != kNone && is_home(threat) ? threat : home_;
    const auto must_run = [&](const SeenUnit& unit) {
      return !is_home(unit.cell()) && (unit.order() != Order::kMove || unit.goal() != home_);
    };
    const auto must_stand = [&](const SeenUnit& unit) {
      return is_home(unit.cell()) && unit.gait() != Gait::kFighting &&
             (unit.order() == Order::kMove || grid_.distance(unit.goal(), stand) > kGoalSlack);
    };
    if (view_.side(turn_.side())->rally != home_) turn_.send(CommandKind::kRally, {}, home_);
    turn_.order(survey_.army, must_run, CommandKind::kMove, home_);
    turn_.order(survey_.army, must_stand, CommandKind::kAttackMove, stand);
  }

  // The foe that is nearest to the camp, of those at the camp or at a node that it works or wants.
  // A rival's comes before any of the Hollow's.
  Cell worst_threat() const {
    constexpr int32_t kHollowCanWait = 4 * limits::kMapRadius;
    std::pair<int32_t, Cell> worst{INT32_MAX, 0};
    for (const SeenUnit& foe : survey_.foes) {
      if (!foe.stats().fights()) continue;
      const int32_t from_home = grid_.distance(foe.cell(), home_);
      const std::pair<int32_t, Cell> rank{from_home + (foe.side() == kHollow ? kHollowCanWait : 0),
                                          foe.cell() * view_.frame()};
      if (rank >= worst) continue;
      const auto threatens = [&](const NodeSurvey& node) {
        const bool wanted = node.assigned > 0 || node.from_home < node.from_rival;
        return wanted && grid_.distance(foe.cell(), node.cell) <= kDefenceReach;
      };
      if (from_home <= kDefenceReach + view_.rules().camp_radius ||
          std::any_of(survey_.nodes.begin(), survey_.nodes.end(), threatens)) {
        worst = rank;
      }
    }
    return worst.first == INT32_MAX ? kNone : worst.second * view_.frame();
  }

  bool threat_is_hollow(Cell threat) const {
    return std::all_of(survey_.foes.begin(), survey_.foes.end(), [&](const SeenUnit& foe) {
      return foe.cell() != threat || foe.side() == kHollow;
    });
  }

  // One of the nodes that are about as far from either camp, or kNone.
  int pick_middle_node(Whim whim, int32_t which) const {
    int best = kNone;
    int32_t least = INT32_MAX;
    for (const NodeSurvey& node : survey_.nodes) {
      const int32_t lean =
          std::abs(node.from_home - node.from_rival) * 100 / (node.from_home + node.from_rival + 1);
      const int32_t place =
          view_.frame() > 0 ? node.index : count_of(survey_.node_place) - 1 - node.index;
      const int32_t score =
          lean + node.from_home / 8 + turn_.roll(whim, which * limits::kNodes + place, 30);
      if (score < least) least = score, best = node.index;
    }
    return best;
  }

  // Beside a contested node, so that gatherers may work it; at home until there is an army.
  Cell outpost() const {
    const int node = pick_middle_node(Whim::kOutpost, plan_.waves);
    const bool at_peace = view_.now() < turn_.style.first_attack;
    if (node == kNone || at_peace || (reserve_.value * 5 < attack_value() && wave_.count == 0)) {
      return view_.map().camps[turn_.side()].rally;
    }
    const Cell cell = view_.map().nodes[node].cell;
    if (grid_.distance(cell, home_) <= kGoalSlack) return cell;
    const Hex beside = along_line(grid_.hex(cell), grid_.hex(home_), kGoalSlack, view_.frame());
    return grid_.nearest_cell(beside, view_.frame());
  }

  Cell wave_goal() {
    const Hex middle = wave_.middle(view_.frame());
    if (plan_.waypoint != kNone) {
      const Cell waypoint = view_.map().nodes[plan_.waypoint].cell;
      if (distance(middle, grid_.hex(waypoint)) > kGoalSlack &&
          view_.now() - plan_.wave_changed_at < kFormUpTicks) {
        return waypoint;
      }
      plan_.waypoint = kNone;
    }
    // Gatherers that lie on the way are worth a visit; the camp ends the match.
    Cell goal = turn_.camp(survey_.rival);
    int32_t nearest = distance(middle, grid_.hex(goal)) - kGoalSlack;
    for (const NodeSurvey& node : survey_.nodes) {
      const int32_t away = distance(middle, grid_.hex(node.cell));
      if (turn_.memory.nodes.rival_gatherers[node.index] > 0 && away < nearest) {
        nearest = away, goal = node.cell;
      }
    }
    return goal;
  }

  Turn& turn_;
  const View& view_;
  const Grid& grid_;
  const Survey& survey_;
  Plan& plan_;
  const Cell home_;
  Group wave_, reserve_;
};

}  // namespace

void direct_army(Turn& turn) { General(turn).direct(); }

}  // namespace ballorcs
