// The seven places to stand in a hex. A straight walk from any of them to any in a neighbouring
// hex stays inside the two, so nobody cuts the corner of a rock.
#pragma once

#include "world/world.h"

namespace ballorcs {

// The last, which is left at the centre, stands for kNoSpot.
constexpr std::array<Vec, kSpots + 1> kSpotOffsets{
    raw_vec(0, 0),     raw_vec(1344, 0),     raw_vec(672, 1163), raw_vec(-672, 1163),
    raw_vec(-1344, 0), raw_vec(-672, -1163), raw_vec(672, -1163)};

namespace spots {

// A direction, as how far it leans towards spots 1 and 2.
struct Lean {
  int32_t first, second;

  constexpr int32_t towards(int spot) const {
    const int32_t leans[] = {0, first, second, second - first, -first, -second, first - second};
    return leans[spot];
  }

  // Its side of each of six lines through the centre, which fixes the order of the outer spots'
  // distances. A point on a line falls the opposite way in the other frame.
  constexpr int sector(int frame) const {
    const int32_t third = second - first, edge = frame < 0 ? -1 : 0;
    return (first > edge) | (second > edge) << 1 | (third > edge) << 2 |
           (first + second > edge) << 3 | (second + third > edge) << 4 |
           (first - third > edge) << 5;
  }
};

// By sector and by which outer spots are taken.
using Table = std::array<std::array<uint8_t, 64>, 64>;

constexpr Table nearest_outer_spots() {
  Table table{};
  const auto fill = [&](int sector, Lean lean) {
    for (int taken = 0; taken < 64; ++taken) {
      uint8_t best = kNoSpot;
      for (uint8_t spot = 1; spot < kSpots; ++spot) {
        const bool free = (taken >> (spot - 1) & 1) == 0;
        if (free && (best == kNoSpot || lean.towards(spot) > lean.towards(best))) best = spot;
      }
      table[sector][taken] = best;
    }
  };
  for (Lean lean : {Lean{3, 1}, Lean{3, 2}}) {
    for (int turn = 0; turn < 6; ++turn, lean = {lean.second, lean.second - lean.first}) {
      fill(lean.sector(1), lean);
    }
  }
  return table;
}

inline constexpr Table kNearestOuter = nearest_outer_spots();

}  // namespace spots

// The free spot nearest to `wanted`, an offset of under 16 hexes from the centre; or kNoSpot.
inline uint8_t nearest_free_spot(int taken, Vec wanted, int frame) {
  const auto lean = [&](int spot) { return static_cast<int32_t>(dot(kSpotOffsets[spot], wanted)); };
  const uint8_t outer =
      spots::kNearestOuter[spots::Lean{lean(1), lean(2)}.sector(frame)][taken >> 1];
  const bool centre_is_nearer = 2 * lean(outer) <= length_squared(kSpotOffsets[1]);
  return (((taken & 1) == 0) & centre_is_nearer) ? 0 : outer;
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
