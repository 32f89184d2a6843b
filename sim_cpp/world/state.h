// Everything that the world's hash covers.
#pragma once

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
  PerSide<int64_t> gathered{}, hits{}, kills{}, losses{};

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
    visit("gathered", gathered, kTally);
    visit("hits", hits, kTally);
    visit("kills", kills, kTally);
    visit("losses", losses, kTally);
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

  template <class Visit>
  void columns(Visit&& visit) {
    visit("unit", unit, domain::kSlot);
    visit("order", order, domain::up_to(kLastOrder));
    visit("goal", goal, domain::kCell);
    visit("target", target, domain::kSlot);
  }

  int32_t size() const { return count_of(unit); }
};

struct State {
  Progress progress;
  Sides sides;
  Units units;
  Purchases purchases;
  QueuedOrders queued;

  void visit_fields(const FieldVisitor& visit) const;
  uint64_t hash() const;
};

}  // namespace ballorcs
