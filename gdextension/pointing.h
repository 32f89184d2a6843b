// What the player is pointing at.
#pragma once

#include "ground_plane.h"
#include "selection.h"

namespace ballorcs {

struct Pointer {
  Vec ground;
  // How near a unit must be to be pointed at. It is more for a finger, and 0 on the minimap.
  Fixed reach = Fixed{Fixed::kOne * 2 / 5};

  // A body is drawn above its feet, so a click on it falls on the ground behind them.
  static constexpr Vec kBodyShift = raw_vec(0, Fixed::kOne * 26 / 100);
  Vec feet() const { return ground + kBodyShift; }

  UnitId foe(const View& view) const {
    return unit_at(view, feet(), reach, [](const SeenUnit& unit) { return !unit.confides(); });
  }

  UnitId own(const View& view) const {
    return unit_at(view, feet(), reach,
                   [&](const SeenUnit& unit) { return unit.side() == view.viewer(); });
  }

  // The node whose hex or whose plant is pointed at, or kNone. A plant covers the hexes behind it.
  Cell node(const View& view) const {
    for (const Node& node : view.map().nodes) {
      const Vec off = ground - view.grid().centre(node.cell);
      const bool on_plant = reach.raw > 0 && std::abs(off.x.raw) < Fixed::kOne * 2 / 5 &&
                            off.y.raw < 0 && off.y.raw > -Fixed::kOne * 6 / 5;
      if (on_plant || view.grid().hex(node.cell) == hex_at(ground, 1)) return node.cell;
    }
    return kNone;
  }
};

}  // namespace ballorcs
