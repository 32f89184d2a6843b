// Whole robot matches, one after another, with the GIL released.
#pragma once

#include "convert.h"

namespace ballorcs::python {

// For each set-up: its winner or None, outcome, ticks, hash, and the sum over its ticks of the
// living units. `first` is the number of the first set-up, for an error to name.
py::list play_batch(const GameDataPtr& data, const std::vector<std::string>& setups, int64_t first);

}  // namespace ballorcs::python
