// Comparing a column with a number, 64 rows at a time and without a branch for each.
#pragma once

#include <algorithm>

#include "core/bits.h"
#include "core/span.h"

// Every x86-64 has SSE2, and compilers do not find its mask instruction by themselves.
#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define BALLORCS_SSE2
#endif

// Compiles a function twice, and has the loader pick the AVX2 one where the processor has that.
// TSan would instrument the picking, which runs before TSan is ready.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define BALLORCS_WIDE __attribute__((target_clones("avx2", "default"), flatten))
#else
#define BALLORCS_WIDE
#endif

namespace ballorcs {

constexpr int32_t kBlockRows = 64;

namespace detail {

constexpr int32_t kLanes = 16;

inline uint64_t lanes_below(const int32_t* values, int32_t bound) {
#ifdef BALLORCS_SSE2
  const auto four = [&](int i) {
    const __m128i lanes = _mm_loadu_si128(reinterpret_cast<const __m128i*>(values + i));
    return _mm_cmplt_epi32(lanes, _mm_set1_epi32(bound));
  };
  return static_cast<uint32_t>(_mm_movemask_epi8(
      _mm_packs_epi16(_mm_packs_epi32(four(0), four(4)), _mm_packs_epi32(four(8), four(12)))));
#else
  uint8_t flags[kLanes];
  for (int32_t i = 0; i < kLanes; ++i) flags[i] = values[i] < bound;
  // The product gathers the low bits of eight bytes into one.
  const auto eight = [&](int i) { return load_word(flags + i) * 0x0102040810204080ULL >> 56; };
  return eight(0) | eight(8) << 8;
#endif
}

}  // namespace detail

// Bit i says whether row first + i exists and holds less than `bound`.
inline uint64_t rows_below(Span<int32_t> column, int32_t first, int32_t bound) {
  using detail::kLanes;
  const int32_t count = count_of(column), size = std::min(kBlockRows, count - first);
  uint64_t bits = 0;
  if (count < kLanes) {
    for (int32_t i = 0; i < count; ++i) bits |= uint64_t{column[i] < bound} << i;
    return bits;
  }
  for (int32_t done = 0; done < kBlockRows; done += kLanes) {
    // Past the end it reads the last rows again, which is cheaper than a branch.
    const int32_t start = std::min(done, size - kLanes);
    bits |= detail::lanes_below(&column[first + start], bound) >> std::min(done - start, kLanes)
                                                                      << done;
  }
  return bits;
}

}  // namespace ballorcs
