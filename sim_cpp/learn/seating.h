// Letting policies into a match.
#pragma once

#include "world/setup.h"

namespace ballorcs {

// Why the policy cannot play by these rules, if it cannot.
Failure check_policy(const Policy& policy, const Rules& rules);
// The same for each one that the set-up names.
Failure check_policies(const GameData& data, const Setup& setup);
// The data that the match's saves are to carry. It renumbers the set-up's policies to suit.
GameDataPtr keep_playing_policies(const GameDataPtr& data, Setup& setup);

}  // namespace ballorcs
