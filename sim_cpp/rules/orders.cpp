#include "rules/orders.h"

#include "rules/stride.h"

namespace ballorcs {
namespace {

Task pop_queued(World& world, Slot u) {
  QueuedOrders& queued = world.queued;
  const int32_t row = world.census.first_queued[u];
  world.census.first_queued[u] = world.census.next_queued[row];
  ++world.census.used_queued;
  queued.unit[row] = kNoSlot;
  const Order order = queued.order[row];
  return {order, stays_put(order) ? kNone : queued.goal[row], queued.target[row],
          queued.ability[row]};
}

}  // namespace

void begin_order(World& world, Slot u, const Task& task) {
  Units& units = world.units;
  units.order[u] = task.order;
  units.goal[u] = task.goal == kNone ? units.cell[u] : task.goal;
  units.target[u] = task.target;
  units.ability[u] = task.ability;
  units.post[u] = units.cell[u];
  units.detour[u] = 0;
}

bool is_busy(const World& world, Slot u) {
  return has_queued(world, u) || !stays_put(world.units.order[u]);
}

bool queue_is_full(const World& world, Slot u) {
  int length = 0;
  for (int32_t row = world.census.first_queued[u]; row != kNone; ++length) {
    row = world.census.next_queued[row];
  }
  return length >= limits::kQueuedOrders;
}

void give_order(World& world, Slot u, const Task& task) {
  Units& units = world.units;
  clear_queue(world, u);
  // Repeating an order must not make a unit stumble.
  const bool repeated =
      task.order == units.order[u] && task.goal == units.goal[u] && task.target == units.target[u];
  if (repeated) return;
  halt(world, u);
  begin_order(world, u, task);
}

void queue_order(World& world, Slot u, const Task& task) {
  QueuedOrders& queued = world.queued;
  const int32_t row = add_row(queued);
  queued.unit[row] = u;
  queued.order[row] = task.order;
  queued.goal[row] = task.goal == kNone ? world.units.cell[u] : task.goal;
  queued.target[row] = task.target;
  queued.ability[row] = task.ability;
  world.census.next_queued.push_back(kNone);
  int32_t* link = &world.census.first_queued[u];
  while (*link != kNone) link = &world.census.next_queued[*link];
  *link = row;
}

void clear_queue(World& world, Slot u) {
  while (has_queued(world, u)) pop_queued(world, u);
}

void finish_order(World& world, Slot u) {
  const bool more = has_queued(world, u);
  begin_order(world, u, more ? pop_queued(world, u) : Task{Order::kIdle, world.units.goal[u]});
}

void break_channel(World& world, Slot u) {
  if (world.units.order[u] != Order::kChannel) return;
  halt(world, u);
  begin_order(world, u, {Order::kIdle});
}

void sweep_queue(World& world) {
  std::vector<int32_t>& kept = world.scratch.rows;
  kept.clear();
  for (int32_t row = 0; row < world.queued.size(); ++row) {
    if (world.queued.unit[row] != kNoSlot) kept.push_back(row);
  }
  keep_rows(world.queued, kept);
  world.rebuild_queue_links();
}

}  // namespace ballorcs
