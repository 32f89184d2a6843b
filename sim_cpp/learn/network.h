// A policy's choice. It is all integers, so it is the same on every machine.
#pragma once

#include "core/random.h"
#include "data/policy.h"
#include "learn/menu.h"

namespace ballorcs {

// The randomness of one decision of one side.
constexpr uint64_t whim_of(uint64_t seed, Tick now) {
  return random_bits(scramble(~seed), static_cast<uint64_t>(now));
}

// In each head, the allowed choice whose score and noise come to most; the first of equals.
// The policy must have passed check_policies.
Action choose(const Policy& policy, const Menu& menu, Span<uint8_t> totals, Span<uint8_t> mask,
              uint64_t whim);

}  // namespace ballorcs
