// Random numbers as pure functions of a seed and a counter, so that no stream can fall out of step.
#pragma once

#include <cstdint>

namespace ballorcs {

// The SplitMix64 finaliser: a bijection, so different inputs never collide.
constexpr uint64_t scramble(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31);
}

constexpr uint64_t random_bits(uint64_t seed, uint64_t counter) {
  return scramble(seed + (counter + 1) * 0x9E3779B97F4A7C15ULL);
}

// From 0 to bound - 1.
constexpr int32_t random_below(uint64_t seed, uint64_t counter, int32_t bound) {
  return static_cast<int32_t>((random_bits(seed, counter) >> 32) * static_cast<uint64_t>(bound) >>
                              32);
}

}  // namespace ballorcs
