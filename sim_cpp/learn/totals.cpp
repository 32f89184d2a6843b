#include "learn/totals.h"

#include <algorithm>

#include "core/flags.h"

namespace ballorcs {
namespace {

constexpr int32_t kFull = 255;
constexpr int32_t kPlaceReach = 3, kFightReach = 7;
// So that a crowd's sum fits 32 bits.
constexpr int64_t kHeaviest = 4000;

constexpr const char* kGeneral[] = {
    "time",         "time_left",     "map_size",      "has_hollow",      "warning",
    "food",         "orcs",          "paid_for",      "gatherers",       "gathering",
    "seats",        "army_value",    "army_health",   "army_fighting",   "army_afield",
    "army_at_home", "army_invading", "army_together", "from_camp",       "from_rival_camp",
    "own_in_fight", "foes_in_fight", "rivals_seen",   "rivals_recalled", "hollow_seen",
    "besieged",     "besieging",     "kills",         "losses"};
constexpr const char* kOfTribe[] = {"own", "rival"};
constexpr const char* kOfRole[] = {"owned", "seen", "recalled"};
constexpr const char* kOfAbility[] = {"autocast"};
constexpr const char* kOfPlace[] = {"there", "distance", "own", "foes", "bound"};
constexpr const char* kOfNode[] = {"pays", "taken", "rivals", "guard", "unseen"};

// A part of a whole.
int64_t share(int64_t part, int64_t whole) { return kFull * part / std::max<int64_t>(whole, 1); }
// An amount with no upper bound. It reads half at `usual`.
int64_t soft(int64_t amount, int64_t usual) {
  amount = std::min<int64_t>(amount, INT32_MAX);
  return share(amount, amount + usual);
}
int64_t flag(bool is_set) { return kFull * is_set; }

// The two arrays have one size, so a total cannot be written without a name.
template <size_t kSize>
void put(uint8_t*& to, const char* const (&)[kSize], const int64_t (&values)[kSize]) {
  for (const int64_t value : values)
    *to++ = static_cast<uint8_t>(std::clamp<int64_t>(value, 0, kFull));
}

}  // namespace

void Totals::Crowd::add(Hex hex, int64_t amount) {
  q.push_back(hex.q);
  r.push_back(hex.r);
  weight.push_back(static_cast<int32_t>(std::min(amount, kHeaviest)));
}

BALLORCS_WIDE static int32_t weigh(const int32_t* q, const int32_t* r, const int32_t* weight,
                                   int count, Hex hex, int32_t reach) {
  int32_t total = 0;
  for (int i = 0; i < count; ++i) total += distance({q[i], r[i]}, hex) <= reach ? weight[i] : 0;
  return total;
}

int32_t Totals::Crowd::within(Hex hex, int32_t reach) const {
  return weigh(q.data(), r.data(), weight.data(), count_of(q), hex, reach);
}

std::vector<std::string> Totals::names(const Rules& rules) {
  std::vector<std::string> names(std::begin(kGeneral), std::end(kGeneral));
  const auto add = [&](const std::string& thing, Span<const char*> parts) {
    for (const char* part : parts) names.push_back(thing + "." + part);
  };
  for (const Tribe& tribe : rules.tribes) add(tribe.name, kOfTribe);
  for (const Role& role : rules.roles) add(role.name, kOfRole);
  for (const Ability& ability : rules.abilities) {
    if (can_autocast(ability)) add(ability.name, kOfAbility);
  }
  for (int place = 0; place < kPlaces; ++place) {
    add(place_name(place), kOfPlace);
    if (place >= kLandmarks) add(place_name(place), kOfNode);
  }
  return names;
}

int32_t Totals::size(const Rules& rules) { return count_of(names(rules)); }

void Totals::write(Turn& turn, const Situation& situation, uint8_t* to) {
  const View& view = turn.view;
  const Rules& rules = view.rules();
  const Map& map = view.map();
  const Survey& survey = turn.survey;
  const Side side = turn.side();
  const SeenSide own = *view.side(side);
  // Amounts are measured against the cap, and distances against the map.
  const int64_t cap = view.unit_cap(), army = 6 * cap, across = 2 * view.grid().radius();

  own_.clear(), foes_.clear(), goals_.clear();
  int64_t hp = 0, full_hp = 0, fighting = 0, at_home = 0, invading = 0, total = 0;
  for (const SeenUnit& unit : survey.army) {
    const int64_t force = strength(unit);
    own_.add(unit.hex(), force);
    goals_.add(view.grid().hex(unit.goal()), 1);
    total += force, hp += unit.hp(), full_hp += unit.body().hp;
    fighting += unit.gait() == Gait::kFighting;
    at_home += map.on_hearth(side, unit.cell());
    invading += map.on_hearth(survey.rival, unit.cell());
  }
  seen_.assign(rules.roles.size(), 0);
  int64_t rivals = 0, hollow = 0, recalled = 0, gathering = 0, seats = 0;
  for (const SeenUnit& foe : survey.foes) {
    const int64_t force = strength(foe);
    foes_.add(foe.hex(), force);
    (foe.side() == kHollow ? hollow : rivals) += force;
    seen_[foe.role()] += foe.side() != kHollow;
  }
  for (size_t role = 0; role < rules.roles.size(); ++role) {
    const Stats& stats = rules.roles[role].stats;
    recalled += int64_t{turn.memory.roles.seen[role]} * stats.cost * !stats.gathers() / 100;
  }
  for (const NodeSurvey& node : survey.nodes)
    gathering += node.own_seated, seats += node.workable * node.slots;
  const int64_t count = count_of(survey.army);
  const Hex middle = view.grid().hex(situation.places[kMiddle]);
  const auto away = [&](Cell cell) {
    return share(distance(middle, view.grid().hex(cell)), across);
  };

  put(to, kGeneral,
      {soft(view.now(), 2 * kTicksPerMinute),
       soft(std::max(0, map.tick_limit - view.now()), kTicksPerMinute),
       soft(across, 32),
       flag(map.hollow.has_value()),
       flag(view.warning() != nullptr),
       soft(own.food, 60),
       share(own.units + own.paid_for, cap),
       soft(own.paid_for, 3),
       share(survey.gatherer_count, cap * 2 / 5),
       share(gathering, survey.gatherer_count),
       soft(std::max<int64_t>(0, seats - survey.gatherer_count), 3),
       soft(survey.army_value, army),
       share(hp, full_hp),
       share(fighting, count),
       share(situation.troops[static_cast<int>(Troop::kAfield)].count, count),
       share(at_home, count),
       share(invading, count),
       share(own_.within(middle, kPlaceReach), total),
       away(situation.places[kCamp]),
       away(situation.places[kRivalCamp]),
       soft(own_.within(middle, kFightReach), army),
       soft(foes_.within(middle, kFightReach), army),
       soft(rivals, army),
       soft(recalled, army),
       soft(hollow, 100),
       share(view.besieged_for(side), rules.siege_ticks),
       share(view.besieged_for(survey.rival), rules.siege_ticks),
       soft(own.kills, cap / 3),
       soft(own.losses, cap / 3)});
  for (int tribe = 0; tribe < count_of(rules.tribes); ++tribe)
    put(to, kOfTribe, {flag(view.tribe(side) == tribe), flag(view.tribe(survey.rival) == tribe)});
  for (size_t role = 0; role < rules.roles.size(); ++role) {
    const int64_t usual = 8 * cap;
    put(to, kOfRole,
        {soft(100 * int64_t{survey.owned[role]}, usual), soft(100 * int64_t{seen_[role]}, usual),
         soft(turn.memory.roles.seen[role], usual)});
  }
  for (int ability = 0; ability < count_of(rules.abilities); ++ability) {
    if (can_autocast(rules.abilities[ability]))
      put(to, kOfAbility, {flag(view.autocasts(ability))});
  }
  for (int place = 0; place < kPlaces; ++place) {
    const Cell cell = situation.places[place];
    if (cell == kNone) {
      to = std::fill_n(to, std::size(kOfPlace) + (place < kLandmarks ? 0 : std::size(kOfNode)),
                       uint8_t{0});
      continue;
    }
    const Hex hex = view.grid().hex(cell);
    put(to, kOfPlace,
        {kFull, away(cell), soft(own_.within(hex, kPlaceReach), army / 2),
         soft(foes_.within(hex, kPlaceReach), army / 2),
         share(goals_.within(hex, kGoalSlack), count)});
    if (place < kLandmarks) continue;
    const NodeSurvey& node = *turn.node_at(cell);
    const NodeMemory& known = turn.memory.nodes;
    put(to, kOfNode,
        {known.pays[node.index] * soft(node.yield, 150),
         share(node.assigned, map.nodes[node.index].slots),
         soft(known.rival_gatherers[node.index], 2), soft(known.rival_guard[node.index], army / 2),
         soft(std::max(0, view.now() - known.seen_at[node.index]), 20 * kTicksPerSecond)});
  }
}

}  // namespace ballorcs
