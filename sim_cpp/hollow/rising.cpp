#include "hollow/hollow.h"
#include "rules/events.h"
#include "rules/lifecycle.h"

namespace ballorcs {

int32_t hollow_room(const World& world) {
  const int32_t cap = world.map.hollow ? world.map.hollow->cap : limits::kUnitsPerSide;
  return std::min(cap - world.census.orcs[kHollow] - world.census.summoned[kHollow],
                  room_under_limit(world, kHollow));
}

void raise_fallen(World& world, std::vector<Slot>& fallen) {
  sort_by_key(world, fallen);
  for (const Slot u : fallen) {
    if (hollow_room(world) <= 0) {
      remove_unit(world, u);
      continue;
    }
    ++world.sides.hollowed[world.units.side[u]];
    report(world, EventKind::kRise, u);
    change_side(world, u, kHollow);
    world.units.hp[u] = percent_of(world.body(u).hp, world.rules.hollow.rise_hp);
  }
}

}  // namespace ballorcs
