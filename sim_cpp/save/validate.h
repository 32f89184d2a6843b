// Checks on what a file held. A checksum can be recomputed, so whatever passes these must be safe
// to play on from.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Whether every value lies in the field's domain. `slots` is the number of unit rows.
Failure check_field(const Field& field, const GameData& data, int32_t slots);

Failure check_setup(const Setup& setup, const GameData& data);

// Each field's domain, and then what must hold between fields.
Failure check_state(const State& state, const GameData& data);

// What can only be told once the caches are built.
Failure check_ground(const World& world);

}  // namespace ballorcs
