// Distance fields, one for each goal and shared by everyone going there. Derived, never saved:
// a field holds exact distances, so dropping or evicting one never changes a result.
#pragma once

#include "world/terrain.h"

namespace ballorcs {

struct Route {
  // The goal if there is a way there, and otherwise the nearest hex to which there is.
  Cell aim;
  // To the aim. Valid until Paths is next used.
  const PathDistance* distances;
};

class Paths {
 public:
  static constexpr PathDistance kFar = Terrain::kFar;

  void reset(const Grid& grid, const Terrain& terrain);
  // Call whenever a hex becomes passable or impassable.
  void forget();

  bool connected(Cell a, Cell b) {
    if (regions_stale_) find_regions();
    return region_[a] == region_[b];
  }

  // Distances to the passable cell `goal`, exact wherever they are at most `depth` or at most that
  // of `from`. Valid until the next call.
  const PathDistance* field(Cell goal, Cell from, int32_t depth) {
    const int slot = slot_of_[goal];
    if (slot != kNone) {
      Entry& entry = entries_[slot];
      entry.used = true;
      if (entry.depth >= std::max<int32_t>(entry.distances[from], depth)) return entry.distances;
    }
    return compute(goal, from, depth);
  }

  // The same for any goal, from a passable cell.
  Route route(Cell from, Cell goal, int32_t depth, int frame) {
    // Regions are not worked out until some search has failed.
    if (regions_stale_ ? terrain_->passable(goal) : region_[from] == region_[goal]) {
      const PathDistance* distances = field(goal, from, depth);
      if (distances[from] < kFar) return {goal, distances};
    }
    const Cell aim = substitute_goal(from, goal, frame);
    return {aim, field(aim, from, depth)};
  }

 private:
  struct Entry {
    PathDistance* distances;
    Cell goal;
    int32_t depth;
    bool used;
  };

  struct Substitute {
    Cell goal = kNone, found = kNone;
    int32_t region = 0, frame = 0;
  };

  void find_regions();
  Entry& take_entry(Cell goal);
  size_t gather_frontier(const Entry& entry);
  const PathDistance* compute(Cell goal, Cell from, int32_t depth);
  Cell substitute_goal(Cell from, Cell goal, int frame);

  const Grid* grid_ = nullptr;
  const Terrain* terrain_ = nullptr;

  // The same number for hexes that have a way between them, and 0 for impassable ones.
  std::vector<int32_t> region_;
  bool regions_stale_ = true;
  std::array<Substitute, 256> substitutes_;

  std::unique_ptr<PathDistance[]> pool_;
  int capacity_ = 0;
  std::vector<Entry> entries_;
  std::vector<int16_t> slot_of_;
  int clock_hand_ = 0;

  // Cells that wait to be expanded, by their distance modulo the number of buckets.
  std::array<std::vector<Cell>, 2 * Terrain::kMostCost> buckets_;
};

}  // namespace ballorcs
