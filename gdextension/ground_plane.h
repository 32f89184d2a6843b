// The engine's ground plane, in which one unit is the width of a hex. Floats begin here.
#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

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

inline nlohmann::ordered_json point_tree(Vec point) {
  const engine::Vector2 on_plane = to_plane(point);
  return {on_plane.x, on_plane.y};
}

// A rectangle of the ground.
struct Window {
  Vec least = from_plane({-1e4f, -1e4f}), most = from_plane({1e4f, 1e4f});

  // The camera is too far away for details to show.
  bool is_far = false;

  static Window of(engine::Rect2 box) {
    return {from_plane(box.position),
            from_plane({box.position.x + box.size.x, box.position.y + box.size.y})};
  }

  bool has(Vec at) const {
    return (at.x.raw >= least.x.raw) & (at.x.raw <= most.x.raw) & (at.y.raw >= least.y.raw) &
           (at.y.raw <= most.y.raw);
  }
};

}  // namespace ballorcs
