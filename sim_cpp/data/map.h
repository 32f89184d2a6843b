// A map as loaded. It never changes afterwards: whatever happens to the ground is world state.
#pragma once

#include <optional>

#include "data/grid.h"
#include "data/rules.h"

namespace ballorcs {

struct Camp {
  // Orcs come out of these in turn. The first is the camp's centre.
  std::vector<Cell> spawns;
  Cell rally = 0;
  Cell gatherer_rally = 0;

  Cell centre() const { return spawns.front(); }
};

// The ground round each camp, which helps a side that is behind to hold and to come back.
struct Hearth {
  int32_t radius = 0;
  // The percentage of damage that its own side takes there, at the start.
  int32_t damage = 100;
  // The percentage of its cost that a side gets, as food, for a rival's orc that it kills there.
  int32_t spoils = 0;
  // By this tick `damage` has risen to 100; 0 if it never rises.
  Tick burns_out = 0;

  int32_t damage_at(Tick now) const {
    if (burns_out == 0) return damage;
    return damage +
           static_cast<int32_t>(int64_t{100 - damage} * std::min(now, burns_out) / burns_out);
  }
};

struct Node {
  Cell cell = 0;
  int32_t slots = 0;
  Tick opens_at = 0;
};

enum class Calamity : uint8_t { kIncursion, kEarthquake, kFlood };
constexpr int kCalamities = 3;

constexpr const char* calamity_name(Calamity kind) {
  return kind == Calamity::kIncursion ? "incursion"
         : kind == Calamity::kFlood   ? "flood"
                                      : "earthquake";
}

struct CalamityPlan {
  int32_t weight = 0;
  int32_t count = 0;
  int32_t radius = 0;
  Tick duration = 0;
  int32_t rubble = 0;  // The percentage of hexes.
};

struct HollowPlan {
  int32_t cap = 0;
  Tick first_event = 0, interval = 0, warning = 0;
  int32_t camp_clearance = 0;
  int32_t boldness = 0;  // Percentage points a minute.
  std::array<CalamityPlan, kCalamities> calamities;
  // In cell order, like the nodes.
  std::vector<Cell> epicentres;
};

struct Map : Named {
  // It is the same after (q, r) -> (-q, -r), with opposite camps swapped.
  bool mirrored = false;
  int32_t starting_food = 0;
  // How many of each role a side starts with.
  std::vector<int32_t> starting_units;
  int32_t unit_cap = 0;
  Tick tick_limit = 0;

  Grid grid;
  // An index into Rules::biomes for each cell; meaningless off the map.
  std::vector<uint8_t> biome;
  std::vector<Camp> camps;
  // In cell order, so on a mirrored map the list read backwards is its own reflection.
  std::vector<Node> nodes;
  // An index into `nodes` for each cell, or kNone.
  std::vector<int16_t> node_at;

  std::optional<HollowPlan> hollow;
  std::optional<Hearth> hearth;

  int players() const { return count_of(camps); }
  bool has(Side side) const { return side < players() || side == kHollow; }
  bool on_hearth(Side side, Cell cell) const {
    return hearth && side != kHollow && grid.distance(cell, camps[side].centre()) <= hearth->radius;
  }
  bool is_spawn(Cell cell) const {
    return std::any_of(camps.begin(), camps.end(), [&](const Camp& camp) {
      return std::count(camp.spawns.begin(), camp.spawns.end(), cell) > 0;
    });
  }
};

}  // namespace ballorcs
