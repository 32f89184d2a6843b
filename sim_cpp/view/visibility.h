// Which hexes a team can see, worked out for the whole map when somebody asks.
#pragma once

#include "world/world.h"

namespace ballorcs {

class Visibility {
 public:
  void compute(const World& world, SideMask watchers);

  bool has(Hex hex) const {
    const auto bit = static_cast<uint32_t>(hex.r + offset_);
    return (bits_[(hex.q + offset_) * column_bytes_ + bit / 8] >> bit % 8 & 1) != 0;
  }

 private:
  void stamp(Hex hex, int32_t sight);

  // A column of bits for each q, with a margin as wide as any sight.
  std::vector<uint8_t> bits_;
  int32_t column_bytes_ = 0, offset_ = 0;
  // The longest sight from each cell, so that a crowd stamps once. It is not a plain byte, because
  // the compiler must assume that a byte store changes everything.
  enum class Sight : uint8_t {};
  std::vector<Sight> longest_;
  // The cells that have one.
  std::vector<Cell> lookouts_;
};

}  // namespace ballorcs
