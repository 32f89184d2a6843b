#include "view/visibility.h"

namespace ballorcs {

void Visibility::compute(const World& world, SideMask watchers) {
  offset_ = world.grid.radius() + limits::kSight;
  const int32_t span = 2 * offset_ + 1;
  column_bytes_ = span / 8 + 8;
  bits_.assign(static_cast<size_t>(span) * column_bytes_, 0);
  stamped_.assign(world.grid.size(), 0);
  const Units& units = world.units;
  uint8_t* stamped = stamped_.data();
  const Side* side = units.side.data();
  const int32_t* hp = units.hp.data();
  for (Slot u = 0, count = units.size(); u < count; ++u) {
    const Cell cell = units.cell[u];
    const int32_t sight = world.stats(u).sight * (watchers >> side[u] & (hp[u] > 0));
    if (sight <= stamped[cell]) continue;
    stamped[cell] = static_cast<uint8_t>(sight);
    stamp(world.grid.hex(cell), sight);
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
