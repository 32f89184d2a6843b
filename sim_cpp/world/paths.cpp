#include "world/paths.h"

namespace ballorcs {
namespace {

constexpr size_t kPoolBytes = 128 << 20;

}  // namespace

void Paths::reset(const Grid& grid, const Terrain& terrain) {
  grid_ = &grid;
  terrain_ = &terrain;
  forget();
  if (pool_) return;
  const auto cells = static_cast<size_t>(grid.size());
  capacity_ = static_cast<int>(
      std::min({kPoolBytes / sizeof(PathDistance) / cells, cells / 16, size_t{1024}}));
  // Left uninitialised, so only the fields in use take up real memory.
  pool_.reset(new PathDistance[capacity_ * cells]);
  entries_.reserve(capacity_);
  slot_of_.assign(cells, kNone);
  region_.reserve(cells);
}

void Paths::forget() {
  for (const Entry& entry : entries_) slot_of_[entry.goal] = kNone;
  entries_.clear();
  regions_stale_ = true;
}

void Paths::find_regions() {
  regions_stale_ = false;
  substitutes_.fill({});
  region_.assign(grid_->size(), 0);
  std::vector<Cell>& open = buckets_[0];
  int32_t regions = 0;
  for (const Cell start : grid_->cells()) {
    if (region_[start] != 0 || !terrain_->passable(start)) continue;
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
  if (regions_stale_) find_regions();
  const int32_t region = region_[from];
  Substitute& memo = substitutes_[(goal * 2 + (frame > 0) + region * 31) % substitutes_.size()];
  if (memo.goal != goal || memo.region != region || memo.frame != frame) {
    const auto in_region = [&](Cell cell) { return region_[cell] == region; };
    memo = {goal, grid_->nearest_where(goal, frame, in_region), region, frame};
  }
  return memo.found;
}

Paths::Entry& Paths::take_entry(Cell goal) {
  int slot = count_of(entries_);
  if (slot < capacity_) {
    entries_.push_back({&pool_[static_cast<size_t>(slot) * grid_->size()]});
  } else {
    // Second chance: evict a field that nobody has read since the hand last passed it.
    do {
      slot = clock_hand_ = (clock_hand_ + 1) % capacity_;
    } while (std::exchange(entries_[slot].used, false));
    slot_of_[entries_[slot].goal] = kNone;
  }
  slot_of_[goal] = static_cast<int16_t>(slot);
  return entries_[slot];
}

// Those that were found but not yet expanded are the ones whose distance is the depth or more.
size_t Paths::gather_frontier(const Entry& entry) {
  size_t count = 0;
  const auto depth = static_cast<PathDistance>(entry.depth);
  const auto waits = [&](Cell cell) {
    return static_cast<PathDistance>(entry.distances[cell] - depth) <= Terrain::kMostCost;
  };
  constexpr int32_t kRun = 16;
  // The margin is wider than what is left over at the end.
  for (Cell first = 0; first + kRun <= grid_->size(); first += kRun) {
    uint16_t any = 0;
    for (int32_t i = 0; i < kRun; ++i) any |= waits(first + i);
    for (Cell cell = first; any != 0 && cell < first + kRun; ++cell) {
      if (!waits(cell)) continue;
      buckets_[entry.distances[cell] % buckets_.size()].push_back(cell);
      ++count;
    }
  }
  return count;
}

// Dijkstra with buckets. The cost lies on the hex, so the first distance found for one is final.
const PathDistance* Paths::compute(Cell goal, Cell from, int32_t depth) {
  const bool resumed = slot_of_[goal] != kNone;
  Entry& entry = resumed ? entries_[slot_of_[goal]] : take_entry(goal);
  PathDistance* const distances = entry.distances;
  size_t waiting = 1;
  int32_t level = 0;
  if (resumed) {
    waiting = gather_frontier(entry);
    level = entry.depth;
  } else {
    std::copy(terrain_->blank_field().begin(), terrain_->blank_field().end(), distances);
    distances[goal] = 0;
    buckets_[0].push_back(goal);
  }
  const std::array<int32_t, 6> steps = grid_->steps();
  // The margin serves the rest of a group, and keeps the cost of resuming geometric.
  const auto far_enough = [&] {
    return level >= std::max<int32_t>(distances[from], depth) * 5 / 4 + 8;
  };
  for (; waiting > 0 && level < kFar - 2 * Terrain::kMostCost && !far_enough(); ++level) {
    std::vector<Cell>& bucket = buckets_[level % buckets_.size()];
    for (const Cell cell : bucket) {
      for (const int32_t step : steps) {
        if (distances[cell + step] <= kFar) continue;
        const int32_t distance = distances[cell + step] - kFar + level;
        distances[cell + step] = static_cast<PathDistance>(distance);
        buckets_[distance % buckets_.size()].push_back(cell + step);
        ++waiting;
      }
    }
    waiting -= bucket.size();
    bucket.clear();
  }
  entry = {distances, goal, waiting > 0 && far_enough() ? level : INT32_MAX, true};
  for (std::vector<Cell>& bucket : buckets_) bucket.clear();
  return distances;
}

}  // namespace ballorcs
