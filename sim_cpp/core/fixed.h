// Fixed-point lengths. Every operation is odd-symmetric: negating the input negates the result.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <type_traits>

namespace ballorcs {

// A length, where kOne is the distance between the centres of two neighbouring hexes.
struct Fixed {
  static constexpr int32_t kOne = 4096;

  int32_t raw = 0;

  constexpr Fixed() = default;
  constexpr explicit Fixed(int32_t value) : raw(value) {}
  template <class Float, std::enable_if_t<std::is_floating_point_v<Float>, int> = 0>
  Fixed(Float) = delete;

  constexpr Fixed operator+(Fixed other) const { return Fixed(raw + other.raw); }
  constexpr Fixed operator-(Fixed other) const { return Fixed(raw - other.raw); }
  constexpr Fixed operator*(int32_t factor) const { return Fixed(raw * factor); }
  constexpr Fixed operator/(int32_t divisor) const { return Fixed(raw / divisor); }
  constexpr bool operator==(Fixed other) const { return raw == other.raw; }

  template <class Float, std::enable_if_t<std::is_floating_point_v<Float>, int> = 0>
  Fixed operator*(Float) const = delete;
  template <class Float, std::enable_if_t<std::is_floating_point_v<Float>, int> = 0>
  Fixed operator/(Float) const = delete;
};

struct Vec {
  Fixed x, y;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(int32_t factor) const { return {x * factor, y * factor}; }
  constexpr Vec operator/(int32_t divisor) const { return {x / divisor, y / divisor}; }
  constexpr bool operator==(Vec other) const { return x == other.x && y == other.y; }
};

constexpr Vec raw_vec(int32_t x, int32_t y) { return {Fixed(x), Fixed(y)}; }

// In raw units squared.
constexpr int64_t dot(Vec a, Vec b) {
  return int64_t{a.x.raw} * b.x.raw + int64_t{a.y.raw} * b.y.raw;
}

constexpr int64_t length_squared(Vec v) { return dot(v, v); }

// For vectors shorter than 11 hexes. One Newton step from an octagon is within 0.3 %.
inline Fixed short_length(Vec v) {
  const auto x = static_cast<uint32_t>(std::abs(v.x.raw));
  const auto y = static_cast<uint32_t>(std::abs(v.y.raw));
  const uint32_t guess = std::max(x, y) + std::min(x, y) * 3 / 8 + 1;
  return Fixed(static_cast<int32_t>((guess + (x * x + y * y) / guess) / 2));
}

// Rounds half away from zero.
constexpr int64_t divide_rounded(int64_t value, int64_t divisor) {
  return (value + (value < 0 ? -divisor : divisor) / 2) / divisor;
}

// The one way a percentage is applied to a stat: half away from zero, and never below 1.
constexpr int32_t percent_of(int32_t value, int32_t percent) {
  return static_cast<int32_t>(std::max<int64_t>(1, divide_rounded(int64_t{value} * percent, 100)));
}

}  // namespace ballorcs
