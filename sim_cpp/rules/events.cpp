#include "rules/events.h"

#include "rules/sight.h"

namespace ballorcs {
namespace {

SideMask witnesses(const World& world, const Party& party) {
  if (party.cell == kNone) return 0;
  // Only the spectator trusts the Hollow, so its bit means that the spectator saw it.
  SideMask seen_by = mask_of(kHollow);
  for (Side side = 0; world.finds_witnesses && side < world.map.players(); ++side) {
    const bool own = party.unit != kNoUnit && !world.hostile(side, party.side);
    if (own || sees(world, side, party.cell)) seen_by |= mask_of(side);
  }
  return seen_by;
}

}  // namespace

Party party_of(const World& world, Slot u) {
  if (u == kNoSlot) return {};
  const Units& units = world.units;
  return {units.cell[u], units.position(u), units.id[u], units.side[u], units.role[u]};
}

Party place_of(const World& world, Cell cell) { return {cell, world.grid.centre(cell)}; }

void report_to_all(World& world, EventKind kind, Cell cell, int32_t detail) {
  if (world.keep_events)
    world.events.push_back({world.now(), kind, place_of(world, cell), {}, detail, UINT8_MAX, 0});
}

void keep_event(World& world, EventKind kind, const Party& subject, const Party& other,
                int32_t detail) {
  world.events.push_back({world.now(), kind, subject, other, detail, witnesses(world, subject),
                          witnesses(world, other)});
}

}  // namespace ballorcs
