// The fog, for one hex at a time. View works it out for the whole map.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Whether a unit of the side or of an ally has the hex within its sight.
inline bool sees(const World& world, Side side, Cell cell) {
  bool seen = !world.setup.fog;
  const Hex middle = world.grid.hex(cell);
  for (int32_t ring = 0; ring <= world.rules.longest_sight && !seen; ++ring) {
    for_ring(middle, ring, 1, [&](Hex hex) {
      if (!world.grid.contains(hex)) return;
      world.index.for_units(world.grid.cell(hex), [&](Slot u) {
        seen |= !world.hostile(side, world.units.side[u]) && world.stats(u).sight >= ring;
      });
    });
  }
  return seen;
}

}  // namespace ballorcs
