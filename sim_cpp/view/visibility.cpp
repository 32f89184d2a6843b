#include "view/visibility.h"

namespace ballorcs {

void Visibility::compute(const World& world, SideMask watchers) {
  offset_ = world.grid.radius() + limits::kSight;
  const int32_t span = 2 * offset_ + 1;
  words_ = span / 64 + 2;
  bits_.assign(static_cast<size_t>(span) * words_, 0);
  stamped_.assign(world.grid.size(), 0);
  const Units& units = world.units;
  for (Slot u = 0; u < units.size(); ++u) {
    if (!(watchers & mask_of(units.side[u])) || !units.alive(u)) continue;
    const int32_t sight = world.stats(u).sight;
    if (sight <= stamped_[units.cell[u]]) continue;
    stamped_[units.cell[u]] = static_cast<uint8_t>(sight);
    stamp(world.grid.hex(units.cell[u]), sight);
  }
}

void Visibility::stamp(Hex hex, int32_t sight) {
  const int32_t first = hex.r + offset_ - sight, shift = first % 64;
  const int32_t words = words_;
  uint64_t* column = &bits_[(hex.q + offset_ - sight) * words + first / 64];
  const uint64_t whole = (uint64_t{1} << (2 * sight + 1)) - 1;
  for (int32_t dq = -sight; dq <= sight; ++dq, column += words) {
    const uint64_t run = dq < 0 ? whole & whole << -dq : whole >> dq;
    column[0] |= run << shift;
    column[1] |= run >> 1 >> (63 - shift);
  }
}

}  // namespace ballorcs
