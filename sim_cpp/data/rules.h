// The read-only game data that every map shares. docs/modding.md gives the files' format.
#pragma once

#include <array>

#include "data/ability.h"
#include "data/limits.h"

namespace ballorcs {

enum class Passage : uint8_t { kLand, kWater, kBlocked };

struct Biome : Named {
  char symbol = '.';
  Passage passage = Passage::kLand;
  int32_t speed = 100;  // Percent.
  int32_t yield = 100;  // Percent.
};

// A role's numbers. Ranges are in hexes and times in ticks.
struct Stats {
  int32_t cost = 0;
  int32_t hp = 1;
  int32_t attack = 0;
  int32_t cooldown = 1;
  int32_t range = 0;
  int32_t speed = 0;  // Hundredths of a hex a second.
  int32_t sight = 0;
  int32_t gather = 0;  // Food a minute.

  bool fights() const { return attack > 0; }
  bool gathers() const { return gather > 0; }
};

// What a role does without being told to. A zero turns each off.
struct Traits {
  int32_t aura_radius = 0;
  int32_t aura_heal = 0;  // Hp a second.
  RoleId sprout_role = 0;
  Tick sprout_interval = 0;
  int32_t blast_radius = 0;
  int32_t mimic_reach = 0;
  Tick lifetime = 0;

  bool run_on_timers() const { return (aura_heal | sprout_interval | mimic_reach) != 0; }
};

struct Role : Named {
  Stats stats;
  Traits traits;
  // The percentage of its attack that it deals to each role.
  std::vector<int32_t> against;
  // Not for sale, of no army value, and not an orc as far as the cap and defeat go.
  bool summoned = false;
  // The only tribe that may buy it, or kNone.
  int tribe = kNone;
  // Indices into Rules::abilities. A unit has a cooldown for each place in this list.
  std::vector<int> abilities;
  // For each ability, its place in that list plus one; or 0.
  std::array<int8_t, limits::kAbilities> places{};
  // The percentage that goes with each of its boosts.
  std::array<int32_t, kBoosts> boost{};

  int slot_of(int ability) const { return places[ability] - 1; }
};

struct Tribe : Named {
  // Every role's numbers, with the tribe's shifts applied.
  std::vector<Stats> stats;
  // Its signature role and spell, or kNone.
  int unit = kNone, spell = kNone;
};

// How the Hollow's units behave. A map says when and where they come.
struct HollowRules {
  RoleId role = 0;
  // For one Hollowling to spend a full node, and for a spent one to regrow.
  Tick drain_ticks = 1, regrow_ticks = 1;
  // How long a Hollowling stays on a node that it has spent.
  Tick linger_ticks = 0;
  int32_t rise_hp = 100;  // Percent.

  // A node's stock is counted in these units, so that both rates are whole numbers.
  int32_t full_stock() const { return drain_ticks * regrow_ticks; }
};

// How a robot plays. Its seed moves several of these a little for each match.
struct RobotStyle : Named {
  int32_t gatherers = 0;
  int32_t economy_share = 0;
  int32_t attack_value = 0;
  int32_t retreat_below = 0;
  // Its reserve leaves the hearth only with this percentage of the strength of the foes it would
  // meet.
  int32_t sally_above = 0;

  // Until this tick its army only defends its own ground.
  Tick first_attack = 0;
  // Until this tick it buys only gatherers, unless a rival's fighter is in sight.
  Tick hoard_until = 0;
  int32_t variety = 0;
  int32_t counters = 0;
  int32_t raiders = 0;
  bool scouts = false;
  bool casts = true;
  // It keeps no reserve: every new orc follows the wave.
  bool blob = false;
  // A bit for each ability that it does not use.
  uint64_t never = 0;
  // The relative number of each role in its army.
  std::vector<int32_t> mix;

  bool uses(int ability) const { return casts && (never >> ability & 1) == 0; }
};

struct Rules {
  int32_t hex_room = 4;
  int32_t notice = 2;
  int32_t leash = 4;
  Tick spawn_interval = 4;
  int32_t camp_radius = 2;
  Tick siege_ticks = 1;
  Tick opening_ticks = 0;
  HollowRules hollow;

  std::vector<Biome> biomes;
  std::vector<Ability> abilities;
  // Those of roles.json, and then the tribes' signature units.
  std::vector<Role> roles;
  std::vector<Tribe> tribes;
  std::vector<RobotStyle> robots;

  // Over all roles; they bound searches.
  int32_t longest_range = 0;
  int32_t longest_sight = 0;
};

}  // namespace ballorcs
