// The engine's ground plane, in which one unit is the width of a hex. Floats begin here.
#pragma once

#include <cmath>

#include "core/hex.h"
#include "engine/values.h"

namespace ballorcs {

inline engine::Vector2 to_plane(Vec point) {
  constexpr float kScale = 1.0f / Fixed::kOne;
  return {static_cast<float>(point.x.raw) * kScale, static_cast<float>(point.y.raw) * kScale};
}

inline Vec from_plane(engine::Vector2 point) {
  const auto raw = [](float value) {
    // fmin and fmax also turn a NaN into a number.
    return static_cast<int32_t>(std::fmax(std::fmin(value, 1e4f), -1e4f) * Fixed::kOne);
  };
  return raw_vec(raw(point.x), raw(point.y));
}

}  // namespace ballorcs
