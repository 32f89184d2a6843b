// What a robot buys: gatherers while it has seats for them, and an army in its style's mix.
#include "ai/turn.h"

namespace ballorcs {
namespace {

constexpr int kMostPurchases = 8;
// It buys gatherers before anything else until it has this many.
constexpr int32_t kFirstGatherers = 6;

bool on_sale(const Turn& turn, int role) { return turn.view.may_buy(role) != Reason::kUnknownRole; }

int best_gatherer(const Turn& turn) {
  int best = kNone;
  int32_t highest = 0;
  for (RoleId role = 0; role < turn.survey.owned.size(); ++role) {
    const Stats& stats = turn.view.stats(turn.side(), role);
    const int32_t worth = stats.gather * 10'000 / stats.cost;
    if (worth > highest && on_sale(turn, role)) highest = worth, best = role;
  }
  return best;
}

bool wants_gatherer(const Turn& turn) {
  const Survey& survey = turn.survey;
  int32_t seats = 0;
  for (const NodeSurvey& node : survey.nodes) seats += node.workable ? node.slots : 0;
  const int32_t most =
      turn.view.unit_cap() * turn.varied(turn.style.gatherers, Whim::kGatherers) / 100;
  if (survey.gatherer_count >= std::min(seats, most)) return false;
  const int64_t share = turn.varied(turn.style.economy_share, Whim::kEconomyShare);
  return survey.gatherer_count < kFirstGatherers ||
         survey.gatherer_value * 100 <= share * (survey.gatherer_value + survey.army_value);
}

int32_t wanted_share(const Turn& turn, RoleId role) {
  const std::vector<int32_t>& mix = turn.style.mix;
  const auto fights = [&](size_t each) {
    return turn.view.stats(turn.side(), static_cast<RoleId>(each)).fights();
  };
  if (turn.only_role == kNone || !fights(role))
    return turn.varied(mix[role] * 10, Whim::kMix, role);
  if (role != turn.only_role) return 0;
  int32_t all_fighters = 1;
  for (size_t each = 0; each < mix.size(); ++each) {
    if (fights(each) && on_sale(turn, static_cast<int>(each))) all_fighters += mix[each] * 10;
  }
  return all_fighters;
}

// The role that is furthest below its share of the army.
int next_for_army(const Turn& turn) {
  int best = kNone;
  int64_t highest = 0;
  for (RoleId role = 0; role < turn.survey.owned.size(); ++role) {
    const int64_t need =
        int64_t{wanted_share(turn, role)} * 1000 / (2 * turn.survey.owned[role] + 1);
    if (need > highest && on_sale(turn, role)) highest = need, best = role;
  }
  return best;
}

}  // namespace

void go_shopping(Turn& turn) {
  Survey& survey = turn.survey;
  const SeenSide own = *turn.view.side(turn.side());
  int32_t food = own.food;
  int32_t room = std::min(kMostPurchases, turn.view.unit_cap() - own.units - own.paid_for);
  int32_t& planned = turn.memory.plan.next_role;
  for (; room > 0; --room) {
    int role = wants_gatherer(turn) ? best_gatherer(turn) : kNone;
    const bool gathers = role != kNone;
    if (!gathers) role = planned = planned == kNone ? next_for_army(turn) : planned;
    if (role == kNone) return;
    const int32_t cost = turn.view.stats(turn.side(), static_cast<RoleId>(role)).cost;
    if (cost > food || turn.view.may_buy(role) != Reason::kAccepted) return;
    turn.send(CommandKind::kBuy, {}, turn.camp(turn.side()), role);
    food -= cost;
    ++survey.owned[role];
    survey.gatherer_count += gathers;
    (gathers ? survey.gatherer_value : survey.army_value) += cost;
    if (!gathers) planned = kNone;
  }
}

}  // namespace ballorcs
