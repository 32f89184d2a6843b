// How a finished match went, for the graphs of the end screen.
#pragma once

#include "save/playback.h"
#include "view/describe.h"

namespace ballorcs {

// Plays the replay through as the spectator. It gives evenly spaced `ticks`, each side's `army`
// value and the `food` that it had gathered at each, and the `sides` at the end.
Tree chronicle(Playback playback);

}  // namespace ballorcs
