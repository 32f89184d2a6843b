#include "rules/harm.h"
#include "traits/traits.h"

namespace ballorcs {

// Every aura beats on the same ticks, which is what lets the strongest replace the rest.
Tick run_aura(World& world, Slot u) {
  const Traits& traits = world.role(u).traits;
  if (traits.aura_heal == 0) return kNever;
  if (world.now() % kTicksPerSecond == 0) {
    const Units& units = world.units;
    for_units_within(world, units.cell[u], traits.aura_radius, [&](Slot other) {
      if (other != u && !world.hostile(units.side[u], units.side[other])) {
        regenerate(world, other, traits.aura_heal);
      }
    });
  }
  return next_beat(world.now(), kTicksPerSecond);
}

}  // namespace ballorcs
