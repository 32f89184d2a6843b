// A map as loaded. It never changes afterwards: whatever happens to the ground is world state.
#pragma once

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

struct Node {
  Cell cell = 0;
  int32_t slots = 0;
  Tick opens_at = 0;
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

  int players() const { return count_of(camps); }
  bool has(Side side) const { return side < players(); }
};

}  // namespace ballorcs
