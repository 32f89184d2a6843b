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

  Grid() = default;
  explicit Grid(int32_t radius);

  int32_t radius() const { return radius_; }
  int32_t size() const { return static_cast<int32_t>(hexes_.size()); }
  // From a cell to the one at q + 1. The one at r + 1 is the next cell.
  int32_t stride() const { return stride_; }
  // Every cell on the map, ascending. Read backwards it is its own reflection.
  const std::vector<Cell>& cells() const { return cells_; }

  bool contains(Hex hex) const { return length(hex) <= radius_; }
  bool contains(Cell cell) const { return cell >= 0 && cell < size() && contains(hex(cell)); }
  int32_t offset(Hex delta) const { return delta.q * stride_ + delta.r; }
  Cell cell(Hex hex) const { return centre_ + offset(hex); }
  Hex hex(Cell cell) const { return {hexes_[cell].q, hexes_[cell].r}; }
  Vec centre(Cell cell) const { return centre_of(hex(cell)); }
  Cell reflect(Cell cell) const { return 2 * centre_ - cell; }
  int32_t distance(Cell a, Cell b) const { return ballorcs::distance(hex(a), hex(b)); }
  // Offsets to the six neighbours, in the order of kDirections.
  const std::array<int32_t, 6>& steps() const { return steps_; }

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
  struct PackedHex {
    int16_t q, r;
  };

  int32_t radius_ = 0;
  int32_t stride_ = 0;
  Cell centre_ = 0;
  std::array<int32_t, 6> steps_{};
  std::vector<PackedHex> hexes_;
  std::vector<Cell> cells_;
};

}  // namespace ballorcs
