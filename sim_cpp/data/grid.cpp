#include "data/grid.h"

namespace ballorcs {

Grid::Grid(int32_t radius) : radius_(radius) {
  // One margin lies between two columns and serves both.
  const Hex half{radius + kMargin, radius + kMargin / 2};
  const int32_t height = 2 * half.r + 1;
  decoder_ = {height, UINT32_MAX / height + 1, half * -1};
  size_ = (2 * half.q + 1) * height;
  centre_ = size_ / 2;
  cells_.reserve(3 * radius * (radius + 1) + 1);
  for_cells_near(centre_, radius, [&](Cell cell) { cells_.push_back(cell); });
  for (size_t i = 0; i < kDirections.size(); ++i) {
    steps_[0][i] = offset(kDirections[i]);
    steps_[1][i] = -steps_[0][i];
  }
}

Cell Grid::nearest_cell(Hex hex, int frame) const {
  if (contains(hex)) return cell(hex);
  Cell best = centre_;
  int64_t least = INT64_MAX;
  for_ring({}, radius_, frame, [&](Hex edge) {
    const int64_t away = length_squared(centre_of(edge - hex));
    if (away < least) least = away, best = cell(edge);
  });
  return best;
}

}  // namespace ballorcs
