#include "learn/situation.h"

#include <algorithm>

namespace ballorcs {
namespace {

// Further than this from its camp, a unit is afield.
constexpr int32_t kHomeReach = 5;
constexpr int32_t kPreyReach = 4;

// The cell of least rank. The frame decides between equals.
class Least {
 public:
  explicit Least(int frame) : frame_(frame) {}
  void offer(int32_t rank, Cell cell) { best_ = std::min(best_, {rank, cell * frame_}); }
  Cell cell() const { return best_.first == INT32_MAX ? kNone : best_.second * frame_; }

 private:
  int frame_;
  std::pair<int32_t, Cell> best_{INT32_MAX, 0};
};

UnitId prey_of(const Turn& turn, const Group& troop, const SeenUnit* striker) {
  if (!striker || troop.fighters == 0 || turn.survey.foes.empty()) return kNoUnit;
  const Hex middle = troop.middle(turn.view.frame());
  const SeenUnit* weakest = nullptr;
  for (const SeenUnit& foe : turn.survey.foes) {
    if (distance(foe.hex(), middle) <= kPreyReach && (!weakest || foe.hp() < weakest->hp()))
      weakest = &foe;
  }
  const bool may = weakest && turn.view.may_attack(*striker, *weakest) == Reason::kAccepted;
  return may ? weakest->id() : kNoUnit;
}

}  // namespace

std::string place_name(int place) {
  return place < kLandmarks ? kLandmarkNames[place] : "node" + std::to_string(place - kLandmarks);
}

unsigned troops_of(const Turn& turn, const SeenUnit& unit) {
  // An order would break its channel.
  if (unit.order() == Order::kChannel) return 0;
  const auto bit = [](Troop troop) { return 1u << static_cast<int>(troop); };
  const Stats& body = unit.body();
  const Troop kind = !body.fights()   ? Troop::kSupport
                     : body.range > 1 ? Troop::kRanged
                                      : Troop::kMelee;
  const bool afield = turn.view.grid().distance(unit.cell(), turn.camp(turn.side())) > kHomeReach;
  return bit(Troop::kArmy) | bit(kind) | bit(Troop::kAfield) * afield;
}

void Situation::assess(Turn& turn) {
  troops = {};
  std::array<const SeenUnit*, kTroops> strikers{};
  for (const SeenUnit& unit : turn.survey.army) {
    for_bits(troops_of(turn, unit), [&](int troop) {
      troops[troop].add(unit);
      if (!strikers[troop] && unit.stats().fights()) strikers[troop] = &unit;
    });
  }
  for (int troop = 0; troop < kTroops; ++troop)
    prey[troop] = prey_of(turn, troops[troop], strikers[troop]);
  find_landmarks(turn);
  rank_nodes(turn);
}

void Situation::find_landmarks(Turn& turn) {
  const Grid& grid = turn.view.grid();
  const int frame = turn.view.frame();
  const Group& army = troops[static_cast<int>(Troop::kArmy)];
  places[kCamp] = turn.camp(turn.side());
  places[kRivalCamp] = turn.camp(turn.survey.rival);
  places[kDoorstep] = turn.view.map().camps[turn.side()].rally;
  places[kMiddle] =
      army.fighters > 0 ? grid.nearest_cell(army.middle(frame), frame) : places[kDoorstep];
  const Hex middle = grid.hex(places[kMiddle]), camp = grid.hex(places[kCamp]);
  Least fighter(frame), threat(frame), gatherer(frame), hollow(frame);
  for (const SeenUnit& foe : turn.survey.foes) {
    const bool fights = foe.stats().fights();
    if (fights) threat.offer(distance(foe.hex(), camp), foe.cell());
    Least& kind = foe.side() == kHollow ? hollow : fights ? fighter : gatherer;
    kind.offer(distance(foe.hex(), middle), foe.cell());
  }
  for (const NodeSurvey& node : turn.survey.nodes) {
    if (turn.memory.nodes.rival_gatherers[node.index] > 0)
      gatherer.offer(distance(grid.hex(node.cell), middle), node.cell);
  }
  places[kFighter] = fighter.cell();
  places[kThreat] = threat.cell();
  places[kGatherer] = gatherer.cell();
  places[kHollowUnit] = hollow.cell();
}

// By straight distances, which no flood changes. A map with many nodes has an even spread of them.
void Situation::rank_nodes(Turn& turn) {
  const Grid& grid = turn.view.grid();
  const int frame = turn.view.frame();
  ranked_.clear();
  for (const Node& node : turn.view.map().nodes) {
    const int32_t lean =
        grid.distance(node.cell, places[kCamp]) - grid.distance(node.cell, places[kRivalCamp]);
    ranked_.emplace_back(lean, node.cell * frame);
  }
  std::sort(ranked_.begin(), ranked_.end());
  for (int place = 0; place < kNodePlaces; ++place) {
    const int rank = (2 * place + 1) * count_of(ranked_) / (2 * kNodePlaces);
    const NodeSurvey* node = ranked_.empty() ? nullptr : turn.node_at(ranked_[rank].second * frame);
    places[kLandmarks + place] = node ? node->cell : kNone;
  }
}

}  // namespace ballorcs
