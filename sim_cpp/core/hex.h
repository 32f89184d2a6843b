// Axial coordinates of pointy-top hexes. x grows with q, and y grows with r.
#pragma once

#include <array>

#include "core/fixed.h"

namespace ballorcs {

struct Hex {
  int32_t q = 0, r = 0;

  constexpr Hex operator+(Hex other) const { return {q + other.q, r + other.r}; }
  constexpr Hex operator-(Hex other) const { return {q - other.q, r - other.r}; }
  constexpr Hex operator*(int32_t factor) const { return {q * factor, r * factor}; }
  constexpr bool operator==(Hex other) const { return q == other.q && r == other.r; }
};

// In turning order, so direction d + 3 is the opposite of d.
constexpr std::array<Hex, 6> kDirections{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

// kOne * sqrt(3) / 2.
constexpr int32_t kRowHeight = 3547;

constexpr int32_t length(Hex hex) {
  return std::max(std::max(hex.q, -hex.r), 0) - std::min(std::min(hex.q, -hex.r), 0);
}

constexpr int32_t distance(Hex a, Hex b) { return length(a - b); }

constexpr Vec centre_of(Hex hex) {
  return raw_vec(hex.q * Fixed::kOne + hex.r * (Fixed::kOne / 2), hex.r * kRowHeight);
}

// The hex under a point. A point on a border falls the opposite way in the other `frame` (+1, -1).
inline Hex hex_at(Vec point, int frame) {
  const auto r = static_cast<int32_t>(divide_rounded(point.y.raw, kRowHeight));
  const auto q =
      static_cast<int32_t>(divide_rounded(point.x.raw - r * (Fixed::kOne / 2), Fixed::kOne));
  Hex best{q, r};
  for (const Hex direction : kDirections) {
    const Hex other = Hex{q, r} + direction * frame;
    if (length_squared(centre_of(other) - point) < length_squared(centre_of(best) - point)) {
      best = other;
    }
  }
  return best;
}

// Hex number `step` on the straight line from `from` to a different hex `to`.
inline Hex along_line(Hex from, Hex to, int32_t step, int frame) {
  const Vec span = centre_of(to - from);
  const int32_t steps = distance(from, to);
  const auto part = [&](Fixed whole) {
    return Fixed(static_cast<int32_t>(int64_t{whole.raw} * step / steps));
  };
  return from + hex_at({part(span.x), part(span.y)}, frame);
}

// Calls visit(hex) for each hex exactly `ring` from `centre`, in the order of `frame`.
template <class Visit>
void for_ring(Hex centre, int32_t ring, int frame, Visit&& visit) {
  if (ring == 0) visit(centre);
  Hex offset = kDirections[4] * ring;
  for (const Hex direction : kDirections) {
    for (int32_t i = 0; i < ring; ++i) {
      visit(centre + offset * frame);
      offset = offset + direction;
    }
  }
}

}  // namespace ballorcs
