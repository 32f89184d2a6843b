// Whole robot matches, one after another, with the GIL released.
#pragma once

#include "convert.h"

namespace ballorcs::python {

// What a row holds after its winner or None, outcome, ticks and hash: the sum over its ticks of the
// living units, the fields of a Story, or the tables of Details.
enum class Watch { kResult, kStory, kDetails };

// A row for each set-up. `first` is the number of the first, for an error to name.
py::list play_batch(const GameDataPtr& data, const std::vector<std::string>& setups, int64_t first,
                    Watch watch);

}  // namespace ballorcs::python
