// A unit's present order, and those queued behind it.
#pragma once

#include "world/world.h"

namespace ballorcs {

struct Task {
  Order order = Order::kIdle;
  // kNone for an order that stays put.
  Cell goal = kNone;
  Slot target = kNoSlot;
  uint8_t ability = 0;
};

inline bool has_queued(const World& world, Slot u) { return world.census.first_queued[u] != kNone; }
// Whether a queued order would have to wait.
bool is_busy(const World& world, Slot u);
bool queue_is_full(const World& world, Slot u);

// Changes the present order alone. The unit goes on with its stride or its sleep.
void begin_order(World& world, Slot u, const Task& task);
// Replaces all of a unit's orders.
void give_order(World& world, Slot u, const Task& task);
void queue_order(World& world, Slot u, const Task& task);
void clear_queue(World& world, Slot u);
// Starts the next queued order, or leaves the unit idle.
void finish_order(World& world, Slot u);
// Does nothing to a unit that is not channelling.
void break_channel(World& world, Slot u);

// Drops the used rows of the queue.
void sweep_queue(World& world);

}  // namespace ballorcs
