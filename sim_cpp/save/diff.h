// Names the first place at which two worlds part.
#pragma once

#include <optional>
#include <string>

#include "world/state.h"

namespace ballorcs {

struct Difference {
  Tick tick;
  // Such as "units.hp".
  std::string field;
  // kNone when it is the number of rows that differs; `left` and `right` are then the numbers.
  int32_t row;
  // kNoUnit outside the unit table.
  UnitId unit;
  int64_t left, right;

  std::string text() const;
};

// Within a table it is the first row that differs, and that row's first column to do so.
std::optional<Difference> first_difference(const State& left, const State& right);

}  // namespace ballorcs
