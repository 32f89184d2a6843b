// Finding the closest unit: by hexes, then in a straight line, then by key.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Keeps the unit nearest to a point among those offered, whatever their order.
class Nearest {
 public:
  Nearest(const World& world, Vec point) : world_(world), point_(point) {}

  void offer(Slot u) {
    const int64_t away = length_squared(world_.units.position(u) - point_);
    if (away == least_ && world_.key(u) < world_.key(best_)) best_ = u;
    best_ = away < least_ ? u : best_;
    least_ = std::min(least_, away);
  }

  Slot best() const { return best_; }

 private:
  const World& world_;
  Vec point_;
  Slot best_ = kNoSlot;
  int64_t least_ = INT64_MAX;
};

// The foe that a unit would pick by itself, or kNoSlot. It passes over one that is evading, and
// one that its own team is redeeming.
inline Slot closest_foe(const World& world, Slot u, int32_t reach) {
  const Units& units = world.units;
  const Cell cell = units.cell[u];
  const SideMask hostile = world.foes_of(units.side[u]);
  const FoeMap& foes = world.index.foes_of(units.side[u]);
  const bool any_spared = !world.census.channellers.empty();
  Nearest nearest(world, units.position(u));
  for (int32_t ring = foes.nearest(cell, reach); ring <= reach; ++ring) {
    foes.for_ring(cell, ring, [&](Hex offset) {
      world.index.for_units(cell + world.grid.offset(offset), [&](Slot other) {
        const bool spared =
            any_spared && (world.scratch.harm[other].spared_by & mask_of(units.side[u]));
        if ((hostile & mask_of(units.side[other])) && !units.has(other, Status::kEvade) && !spared)
          nearest.offer(other);
      });
    });
    if (nearest.best() != kNoSlot) break;
  }
  return nearest.best();
}

}  // namespace ballorcs
