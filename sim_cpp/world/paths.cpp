#include "world/paths.h"

namespace ballorcs {
namespace {

constexpr PathDistance kImpassable = Paths::kFar;
constexpr PathDistance kUnreached = Paths::kFar + 1;
constexpr size_t kPoolBytes = 128 << 20;

}  // namespace

void Paths::reset(const Grid& grid, const Terrain& terrain) {
  grid_ = &grid;
  terrain_ = &terrain;
  stale_ = true;
  if (pool_) return;
  const auto cells = static_cast<size_t>(grid.size());
  capacity_ = static_cast<int>(
      std::min({kPoolBytes / sizeof(PathDistance) / cells, cells / 16, size_t{1024}}));
  // Left uninitialised, so only the fields in use take up real memory.
  pool_.reset(new PathDistance[capacity_ * cells]);
  entries_.reserve(capacity_);
}

void Paths::rebuild() {
  stale_ = false;
  entries_.clear();
  substitutes_.fill({});
  slot_of_.assign(grid_->size(), kNone);
  blank_.assign(grid_->size(), kImpassable);
  region_.assign(grid_->size(), 0);
  std::vector<Cell>& open = buckets_[0];
  int32_t regions = 0;
  for (const Cell start : grid_->cells()) {
    if (!terrain_->passable(start)) continue;
    blank_[start] = kUnreached;
    if (region_[start] != 0) continue;
    region_[start] = ++regions;
    for (open.push_back(start); !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (const int32_t step : grid_->steps()) {
        if (region_[cell + step] != 0 || !terrain_->passable(cell + step)) continue;
        region_[cell + step] = regions;
        open.push_back(cell + step);
      }
    }
  }
}

Cell Paths::substitute_goal(Cell from, Cell goal, int frame) {
  const int32_t region = region_[from];
  Substitute& memo = substitutes_[(goal * 2 + (frame > 0) + region * 31) % substitutes_.size()];
  if (memo.goal != goal || memo.region != region || memo.frame != frame) {
    const auto in_region = [&](Cell cell) { return region_[cell] == region; };
    memo = {goal, grid_->nearest_where(goal, frame, in_region), region, frame};
  }
  return memo.found;
}

int Paths::take_slot(Cell goal) {
  if (slot_of_[goal] != kNone) return slot_of_[goal];
  int slot = count_of(entries_);
  if (slot < capacity_) {
    entries_.emplace_back();
  } else {
    // Second chance: evict a field that nobody has read since the hand last passed it.
    do {
      slot = clock_hand_ = (clock_hand_ + 1) % capacity_;
    } while (std::exchange(entries_[slot].used, false));
    slot_of_[entries_[slot].goal] = kNone;
  }
  slot_of_[goal] = static_cast<int16_t>(slot);
  return slot;
}

// Dijkstra with buckets. The cost lies on the hex, so the first distance found for one is final.
const PathDistance* Paths::compute(Cell goal, Cell from, int32_t depth) {
  const int slot = take_slot(goal);
  PathDistance* distances = storage(slot);
  std::copy(blank_.begin(), blank_.end(), distances);
  distances[goal] = 0;
  buckets_[0].push_back(goal);
  const std::array<int32_t, 6> steps = grid_->steps();
  size_t waiting = 1;
  int32_t level = 0;
  // The margin serves the rest of a group, and keeps the cost of starting again geometric.
  for (; waiting > 0 && level < std::max<int32_t>(distances[from], depth) * 5 / 4 + 16; ++level) {
    std::vector<Cell>& bucket = buckets_[level % buckets_.size()];
    for (const Cell cell : bucket) {
      for (const int32_t step : steps) {
        const Cell next = cell + step;
        if (distances[next] != kUnreached) continue;
        const int32_t total = level + terrain_->cost(next);
        if (total >= kFar) continue;
        distances[next] = static_cast<PathDistance>(total);
        buckets_[total % buckets_.size()].push_back(next);
        ++waiting;
      }
    }
    waiting -= bucket.size();
    bucket.clear();
  }
  entries_[slot] = {goal, waiting == 0 ? INT32_MAX : level, true};
  for (std::vector<Cell>& bucket : buckets_) bucket.clear();
  return distances;
}

}  // namespace ballorcs
