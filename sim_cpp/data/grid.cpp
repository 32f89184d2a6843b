#include "data/grid.h"

namespace ballorcs {

Grid::Grid(int32_t radius) : radius_(radius), stride_(2 * radius + 1 + kMargin) {
  // One margin lies between two columns and serves both.
  const int32_t half_width = radius + kMargin;
  const int32_t half_height = radius + kMargin / 2;
  centre_ = half_width * stride_ + half_height;
  for (int32_t q = -half_width; q <= half_width; ++q) {
    for (int32_t r = -half_height; r <= half_height; ++r) {
      if (contains(Hex{q, r})) cells_.push_back(size());
      hexes_.push_back({static_cast<int16_t>(q), static_cast<int16_t>(r)});
    }
  }
  for (size_t i = 0; i < steps_.size(); ++i) steps_[i] = offset(kDirections[i]);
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
