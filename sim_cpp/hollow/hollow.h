// The Hollow: a force that nobody plays.
#pragma once

#include "world/world.h"

namespace ballorcs {

// How many more units the Hollow may have.
int32_t hollow_room(const World& world);

// Draws the next event after the one at `previous`, or the first if that is 0.
void foretell(World& world, Tick previous);
// Gives the warning, and later fires the event.
void run_omen(World& world);

// Hollowlings drain the nodes that they stand on, and nodes without one regrow.
void drain_nodes(World& world);
void spend_node(World& world, int node);

// A Hollowling's whole mind.
void seek(World& world, Slot u);

// For units that a Hollowling hit on their fatal tick. Those beyond the Hollow's cap just die.
void raise_fallen(World& world, std::vector<Slot>& fallen);

}  // namespace ballorcs
