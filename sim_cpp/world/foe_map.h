// For each side, which hexes hold a foe that it may pick as a target. Derived, never saved.
//
// The byte for a cell has a bit for each of the eight cells from q - 3 to q + 4, and cells that
// differ in r are adjacent in memory. So one eight-byte load gives a window of 8 by 8 hexes, and
// one AND says whether any foe is within three. Four windows reach seven hexes.
#pragma once

#include "core/bits.h"
#include "data/grid.h"
#include "data/limits.h"

namespace ballorcs {

namespace window {

constexpr int kReach = 3;
// The middles of the four windows that cover a longer reach.
constexpr std::array<Hex, 4> kQuarters{{{-4, -4}, {4, -4}, {-4, 4}, {4, 4}}};

constexpr Hex hex_of_bit(int bit) { return {bit % 8 - kReach, bit / 8 - kReach}; }

struct Masks {
  std::array<uint64_t, kReach + 1> ring{}, disc{};
  std::array<std::array<uint64_t, 4>, limits::kReach + 1> far_ring{}, far_disc{};
};

constexpr Masks make_masks() {
  Masks masks;
  for (int reach = 0; reach <= limits::kReach; ++reach) {
    for (int bit = 0; bit < 64; ++bit) {
      if (reach <= kReach) {
        masks.ring[reach] |= uint64_t{length(hex_of_bit(bit)) == reach} << bit;
        masks.disc[reach] |= uint64_t{length(hex_of_bit(bit)) <= reach} << bit;
      }
      for (int i = 0; i < 4; ++i) {
        const int32_t away = length(kQuarters[i] + hex_of_bit(bit));
        masks.far_ring[reach][i] |= uint64_t{away == reach} << bit;
        masks.far_disc[reach][i] |= uint64_t{away <= reach} << bit;
      }
    }
  }
  return masks;
}

inline constexpr Masks kMasks = make_masks();

}  // namespace window

class FoeMap {
 public:
  void reset(const Grid& grid) {
    stride_ = grid.stride();
    strips_.assign(grid.size(), Strip{});
  }

  // For a hex that has gained its first foe or lost its last.
  void toggle(Cell cell) {
    const int32_t stride = stride_;
    Strip* strip = &strips_[cell + window::kReach * stride];
    for (int bit = 0; bit < 8; ++bit, strip -= stride) {
      *strip = static_cast<Strip>(static_cast<uint8_t>(*strip) ^ (1 << bit));
    }
  }

  bool any_within(Cell cell, int32_t reach) const {
    if (reach <= window::kReach) return (load(cell) & window::kMasks.disc[reach]) != 0;
    uint64_t found = 0;
    for (int i = 0; i < 4; ++i) found |= load_quarter(cell, i) & window::kMasks.far_disc[reach][i];
    return found != 0;
  }

  // Calls visit(offset as a Hex) for each hex with a foe exactly `ring` away, in no useful order.
  template <class Visit>
  void for_ring(Cell cell, int32_t ring, Visit&& visit) const {
    if (ring <= window::kReach) {
      return for_bits(load(cell) & window::kMasks.ring[ring],
                      [&](int bit) { visit(window::hex_of_bit(bit)); });
    }
    for (int i = 0; i < 4; ++i) {
      for_bits(load_quarter(cell, i) & window::kMasks.far_ring[ring][i],
               [&](int bit) { visit(window::kQuarters[i] + window::hex_of_bit(bit)); });
    }
  }

  // In hexes; more than `reach` if there is none that near.
  int32_t nearest(Cell cell, int32_t reach) const {
    const uint64_t near = load(cell);
    int32_t empty_discs = 0;
    for (const uint64_t disc : window::kMasks.disc) empty_discs += (near & disc) == 0;
    if (empty_discs <= window::kReach) return empty_discs;
    if (!any_within(cell, reach)) return limits::kReach + 1;
    while (!any_within(cell, empty_discs)) ++empty_discs;
    return empty_discs;
  }

 private:
  // Not a plain byte, because the compiler must assume that a byte store changes everything.
  enum class Strip : uint8_t {};

  uint64_t load(Cell cell) const { return load_word(&strips_[cell - window::kReach]); }
  uint64_t load_quarter(Cell cell, int i) const {
    return load(cell + window::kQuarters[i].q * stride_ + window::kQuarters[i].r);
  }

  int32_t stride_ = 0;
  std::vector<Strip> strips_;
};

}  // namespace ballorcs
