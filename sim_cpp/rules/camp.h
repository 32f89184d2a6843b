// Buying orcs, and their coming out of the camp.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Whether the side can ever buy the role.
Reason on_sale(const World& world, Side side, int role);

// Whether the side may buy one of a role now. The shop and the command both ask this.
Reason may_buy(const World& world, Side side, int role);

// Buys as many of `count` as food and the cap allow.
Reason buy(World& world, Side side, int role, int32_t count);

// The price of the cheapest orc that the side can buy.
int32_t lowest_price(const World& world, Side side);

void place_starting_units(World& world);
void release_bought(World& world);
void cancel_bought(World& world, Side side);

}  // namespace ballorcs
