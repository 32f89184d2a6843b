// The state, with the data that it is played by and everything that is derived from the two.
#pragma once

#include "abilities/mechanic.h"
#include "core/random.h"
#include "world/index.h"
#include "world/paths.h"
#include "world/reports.h"
#include "world/setup.h"

namespace ballorcs {

// Counts and lookups that follow from the state. World::rebuild_caches works them all out afresh.
struct Census {
  // The slots of each birth side's units, dead ones included, by ascending serial.
  PerSide<std::vector<Slot>> roster;
  // The living: those of the roles that can be bought, and the rest.
  PerSide<int32_t> orcs{}, summoned{};
  PerSide<int32_t> paid_for{};
  int32_t dead = 0;

  // For each unit its first row of State::queued, and for each row the unit's next; or kNone.
  std::vector<int32_t> first_queued, next_queued;
  int32_t used_queued = 0;

  // Every unit that is channelling, and perhaps some that were earlier in this tick.
  std::vector<Slot> channellers;
  Tick first_patch_end = kNever;

  // Crumbs a tick.
  PerSide<int64_t> income{};
  bool income_stale = true;
};

// What a tick has done to one unit so far. It all lands together, when combat ends.
struct Harm {
  int32_t damage = 0, healing = 0;
  int16_t regeneration = 0;
  SideMask by = 0;
  bool expended = false;
  // It is in Scratch::harmed.
  bool listed = false;
  // The sides that are channelling on it, or whose allies are.
  SideMask spared_by = 0;
};

// The last time that a unit found the way on from a hex full.
struct Jam {
  Tick tick = kNever;
  // Its side, its goal and how near it must get, in one number.
  int32_t errand = 0;
};

// Working memory, kept so that a tick allocates nothing. None of it outlasts a tick.
struct Scratch {
  PerSide<std::vector<Slot>> due;
  std::vector<Harm> harm;
  std::vector<Slot> striders, harmed, fallen;
  std::vector<Cast> casts;
  std::vector<Slot> squad, other_squad;
  std::vector<int32_t> commands, rows, new_slots;
  std::vector<Cell> cells;
  // A search marks the cells that it has seen with its own number.
  std::vector<uint32_t> seen;
  uint32_t search = 0;
  // For each cell.
  std::vector<Jam> jams;
};

class World : public State {
 public:
  World(GameDataPtr game_data, const Setup& match_setup, State state);
  World(const World&) = delete;

  void rebuild_caches();
  // The part of that which depends on which slot each unit is in.
  void rebuild_slots();
  void rebuild_queue_links();
  // Marks every patch on the terrain.
  void cover_terrain();
  // Appends a blank row to the units, and to all that is kept for each of them.
  Slot add_slot();

  Tick now() const { return progress.tick; }
  bool over() const { return progress.outcome != Outcome::kUndecided; }
  int32_t living() const { return units.size() - census.dead; }
  int32_t unit_cap() const { return setup.sandbox ? limits::kUnitsPerSide : map.unit_cap; }

  // +1 or -1. Ties are broken in a side's own frame, which a reflection turns with it.
  int frame(Side side) const { return frames_[side]; }
  SideMask foes_of(Side side) const { return hostile_[side]; }
  bool hostile(Side a, Side b) const { return (hostile_[a] & mask_of(b)) != 0; }

  const Stats& stats(Side side, RoleId role) const { return stats_[side][role]; }
  // What it fights, walks and sees with. A unit keeps the tribe that it was born into.
  const Stats& stats(Slot u) const { return stats(birth_side_of(units.id[u]), units.form[u]); }
  // Its cost and its full hp, which no form changes.
  const Stats& body(Slot u) const { return stats(birth_side_of(units.id[u]), units.role[u]); }
  const Role& role(Slot u) const { return rules.roles[units.role[u]]; }
  const Role& form(Slot u) const { return rules.roles[units.form[u]]; }
  // The percentage of a boost; 100 while it is off.
  int32_t boost(Slot u, Status status) const {
    return units.has(u, status) ? role(u).boost[static_cast<size_t>(status)] : 100;
  }
  int32_t& head_count(Slot u) {
    return (role(u).summoned ? census.summoned : census.orcs)[units.side[u]];
  }

  // The slot of a living unit, or kNoSlot. It is quickest for ids that ascend.
  Slot find(UnitId id) const;

  // Decides contests between units: the lower wins. It is the same for a unit's mirror image.
  uint64_t key(Slot u) const {
    return random_bits(setup.seed[birth_side_of(units.id[u])], serial_of(units.id[u]));
  }

  // The sides in play, in the order in which they win this tick's contests.
  Span<Side> turn_order() const { return {turns_.data(), sides_in_play_}; }
  void draw_turn_order();

  const GameDataPtr data;
  const Rules& rules;
  const Map& map;
  const Grid& grid;
  const Setup setup;

  Terrain terrain;
  // Reading a distance may fill this cache.
  mutable Paths paths;
  Index index;
  Census census;
  Scratch scratch;

  std::vector<Refusal> refusals;
  std::vector<Event> events;
  bool keep_events = false;
  // Working out who saw an event is most of its cost, and a spectator has no need of it.
  bool finds_witnesses = true;

 private:
  void reserve_slots(size_t slots);

  PerSide<int> frames_{};
  PerSide<SideMask> hostile_{};
  PerSide<std::array<Stats, limits::kRoles>> stats_;
  PerSide<Side> turns_{};
  size_t sides_in_play_ = 0;
  // Where in its roster `find` last ended. It only saves time.
  mutable size_t last_found_ = 0;
};

// In no useful order.
template <class Visit>
void for_units_within(const World& world, Cell middle, int32_t radius, Visit&& visit) {
  static_assert(limits::kReach <= Grid::kMargin);
  world.grid.for_cells_near(middle, radius, [&](Cell cell) { world.index.for_units(cell, visit); });
}

// For whatever must happen to several units in an order that a reflection keeps.
void sort_by_key(const World& world, std::vector<Slot>& slots);

}  // namespace ballorcs
