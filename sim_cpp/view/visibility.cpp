#include "view/visibility.h"

#include <algorithm>

namespace ballorcs {

void Visibility::compute(const World& world, SideMask watchers) {
  offset_ = world.grid.radius() + limits::kSight;
  const int32_t span = 2 * offset_ + 1;
  column_bytes_ = span / 8 + 8;
  bits_.assign(static_cast<size_t>(span) * column_bytes_, 0);
  longest_.assign(world.grid.size(), Sight{});
  const Units& units = world.units;
  lookouts_.resize(world.grid.size() + 1);
  Sight* longest = longest_.data();
  Cell* lookouts = lookouts_.data();
  size_t count = 0;
  // No branch here depends on a unit, since none could be predicted.
  for (Slot u = 0, slots = units.size(); u < slots; ++u) {
    const Cell cell = units.cell[u];
    const int32_t sight = world.stats(u).sight * (watchers >> units.side[u] & (units.hp[u] > 0));
    const auto known = static_cast<int32_t>(longest[cell]);
    lookouts[count] = cell;
    count += (known == 0) & (sight > 0);
    longest[cell] = static_cast<Sight>(std::max(known, sight));
  }
  for (size_t i = 0; i < count; ++i) {
    stamp(world.grid.hex(lookouts[i]), static_cast<int32_t>(longest_[lookouts[i]]));
  }
}

void Visibility::stamp(Hex hex, int32_t sight) {
  const auto first = static_cast<uint32_t>(hex.r + offset_ - sight);
  const int32_t stride = column_bytes_;
  uint8_t* column = &bits_[(hex.q + offset_ - sight) * stride + first / 8];
  const uint64_t whole = ((uint64_t{1} << (2 * sight + 1)) - 1) << first % 8;
  const auto add = [](uint8_t* at, uint64_t run) { store_word(at, load_word(at) | run); };
  // From both ends of the disc towards its middle column, which is whole.
  uint8_t* opposite = column + 2 * sight * stride;
  uint64_t left = whole & whole << sight, right = whole & whole >> sight;
  for (; column < opposite; column += stride, opposite -= stride) {
    add(column, left);
    add(opposite, right);
    left |= left >> 1;
    right |= right << 1;
  }
  add(column, whole);
}

}  // namespace ballorcs
