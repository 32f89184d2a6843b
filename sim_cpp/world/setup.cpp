#include "world/setup.h"

#include "core/random.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr std::string_view kSpamPrefix = "spam:";
constexpr std::string_view kSpamStyle = "greedy";

void derive_seeds(uint64_t match_seed, Setup& setup) {
  const uint64_t base = scramble(match_seed);
  for (int side = 0; side < kSides; ++side) setup.seed[side] = random_bits(base, side);
  setup.orientation = random_below(base, kSides, 2) == 0 ? 1 : -1;
}

// One entry for each side, or none.
std::vector<Value> per_player(const Value& value, const Map& map) {
  std::vector<Value> entries = value.list(0, 64);
  if (!value.present() || count_of(entries) == map.players()) return entries;
  value.fail("the map " + map.name + " has " + std::to_string(map.players()) + " sides, but " +
             std::to_string(entries.size()) + " are given");
  return {};
}

void read_robot(const Value& value, const GameData& data, Side side, Setup& setup) {
  const Rules& rules = data.rules;
  if (value.is_null()) return;
  std::string name = value.name();
  if (name.rfind(kSpamPrefix, 0) == 0) {
    const size_t colon = name.find(':', kSpamPrefix.size());
    const std::string role_name = tidy_name(name.substr(0, colon).substr(kSpamPrefix.size()));
    const int role = find_named(rules.roles, role_name);
    if (role == kNone) return value.fail(unknown_name("role", role_name, names_of(rules.roles)));
    if (!rules.roles[role].stats.fights() || rules.roles[role].summoned) {
      return value.fail(role_name + " is not a fighter that can be bought");
    }
    const int tribe = rules.roles[role].tribe;
    if (tribe != kNone && tribe != setup.tribe[side]) {
      return value.fail("only " + rules.tribes[tribe].name + " can buy " + role_name);
    }
    setup.robot_role[side] = static_cast<int8_t>(role);
    name = colon == name.npos ? std::string(kSpamStyle) : tidy_name(name.substr(colon + 1));
  }
  setup.robot[side] = static_cast<int8_t>(find_named(rules.robots, name));
  if (setup.robot[side] != kNone) return;
  std::vector<std::string> known = names_of(rules.robots);
  for (const PolicyPtr& policy : data.policies) {
    if (policy->name == policy_name(name)) {
      if (setup.robot_role[side] != kNone)
        value.fail(name + " has learned what to buy, and cannot spam");
      setup.robot[side] = static_cast<int8_t>(known.size());
      return;
    }
    known.push_back(policy->name);
  }
  known.push_back("spam:ROLE");
  value.fail(unknown_name("bot", name, known));
}

void read_tribe(const Value& value, const Rules& rules, Side side, Setup& setup) {
  if (value.is_null()) return;
  if (value.name() == "hollow")
    return value.fail("the Hollow is not a tribe, and nobody can play it");
  setup.tribe[side] = static_cast<int8_t>(value.choice("tribe", names_of(rules.tribes)));
}

void read_teams(const Value& value, const Map& map, Setup& setup) {
  const std::vector<Value> teams = per_player(value, map);
  bool has_rival = teams.empty();
  for (int side = 0; side < count_of(teams); ++side) {
    setup.team[side] = static_cast<uint8_t>(teams[side].integer(0, kMaxPlayers - 1));
    has_rival |= setup.team[side] != setup.team[0];
  }
  if (!has_rival) value.fail("every side is on the same team");
}

void reflect(Setup& setup, int players) {
  for (int side = 0; side + 1 < players; side += 2) {
    std::swap(setup.seed[side], setup.seed[side + 1]);
    std::swap(setup.team[side], setup.team[side + 1]);
    std::swap(setup.tribe[side], setup.tribe[side + 1]);
    std::swap(setup.robot[side], setup.robot[side + 1]);
    std::swap(setup.robot_role[side], setup.robot_role[side + 1]);
  }
  setup.orientation = static_cast<int8_t>(-setup.orientation);
}

}  // namespace

Result<Setup> read_setup(const GameData& data, std::string_view options) {
  Problems problems;
  Setup setup;
  {
    const Document document("set-up", options, problems);
    Object object(document.root());
    derive_seeds(object.optional("seed").seed(), setup);
    Side side = 0;
    for (const Value& tribe : per_player(object.optional("tribes"), data.map)) {
      read_tribe(tribe, data.rules, side++, setup);
    }
    side = 0;
    for (const Value& bot : per_player(object.optional("bots"), data.map)) {
      read_robot(bot, data, side++, setup);
    }
    read_teams(object.optional("teams"), data.map, setup);
    setup.command_delay = object.integer_or(0, "command_delay", 0, limits::kCommandDelay);
    setup.fog = object.flag_or(true, "fog");
    setup.sandbox = object.flag_or(false, "sandbox");
    if (object.flag_or(false, "mirrored")) reflect(setup, data.map.players());
  }
  if (!problems.empty()) return as_error(problems);
  return setup;
}

std::string robot_name(const GameData& data, const Setup& setup, Side side) {
  if (setup.robot[side] == kNone) return {};
  if (const PolicyPtr policy = data.policy_of(setup.robot[side])) return policy->name;
  const Rules& rules = data.rules;
  const std::string& style = rules.robots[setup.robot[side]].name;
  if (setup.robot_role[side] == kNone) return style;
  return std::string(kSpamPrefix) + rules.roles[setup.robot_role[side]].name +
         (style == kSpamStyle ? "" : ":" + style);
}

}  // namespace ballorcs
