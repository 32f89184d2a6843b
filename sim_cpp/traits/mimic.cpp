#include "rules/lifecycle.h"
#include "rules/targeting.h"
#include "traits/traits.h"

namespace ballorcs {

// It keeps its own hp, cost and abilities. Alone, it is itself again.
Tick run_mimic(World& world, Slot u) {
  constexpr Tick kGlance = kTicksPerSecond / 2;
  const int32_t reach = world.role(u).traits.mimic_reach;
  if (reach == 0) return kNever;
  const Units& units = world.units;
  if (world.now() % kGlance == 0) {
    Nearest nearest(world, units.position(u));
    for_units_within(world, units.cell[u], reach, [&](Slot other) {
      const Traits& traits = world.role(other).traits;
      const bool has_own_shape = traits.mimic_reach == 0 && traits.blast_radius == 0;
      if (has_own_shape && units.side[other] != kHollow) nearest.offer(other);
    });
    set_form(world, u, units.role[nearest.best() == kNoSlot ? u : nearest.best()]);
  }
  return next_beat(world.now(), kGlance);
}

}  // namespace ballorcs
