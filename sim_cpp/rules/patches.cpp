#include "rules/patches.h"

#include "rules/harm.h"
#include "rules/relocate.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// Vines of different sides lie side by side; any other patch exists once on a hex.
int32_t row_for(World& world, const Patch& patch) {
  Patches& patches = world.patches;
  for (int32_t row = 0; row < patches.size() && world.terrain.patched(patch.cell); ++row) {
    if (patches.cell[row] == patch.cell && patches.kind[row] == patch.kind &&
        (patch.kind != PatchKind::kVines || patches.side[row] == patch.side)) {
      return row;
    }
  }
  return add_row(patches);
}

// Those who are walking into or across the hex decide again, in an order that a reflection keeps.
void stop_walkers(World& world, Cell cell) {
  const Units& units = world.units;
  std::vector<Slot>& walkers = world.scratch.squad;
  walkers.clear();
  for_units_within(world, cell, 1, [&](Slot u) {
    if (units.gait[u] == Gait::kWalking && units.claim[u] == cell) walkers.push_back(u);
  });
  sort_by_key(world, walkers);
  for (const Slot u : walkers) halt(world, u);
}

}  // namespace

void lay_patch(World& world, const Patch& patch) {
  if (!world.terrain.passable(patch.cell)) return;
  if (blocks(patch.kind) && world.terrain.passable_count() == 1) return;
  Patches& patches = world.patches;
  const int32_t row = row_for(world, patch);
  patches.cell[row] = patch.cell;
  patches.kind[row] = patch.kind;
  patches.side[row] = patch.side;
  patches.until[row] = world.now() + patch.duration;
  patches.amount[row] = patch.amount;
  patches.percent[row] = patch.percent;
  world.census.first_patch_end = std::min(world.census.first_patch_end, patches.until[row]);
  world.terrain.cover(patch.cell, patch.kind);
  if (blocks(patch.kind)) world.paths.forget();
  stop_walkers(world, patch.cell);
}

void evict_from_patches(World& world) {
  Units& units = world.units;
  std::vector<Slot>& stranded = world.scratch.squad;
  stranded.clear();
  for (int32_t row = 0; row < world.patches.size(); ++row) {
    if (!blocks(world.patches.kind[row])) continue;
    world.index.for_units(world.patches.cell[row], [&](Slot u) { stranded.push_back(u); });
  }
  sort_by_key(world, stranded);
  for (const Slot u : stranded) {
    // A gatherer remembers its node, and goes back when it pays again.
    const Cell goal = units.goal[u];
    relocate(world, u, units.cell[u]);
    units.goal[u] = goal;
  }
}

void apply_patches(World& world) {
  if (world.now() % kBurnTicks != 0) return;
  const Patches& patches = world.patches;
  for (int32_t row = 0; row < patches.size(); ++row) {
    const Side side = patches.side[row];
    const int32_t amount = patches.amount[row];
    if (patches.kind[row] == PatchKind::kFire) {
      world.index.for_units(patches.cell[row], [&](Slot u) { wound(world, u, amount, side); });
    } else if (patches.kind[row] == PatchKind::kVines && world.now() % kTicksPerSecond == 0) {
      world.index.for_units(patches.cell[row], [&](Slot u) {
        if (!world.hostile(side, world.units.side[u])) regenerate(world, u, amount);
      });
    }
  }
}

void expire_patches(World& world) {
  const Tick next_tick = world.now() + 1;
  if (next_tick < world.census.first_patch_end) return;
  Patches& patches = world.patches;
  std::vector<int32_t>& kept = world.scratch.rows;
  kept.clear();
  for (int32_t row = 0; row < patches.size(); ++row) {
    world.terrain.uncover(patches.cell[row]);
    if (patches.until[row] > next_tick) {
      kept.push_back(row);
    } else if (blocks(patches.kind[row])) {
      world.paths.forget();
    }
  }
  keep_rows(patches, kept);
  world.cover_terrain();
}

int32_t vine_speed(const World& world, Side side, Cell cell) {
  const Patches& patches = world.patches;
  int32_t percent = 100;
  for (int32_t row = 0; row < patches.size() && world.terrain.has(cell, PatchKind::kVines); ++row) {
    if (patches.cell[row] == cell && world.hostile(side, patches.side[row])) {
      percent = std::min(percent, patches.percent[row]);
    }
  }
  return percent;
}

}  // namespace ballorcs
