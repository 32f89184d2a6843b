// Everything that the world's hash covers.
#pragma once

#include "data/map.h"
#include "world/units.h"

namespace ballorcs {

template <class T>
using PerSide = std::array<T, kSides>;

enum class Outcome : uint8_t { kUndecided, kElimination, kTickLimit, kResignation, kDraw };
enum class Standing : uint8_t { kPlaying, kResigning, kOut };

struct Progress {
  Tick tick = 0;
  Outcome outcome = Outcome::kUndecided;
  // The winning team's lowest side, or kNone.
  int8_t winner = kNone;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("tick", tick, domain::kMoment);
    visit("outcome", outcome, domain::up_to(Outcome::kDraw));
    visit("winner", winner, domain::range(kNone, kMaxPlayers - 1));
  }
};

// One food in the units of Sides::crumbs: a rate a minute times two percentages, added each tick.
constexpr int64_t kCrumbsPerFood = int64_t{kTicksPerMinute} * 100 * 100;

struct Sides {
  PerSide<Standing> standing{};
  PerSide<int32_t> food{};
  PerSide<int64_t> crumbs{};
  PerSide<int32_t> next_serial{};
  PerSide<Tick> next_spawn_at{};
  PerSide<Cell> rally{}, gatherer_rally{};
  // For how many ticks rivals have held its camp.
  PerSide<Tick> besieged_for{};
  PerSide<Tick> spell_ready_at{};
  // When it may next turn a rival's unit.
  PerSide<Tick> turn_ready_at{};
  // A bit for each ability that its new units autocast.
  PerSide<uint64_t> autocast{};
  PerSide<int64_t> gathered{}, hits{}, kills{}, losses{};
  // Units that the Hollow raised from its dead, and that it won from the Hollow and from rivals.
  PerSide<int64_t> hollowed{}, redeemed{}, turned{};

  template <class Visit>
  void columns(Visit&& visit) {
    using namespace domain;
    visit("standing", standing, up_to(Standing::kOut));
    visit("food", food, range(0, limits::kFood));
    visit("crumbs", crumbs, range(0, kCrumbsPerFood - 1));
    visit("next_serial", next_serial, range(0, kMaxSerial));
    visit("next_spawn_at", next_spawn_at, kDeadline);
    visit("rally", rally, kCell);
    visit("gatherer_rally", gatherer_rally, kCell);
    visit("besieged_for", besieged_for, kMoment);
    visit("spell_ready_at", spell_ready_at, kDeadline);
    visit("turn_ready_at", turn_ready_at, kDeadline);
    visit("autocast", autocast, kAny);
    visit("gathered", gathered, kTally);
    visit("hits", hits, kTally);
    visit("kills", kills, kTally);
    visit("losses", losses, kTally);
    visit("hollowed", hollowed, kTally);
    visit("redeemed", redeemed, kTally);
    visit("turned", turned, kTally);
  }
};

// Orcs that are paid for and have yet to come out, oldest first.
struct Purchases {
  std::vector<Side> side;
  std::vector<RoleId> role;
  std::vector<int32_t> count;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("side", side, domain::kPlayer);
    visit("role", role, domain::kRole);
    visit("count", count, domain::range(1, limits::kUnitsPerSide));
  }

  int32_t size() const { return count_of(side); }
};

// Orders that wait for a unit's present one, oldest first. A used row has no unit.
struct QueuedOrders {
  std::vector<Slot> unit;
  std::vector<Order> order;
  std::vector<Cell> goal;
  std::vector<Slot> target;
  std::vector<uint8_t> ability;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("unit", unit, domain::kSlot);
    visit("order", order, domain::up_to(kLastOrder));
    visit("goal", goal, domain::kCell);
    visit("target", target, domain::kSlot);
    visit("ability", ability, domain::kAbility);
  }

  int32_t size() const { return count_of(unit); }
};

// A row for each node of the map.
struct Nodes {
  // Up to HollowRules::full_stock.
  std::vector<int32_t> stock;
  // Drained or flooded. It pays nothing until its stock is full again.
  std::vector<uint8_t> spent;
  std::vector<Tick> spent_at;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("stock", stock, domain::range(0, 1'000'000'000));
    visit("spent", spent, domain::kFlag);
    visit("spent_at", spent_at, domain::kMoment);
  }

  int32_t size() const { return count_of(stock); }
};

enum class PatchKind : uint8_t { kFlood, kRubble, kBarricade, kFire, kVines };
constexpr bool blocks(PatchKind kind) { return kind <= PatchKind::kBarricade; }

// What lies on the map's hexes for a while. rules/patches.h explains the numbers.
struct Patches {
  std::vector<Cell> cell;
  std::vector<PatchKind> kind;
  std::vector<Side> side;
  std::vector<Tick> until;
  std::vector<int32_t> amount, percent;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("cell", cell, domain::kCell);
    visit("kind", kind, domain::up_to(PatchKind::kVines));
    visit("side", side, domain::kSide);
    visit("until", until, domain::kDeadline);
    visit("amount", amount, domain::range(0, 10'000));
    visit("percent", percent, domain::range(1, 100));
  }

  int32_t size() const { return count_of(cell); }
};

// The Hollow's next event, and what it has done so far.
struct Omen {
  Calamity kind = Calamity::kIncursion;
  Cell cell = 0;
  Tick fires_at = kNever;
  std::array<int64_t, kCalamities> fired{};
  int64_t nodes_eaten = 0;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("kind", kind, domain::up_to(Calamity::kFlood));
    visit("cell", cell, domain::kCell);
    visit("fires_at", fires_at, domain::kDeadline);
    visit("fired", fired, domain::kTally);
    visit("nodes_eaten", nodes_eaten, domain::kTally);
  }
};

// A count for each player, with a row for each role or each ability.
struct Tally {
  std::array<std::vector<int64_t>, kMaxPlayers> by_side;

  template <class Visit>
  void columns(Visit&& visit) {
    static_assert(kMaxPlayers == 4);
    visit("side0", by_side[0], domain::kTally);
    visit("side1", by_side[1], domain::kTally);
    visit("side2", by_side[2], domain::kTally);
    visit("side3", by_side[3], domain::kTally);
  }

  int32_t size() const { return count_of(by_side[0]); }
};

struct State {
  Progress progress;
  Sides sides;
  Units units;
  Purchases purchases;
  QueuedOrders queued;
  Nodes nodes;
  Patches patches;
  Omen omen;
  Tally bought, casts;

  void visit_fields(const FieldVisitor& visit) const;
  uint64_t hash() const;
};

}  // namespace ballorcs
