// Keeping events for a host that has asked for them. Without that they cost one test each.
#pragma once

#include "world/world.h"

namespace ballorcs {

Party party_of(const World& world, Slot u);
Party place_of(const World& world, Cell cell);
void keep_event(World& world, EventKind kind, const Party& subject, const Party& other,
                int32_t detail);

// For what the fog does not hide.
void report_to_all(World& world, EventKind kind, Cell cell, int32_t detail);

inline void report(World& world, EventKind kind, Slot u, Slot other = kNoSlot, int32_t detail = 0) {
  if (!world.keep_events) return;
  keep_event(world, kind, party_of(world, u), party_of(world, other), detail);
}

}  // namespace ballorcs
