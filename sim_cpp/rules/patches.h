// What happens to the ground: floods, rubble, barricades, fire and vines.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Fire hurts this often, so that nobody runs through between two burns.
constexpr Tick kBurnTicks = 4;

struct Patch {
  Cell cell;
  PatchKind kind;
  Side side;
  Tick duration;
  // Damage a burn, or hp a second.
  int32_t amount = 0;
  // The speed left to foes.
  int32_t percent = 100;
};

// On passable ground only, and never over the map's last. One like it on the hex is renewed.
// Whoever stands where the ground has become impassable is left for evict_from_patches.
void lay_patch(World& world, const Patch& patch);
void evict_from_patches(World& world);

// Burning and regrowing, which land with the tick's hits.
void apply_patches(World& world);
void expire_patches(World& world);

// The percentage of its speed that the vines on a hex leave to a side.
int32_t vine_speed(const World& world, Side side, Cell cell);

}  // namespace ballorcs
