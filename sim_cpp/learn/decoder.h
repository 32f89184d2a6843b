// Which of an agent's choices the sim would take now, and the commands that each stands for.
#pragma once

#include "learn/menu.h"
#include "learn/situation.h"

namespace ballorcs {

// How one of the viewer's units would cast an ability of its own now. One on itself needs only to
// be allowed. For the rest, the mechanic must also find a target.
std::optional<Aiming> aim_for(const View& view, const SeenUnit& unit, int ability);
// A flag for each choice.
void write_mask(Turn& turn, const Situation& situation, const Menu& menu, uint8_t* mask);
// The choice must be one that the mask allows.
void carry_out(Turn& turn, const Situation& situation, const Choice& choice);

}  // namespace ballorcs
