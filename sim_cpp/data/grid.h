// Numbers the hexes of a hexagonal map, so that a neighbour is a constant offset away.
#pragma once

#include <vector>

#include "core/hex.h"
#include "core/ids.h"

namespace ballorcs {

class Grid {
 public:
  // Off-map cells surround the map this deep, so nearby lookups need no bounds check.
  static constexpr int32_t kMargin = 8;

  // Arithmetic instead of a table, so that it vectorises and misses no cache.
  struct Decoder {
    int32_t stride = 0;
    // 2^32 / stride, rounded up, which divides every cell exactly.
    uint32_t reciprocal = 0;
    Hex first;

    Hex operator()(Cell cell) const {
      const auto column =
          static_cast<int32_t>(uint64_t{static_cast<uint32_t>(cell)} * reciprocal >> 32);
      return first + Hex{column, cell - column * stride};
    }
  };

  Grid() = default;
  explicit Grid(int32_t radius);

  int32_t radius() const { return radius_; }
  int32_t size() const { return size_; }
  // From a cell to the one at q + 1. The one at r + 1 is the next cell.
  int32_t stride() const { return decoder_.stride; }
  // Every cell on the map, ascending. Read backwards it is its own reflection.
  const std::vector<Cell>& cells() const { return cells_; }

  bool contains(Hex hex) const { return length(hex) <= radius_; }
  bool contains(Cell cell) const { return cell >= 0 && cell < size() && contains(hex(cell)); }
  int32_t offset(Hex delta) const { return delta.q * stride() + delta.r; }
  Cell cell(Hex hex) const { return centre_ + offset(hex); }
  Hex hex(Cell cell) const { return decoder_(cell); }
  const Decoder& decoder() const { return decoder_; }
  Vec centre(Cell cell) const { return centre_of(hex(cell)); }
  Cell reflect(Cell cell) const { return 2 * centre_ - cell; }
  int32_t distance(Cell a, Cell b) const { return ballorcs::distance(hex(a), hex(b)); }
  // Offsets to the six neighbours, in the order of kDirections as a frame sees them.
  const std::array<int32_t, 6>& steps(int frame = 1) const { return steps_[frame < 0]; }

  // The hex itself, or the closest one on the map's edge.
  Cell nearest_cell(Hex hex, int frame) const;

  // Calls visit(cell) for the map's cells within `reach`, nearest ring first.
  template <class Visit>
  void for_disc(Cell middle, int32_t reach, int frame, Visit&& visit) const {
    for (int32_t ring = 0; ring <= reach; ++ring) {
      for_ring(hex(middle), ring, frame, [&](Hex at) {
        if (contains(at)) visit(cell(at));
      });
    }
  }

  // The same, faster, for when the order does not matter. It includes cells that are off the map,
  // and must not reach more than kMargin beyond its edge.
  template <class Visit>
  void for_cells_near(Cell middle, int32_t reach, Visit&& visit) const {
    for (int32_t q = -reach; q <= reach; ++q) {
      const Cell column = middle + q * stride();
      const Cell last = column + reach - std::max(q, 0);
      for (Cell cell = column - reach - std::min(q, 0); cell <= last; ++cell) visit(cell);
    }
  }

  // The accepted cell fewest hexes from `middle`, then nearest in a straight line; or kNone.
  template <class Accept>
  Cell nearest_where(Cell middle, int frame, Accept&& accept) const {
    Cell best = kNone;
    int64_t least = INT64_MAX;
    for (int32_t ring = 0; ring <= 2 * radius_ && best == kNone; ++ring) {
      for_ring(hex(middle), ring, frame, [&](Hex at) {
        if (!contains(at) || !accept(cell(at))) return;
        const int64_t away = length_squared(centre_of(at - hex(middle)));
        if (away < least) least = away, best = cell(at);
      });
    }
    return best;
  }

 private:
  int32_t radius_ = 0, size_ = 0;
  Decoder decoder_;
  Cell centre_ = 0;
  std::array<std::array<int32_t, 6>, 2> steps_{};
  std::vector<Cell> cells_;
};

}  // namespace ballorcs
