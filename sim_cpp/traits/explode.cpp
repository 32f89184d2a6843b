#include "rules/combat.h"
#include "rules/events.h"
#include "rules/harm.h"
#include "traits/traits.h"

namespace ballorcs {

void explode(World& world, Slot u) {
  const Units& units = world.units;
  const int32_t radius = world.form(u).traits.blast_radius;
  report(world, EventKind::kExplosion, u, kNoSlot, radius);
  for_units_within(world, units.cell[u], radius, [&](Slot other) {
    if (world.hostile(units.side[u], units.side[other]))
      hit(world, u, other, attack_damage(world, u, other));
  });
  expend(world, u);
}

}  // namespace ballorcs
