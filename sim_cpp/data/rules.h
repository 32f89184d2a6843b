// The read-only game data that every map shares. docs/modding.md gives the files' format.
#pragma once

#include <string>
#include <vector>

#include "core/ids.h"
#include "core/span.h"

namespace ballorcs {

// A `name` is what files and commands call a thing; `title` and `blurb` are shown to players.
struct Named {
  std::string name, title, blurb;
};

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

struct Role : Named {
  Stats stats;
  // The percentage of its attack that it deals to each role.
  std::vector<int32_t> against;
};

// How a robot plays. Its seed moves several of these a little for each match.
struct RobotStyle : Named {
  int32_t gatherers = 0;
  int32_t economy_share = 0;
  int32_t attack_value = 0;
  int32_t retreat_below = 0;
  int32_t variety = 0;
  // The relative number of each role in its army.
  std::vector<int32_t> mix;
};

struct Rules {
  int32_t hex_room = 4;
  int32_t notice = 2;
  int32_t leash = 4;
  Tick spawn_interval = 4;
  int32_t camp_radius = 2;
  Tick siege_ticks = 1;
  Tick opening_ticks = 0;

  std::vector<Biome> biomes;
  std::vector<Role> roles;
  std::vector<RobotStyle> robots;

  // Over all roles; they bound searches.
  int32_t longest_range = 0;
  int32_t longest_sight = 0;
};

template <class T>
std::vector<std::string> names_of(const std::vector<T>& things) {
  std::vector<std::string> names;
  for (const T& thing : things) names.push_back(thing.name);
  return names;
}

template <class T>
int find_named(const std::vector<T>& things, std::string_view name) {
  for (int i = 0; i < count_of(things); ++i) {
    if (things[i].name == name) return i;
  }
  return kNone;
}

}  // namespace ballorcs
