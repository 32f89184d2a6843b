#include "rules/lifecycle.h"

#include "abilities/redeem.h"
#include "rules/events.h"
#include "rules/local_search.h"
#include "rules/orders.h"
#include "rules/spots.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// Placing fails rather than pile more than this on every hex.
constexpr int32_t kMostPiled = 64;
constexpr int32_t kLeastWorthSweeping = 16;

// Lists open hexes outwards from `start` until they have room for `count` or there are no more.
void find_ground(World& world, Side side, Cell start, int32_t count, std::vector<Cell>& ground) {
  const bool among_foes = world.index.held_against(side, start);
  const uint32_t mark = begin_search(world.scratch);
  world.scratch.seen[start] = mark;
  ground.assign(1, start);
  for (size_t head = 0; head < ground.size(); ++head) {
    count -= std::max(0, world.rules.hex_room - world.index.load(ground[head]));
    if (count <= 0) return ground.resize(head + 1);
    for (const int32_t step : world.grid.steps(world.frame(side))) {
      const Cell next = ground[head] + step;
      if (std::exchange(world.scratch.seen[next], mark) != mark && world.terrain.passable(next) &&
          (among_foes || !world.index.held_against(side, next))) {
        ground.push_back(next);
      }
    }
  }
}

// What is the same for a new unit and for one that has changed sides.
void enlist(World& world, Slot u, Side side, Cell cell, Vec wanted) {
  Units& units = world.units;
  const Role& role = world.role(u);
  units.side[u] = side;
  units.form[u] = side == kHollow ? world.rules.hollow.role : units.role[u];
  units.joined_at[u] = units.timer_at[u] = world.now();
  units.ready_at[u] = world.stats(u).fights() ? world.now() : kNever;
  units.statuses[u] = units.autocast[u] = 0;
  units.frozen_until[u] = 0;
  for (size_t slot = 0; slot < role.abilities.size(); ++slot) {
    units.autocast[u] |=
        static_cast<uint8_t>((world.sides.autocast[side] >> role.abilities[slot] & 1) << slot);
  }
  ++world.head_count(u);
  enter_hex(world, u, cell);
  claim_room(world, u, cell, wanted);
  begin_order(world, u, {side == kHollow ? Order::kSeek : Order::kIdle});
  wait(world, u, 0);
}

void discharge(World& world, Slot u) {
  world.census.income_stale |= world.units.gait[u] == Gait::kGathering;
  set_gait(world, u, Gait::kWaiting);
  clear_queue(world, u);
  release_room(world, u);
  leave_hex(world, u);
  --world.head_count(u);
  world.units.set_velocity(u, {});
}

void sweep_dead(World& world) {
  Units& units = world.units;
  std::vector<Slot>& living = world.scratch.rows;
  // Shifted by one, so that kNoSlot maps to itself.
  std::vector<Slot>& new_slots = world.scratch.new_slots;
  living.resize(units.size());
  new_slots.resize(units.size() + 1);
  new_slots[0] = kNoSlot;
  Slot count = 0;
  for (Slot u = 0; u < units.size(); ++u) {
    const bool alive = units.hp[u] > 0;
    living[count] = u;
    new_slots[u + 1] = alive ? count : kNoSlot;
    count += alive;
  }
  living.resize(count);
  keep_rows(units, living);
  for (std::vector<Slot>* slots : {&units.target, &world.queued.unit, &world.queued.target}) {
    for (Slot& slot : *slots) slot = new_slots[slot + 1];
  }
  world.rebuild_slots();
}

}  // namespace

int32_t room_under_limit(const World& world, Side side) {
  const Census& census = world.census;
  const int32_t ids_left = kMaxSerial - world.sides.next_serial[side];
  return std::min(limits::kUnitsPerSide - census.orcs[side] - census.summoned[side], ids_left) -
         census.paid_for[side];
}

int32_t room_under_cap(const World& world, Side side) {
  return std::min(world.unit_cap() - world.census.orcs[side] - world.census.paid_for[side],
                  room_under_limit(world, side));
}

Slot spawn_unit(World& world, Side side, RoleId role, Cell cell) {
  Units& units = world.units;
  const Slot u = world.add_slot();
  world.census.roster[side].push_back(u);
  units.id[u] = make_id(side, world.sides.next_serial[side]++);
  units.role[u] = role;
  units.hp[u] = world.body(u).hp;
  enlist(world, u, side, cell, world.grid.centre(cell));
  units.set_position(u, claimed_position(world, u));
  report(world, EventKind::kSpawn, u);
  return u;
}

Reason place_units(World& world, Side side, RoleId role, Cell cell, int32_t count) {
  if (!world.terrain.passable(cell)) return Reason::kSpawnBlocked;
  if (count > room_under_limit(world, side)) return Reason::kUnitCap;
  std::vector<Cell>& ground = world.scratch.cells;
  find_ground(world, side, cell, count, ground);
  // On ground too small for them, every hex is filled to the same higher level.
  int32_t level = world.rules.hex_room;
  for (;; ++level) {
    if (level > kMostPiled) return Reason::kNoRoom;
    int32_t room = 0;
    for (const Cell each : ground) room += std::max(0, level - world.index.load(each));
    if (room >= count) break;
  }
  for (const Cell each : ground) {
    for (; count > 0 && world.index.load(each) < level; --count)
      spawn_unit(world, side, role, each);
  }
  return Reason::kAccepted;
}

void remove_unit(World& world, Slot u) {
  Units& units = world.units;
  discharge(world, u);
  ++world.census.dead;
  units.hp[u] = 0;
  units.wake_at[u] = units.ready_at[u] = units.timer_at[u] = kNever;
}

void set_form(World& world, Slot u, RoleId form) {
  Units& units = world.units;
  if (std::exchange(units.form[u], form) == form) return;
  if (units.settled(u)) halt(world, u);
  const Tick ready_at = units.ready_at[u] == kNever ? world.now() : units.ready_at[u];
  units.ready_at[u] = world.stats(u).fights() ? ready_at : kNever;
}

void change_side(World& world, Slot u, Side side) {
  break_channels_on(world, u);
  halt(world, u);
  discharge(world, u);
  enlist(world, u, side, world.units.cell[u], world.units.position(u));
}

void sweep(World& world) {
  const Census& census = world.census;
  if (census.dead >= std::max(kLeastWorthSweeping, world.units.size() / 5)) sweep_dead(world);
  if (census.used_queued >= std::max(kLeastWorthSweeping, world.queued.size() / 2)) {
    sweep_queue(world);
  }
}

}  // namespace ballorcs
