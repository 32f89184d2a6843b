// Redeem: a channel that wins a unit from the Hollow, or from a rival, for food.
#pragma once

#include "world/world.h"

namespace ballorcs {

int32_t redeem_price(const World& world, const Ability& redeem, Slot body);

// Whether a channeller's body is still there to be won.
bool channel_holds(const World& world, Slot u);

// For a unit that is about to change sides, so that no channel outlives the guards it began under.
void break_channels_on(World& world, Slot body);

// Ends the channels whose time has come. Every guard is checked again, and only now is food paid.
void finish_channels(World& world);

}  // namespace ballorcs
