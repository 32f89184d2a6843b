// Distance fields, one for each goal and shared by everyone going there. Derived, never saved:
// a field holds exact distances, so dropping or evicting one never changes a result.
#pragma once

#include "world/terrain.h"

namespace ballorcs {

using PathDistance = uint16_t;

class Paths {
 public:
  // A field has this or more for a hex that is impassable, cut off or not yet worked out.
  static constexpr PathDistance kFar = 0xFFFE;

  void reset(const Grid& grid, const Terrain& terrain);
  // Call whenever a hex becomes passable or impassable.
  void forget() { stale_ = true; }

  bool connected(Cell a, Cell b) {
    refresh();
    return region_[a] == region_[b];
  }

  // `goal` if there is a way there from the passable cell `from`, else the nearest hex that has.
  Cell reachable_goal(Cell from, Cell goal, int frame) {
    return connected(from, goal) ? goal : substitute_goal(from, goal, frame);
  }

  // Distances to `goal`, exact wherever they are at most `depth` or at most that of `from`.
  // Valid until the next call.
  const PathDistance* field(Cell goal, Cell from, int32_t depth) {
    refresh();
    const int slot = slot_of_[goal];
    if (slot != kNone) {
      Entry& entry = entries_[slot];
      const PathDistance* distances = storage(slot);
      entry.used = true;
      if (entry.depth >= std::max<int32_t>(distances[from], depth)) return distances;
    }
    return compute(goal, from, depth);
  }

 private:
  struct Entry {
    Cell goal;
    int32_t depth;
    bool used;
  };

  struct Substitute {
    Cell goal = kNone, found = kNone;
    int32_t region = 0, frame = 0;
  };

  void refresh() {
    if (stale_) rebuild();
  }
  void rebuild();
  PathDistance* storage(int slot) { return &pool_[static_cast<size_t>(slot) * blank_.size()]; }
  int take_slot(Cell goal);
  const PathDistance* compute(Cell goal, Cell from, int32_t depth);
  Cell substitute_goal(Cell from, Cell goal, int frame);

  const Grid* grid_ = nullptr;
  const Terrain* terrain_ = nullptr;
  bool stale_ = true;

  // The same number for hexes that have a way between them, and 0 for impassable ones.
  std::vector<int32_t> region_;
  std::array<Substitute, 256> substitutes_;

  std::vector<PathDistance> blank_;
  std::unique_ptr<PathDistance[]> pool_;
  int capacity_ = 0;
  std::vector<Entry> entries_;
  std::vector<int16_t> slot_of_;
  int clock_hand_ = 0;

  // Cells that wait to be expanded, by their distance modulo the number of buckets.
  std::array<std::vector<Cell>, 2 * Terrain::kMostCost> buckets_;
};

}  // namespace ballorcs
