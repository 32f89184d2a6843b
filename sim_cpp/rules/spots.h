// The seven places to stand in a hex. A straight walk from any of them to any in a neighbouring
// hex stays inside the two, so nobody cuts the corner of a rock.
#pragma once

#include "world/world.h"

namespace ballorcs {

constexpr std::array<Vec, kSpots> kSpotOffsets{
    raw_vec(0, 0),     raw_vec(1344, 0),     raw_vec(672, 1163), raw_vec(-672, 1163),
    raw_vec(-1344, 0), raw_vec(-672, -1163), raw_vec(672, -1163)};

// The same spot seen from the other side of the map.
constexpr std::array<uint8_t, kSpots + 1> kOppositeSpot{0, 4, 5, 6, 1, 2, 3, kNoSpot};

// The free spot nearest to `wanted`, an offset of under 16 hexes from the centre; or kNoSpot.
inline uint8_t nearest_free_spot(int taken, Vec wanted, int frame) {
  if (frame < 0) taken = (taken & 1) | (taken >> 3 & 0b1110) | (taken << 3 & 0b1110000);
  const Vec own = wanted * frame;
  // Each score ends in its spot's number, which breaks ties and names the winner.
  uint32_t best = UINT32_MAX;
  for (uint32_t spot = 0; spot < kSpots; ++spot) {
    const Vec offset = kSpotOffsets[spot];
    const auto closeness = static_cast<int32_t>(2 * dot(offset, own) - length_squared(offset));
    const uint32_t score = static_cast<uint32_t>((1 << 28) - closeness) << 3 | spot;
    best = std::min(best, score | (0u - (taken >> spot & 1u)));
  }
  return frame < 0 ? kOppositeSpot[best & 7] : static_cast<uint8_t>(best & 7);
}

// Where a unit stands once it has reached its claim.
inline Vec claimed_position(const World& world, Slot u) {
  const Units& units = world.units;
  const Vec centre = world.grid.centre(units.claim[u]);
  if (units.spot[u] != kNoSpot) return centre + kSpotOffsets[units.spot[u]];
  const int gap = serial_of(units.id[u]) % 6;
  const Vec between = (kSpotOffsets[1 + gap] + kSpotOffsets[1 + (gap + 1) % 6]) / 3;
  return centre + between * world.frame(units.side[u]);
}

// Takes room in a hex, as near to the point `wanted` as it can. The unit must hold no claim.
inline void claim_room(World& world, Slot u, Cell cell, Vec wanted) {
  Units& units = world.units;
  const Side side = units.side[u];
  const uint8_t spot = nearest_free_spot(world.index.taken_spots(cell),
                                         wanted - world.grid.centre(cell), world.frame(side));
  world.index.claim(side, cell, spot);
  units.claim[u] = cell;
  units.spot[u] = spot;
}

inline void release_room(World& world, Slot u) {
  world.index.release(world.units.side[u], world.units.claim[u], world.units.spot[u]);
}

}  // namespace ballorcs
