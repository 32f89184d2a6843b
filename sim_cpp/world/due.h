// Units sleep until a deadline. This scan is the only work that a sleeping unit costs.
#pragma once

#include <vector>

#include "core/bits.h"
#include "core/ids.h"
#include "core/span.h"

namespace ballorcs {

// Calls visit(slot), in slot order, for each deadline that has come. The visitor may change its
// own unit's deadline, but may add no unit.
template <class Visit>
void for_due(const std::vector<Tick>& deadlines, Tick now, Visit&& visit) {
  constexpr int32_t kBlock = 64;
  const int32_t count = count_of(deadlines);
  for (int32_t first = 0; first < count; first += kBlock) {
    const Tick* block = &deadlines[first];
    const int32_t size = std::min(kBlock, count - first);
    uint8_t flags[kBlock] = {};
    for (int32_t i = 0; i < size; ++i) flags[i] = block[i] <= now;
    uint64_t due = 0;
    for (int i = 0; i < kBlock; i += 8) {
      // Gathers the low bits of eight bytes into one.
      due |= (load_word(flags + i) * 0x0102040810204080ULL >> 56) << i;
    }
    for_bits(due, [&](int bit) { visit(first + bit); });
  }
}

}  // namespace ballorcs
