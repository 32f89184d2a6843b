// What a robot buys: gatherers while it has seats for them, and an army in its style's mix.
#include "ai/turn.h"

namespace ballorcs {
namespace {

constexpr int kMostPurchases = 8;
// It buys gatherers before anything else until it has this many.
constexpr int32_t kFirstGatherers = 6;

// What it keeps in hand while it has a priest and a foe in sight.
constexpr int32_t kPurse = 10;

bool on_sale(const Turn& turn, int role) { return turn.view.on_sale(role) == Reason::kAccepted; }

int best_gatherer(const Turn& turn) {
  int best = kNone;
  int32_t highest = 0;
  for (RoleId role = 0; role < turn.survey.owned.size(); ++role) {
    if (!on_sale(turn, role)) continue;
    const Stats& stats = turn.view.stats(turn.side(), role);
    const int32_t worth = stats.gather * 10'000 / stats.cost;
    if (worth > highest) highest = worth, best = role;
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

// Above 100 for a role that beats what the rivals have been seen to field, and below for its prey.
int32_t counter_percent(const Turn& turn, RoleId role) {
  const std::vector<Role>& roles = turn.view.rules().roles;
  int64_t edge = 0, value = 1;
  for (size_t other = 0; other < roles.size(); ++other) {
    if (!roles[other].stats.fights()) continue;
    const int64_t worth = int64_t{turn.memory.roles.seen[other]} * roles[other].stats.cost;
    const int32_t lead = roles[role].against[other] - roles[other].against[role];
    edge += worth * ((lead > 0) - (lead < 0));
    value += worth;
  }
  return static_cast<int32_t>(std::max<int64_t>(10, 100 + edge * turn.style.counters / value));
}

int32_t wanted_share(const Turn& turn, RoleId role) {
  const std::vector<int32_t>& mix = turn.style.mix;
  const auto fights = [&](size_t each) {
    return turn.view.stats(turn.side(), static_cast<RoleId>(each)).fights();
  };
  if (turn.only_role == kNone || !fights(role)) {
    const int32_t share = turn.varied(mix[role] * 10, Whim::kMix, role);
    return turn.style.counters == 0 ? share : share * counter_percent(turn, role) / 100;
  }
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
    if (!on_sale(turn, role)) continue;
    int64_t need = int64_t{wanted_share(turn, role)} * 1000 / (2 * turn.survey.owned[role] + 1);
    // The first of each role comes early, so that a small army has its priest and its spell too.
    if (turn.survey.owned[role] == 0) need *= 2;
    if (need > highest) highest = need, best = role;
  }
  return best;
}

}  // namespace

void go_shopping(Turn& turn) {
  Survey& survey = turn.survey;
  const SeenSide own = *turn.view.side(turn.side());
  const auto priest = [&](const SeenUnit& unit) { return is_priest(turn, unit.role()); };
  const bool may_redeem = !survey.foes.empty() && own.units > 2 * kFirstGatherers &&
                          std::any_of(survey.army.begin(), survey.army.end(), priest);
  int32_t food = own.food - (survey.saving || may_redeem ? kPurse : 0);
  int32_t room = std::min(kMostPurchases, turn.view.unit_cap() - own.units - own.paid_for);
  const bool hoards = turn.view.now() < turn.style.hoard_until &&
                      std::none_of(survey.foes.begin(), survey.foes.end(), is_rival_fighter);
  int32_t& planned = turn.memory.plan.next_role;
  for (; room > 0; --room) {
    int role = wants_gatherer(turn) ? best_gatherer(turn) : kNone;
    const bool gathers = role != kNone;
    if (!gathers && hoards) return;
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
