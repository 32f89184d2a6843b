// Bit scans and unaligned words. Every supported target is little-endian.
#pragma once

#include <cstdint>
#include <cstring>

#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace ballorcs {

// `bits` must not be zero.
inline int lowest_bit(uint64_t bits) {
#ifdef _MSC_VER
  unsigned long index;
  _BitScanForward64(&index, bits);
  return static_cast<int>(index);
#else
  return __builtin_ctzll(bits);
#endif
}

template <class Visit>
void for_bits(uint64_t bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(lowest_bit(bits));
}

inline uint64_t load_word(const void* bytes) {
  uint64_t word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

inline void store_word(void* bytes, uint64_t word) { std::memcpy(bytes, &word, sizeof word); }

}  // namespace ballorcs
