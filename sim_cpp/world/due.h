// Units sleep until a deadline. This scan is the only work that a sleeping unit costs.
#pragma once

#include "core/flags.h"
#include "world/world.h"

namespace ballorcs {

// Calls visit(slot), in slot order, for each deadline that has come. The visitor may change its
// own unit's deadline, but may add no unit.
template <class Visit>
void for_due(const std::vector<Tick>& deadlines, Tick now, Visit&& visit) {
  for (int32_t first = 0, count = count_of(deadlines); first < count; first += kBlockRows) {
    for_bits(rows_below(deadlines, first, now + 1), [&](int bit) { visit(first + bit); });
  }
}

// For work in which units contend: by birth side in this tick's turn order, and then by serial.
// The visitor may add units, which wait for the next scan.
template <class Visit>
void for_due_in_turn(World& world, const std::vector<Tick>& deadlines, Visit&& visit) {
  PerSide<std::vector<Slot>>& due = world.scratch.due;
  for_due(deadlines, world.now(),
          [&](Slot u) { due[birth_side_of(world.units.id[u])].push_back(u); });
  for (const Side side : world.turn_order()) {
    for (const Slot u : due[side]) visit(u);
    due[side].clear();
  }
}

}  // namespace ballorcs
