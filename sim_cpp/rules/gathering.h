// Nodes, their seats, and the food that they pay.
#pragma once

#include "rules/march.h"

namespace ballorcs {

bool node_pays(const World& world, int node);
int32_t gatherers_on(const World& world, Cell cell);
// Whether the cell has a paying node that can feed one more gatherer.
bool has_free_seat(const World& world, Cell cell);
// Whether a gatherer stands on a node or was sent to one.
bool wants_seat(const World& world, Slot u);

void take_seat(World& world, Slot u);
// Sends a surplus gatherer to the nearest free node in its sight. False if it stays.
bool seek_free_node(World& world, Slot u);
// For a gatherer on the way to its goal: turns it aside from a full node to a free one.
Arrival approach_node(World& world, Slot u);

void gather_food(World& world);

}  // namespace ballorcs
