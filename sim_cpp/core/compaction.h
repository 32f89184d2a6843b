// Copying the flagged rows of a column, eight at a time and without a branch for each.
#pragma once

#include <array>
#include <cstdint>

#include "core/bits.h"

namespace ballorcs {
namespace detail {

// For each set of eight flags, the places of those that are set, and how many they are.
struct Picks {
  std::array<std::array<uint8_t, 8>, 256> narrow{};
  std::array<std::array<int32_t, 8>, 256> wide{};
  std::array<uint8_t, 256> count{};
};

constexpr Picks make_picks() {
  Picks picks;
  for (int flags = 0; flags < 256; ++flags) {
    uint8_t& count = picks.count[flags];
    for (uint8_t i = 0; i < 8; ++i) {
      if ((flags >> i & 1) == 0) continue;
      picks.wide[flags][count] = picks.narrow[flags][count] = i;
      ++count;
    }
  }
  return picks;
}

inline constexpr Picks kPicks = make_picks();

// Writes eight values, of which the flagged ones come first.
template <class T>
inline void pick_eight(const T* from, uint8_t flags, T* to) {
#if defined(__GNUC__) && !defined(__clang__)
  if constexpr (sizeof(T) == 4) {
    typedef int32_t Lanes __attribute__((vector_size(32), aligned(4), may_alias));
    const auto* order = reinterpret_cast<const Lanes*>(kPicks.wide[flags].data());
    *reinterpret_cast<Lanes*>(to) =
        __builtin_shuffle(*reinterpret_cast<const Lanes*>(from), *order);
  } else {
    typedef uint64_t Words __attribute__((vector_size(16)));
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    const Words values{load_word(from)}, order{load_word(kPicks.narrow[flags].data())};
    store_word(to, Words(__builtin_shuffle(Bytes(values), Bytes(order)))[0]);
  }
#else
  for (int i = 0; i < 8; ++i) to[i] = from[kPicks.narrow[flags][i]];
#endif
}

}  // namespace detail

inline int32_t count_flags(const uint8_t* flags, int32_t rows) {
  int32_t count = 0;
  for (; rows > 0; rows -= 8) count += detail::kPicks.count[*flags++];
  return count;
}

// `flags` has a bit for each value, of one or four bytes, and `count` of them are set.
template <class T>
inline void copy_flagged(const T* from, const uint8_t* flags, int32_t count, T* to) {
  static_assert(sizeof(T) == 1 || sizeof(T) == 4);
  for (; count >= 8; from += 8) {
    const uint8_t eight = *flags++;
    detail::pick_eight(from, eight, to);
    to += detail::kPicks.count[eight];
    count -= detail::kPicks.count[eight];
  }
  for (T* const end = to + count; to < end; from += 8) {
    for_bits(*flags++, [&](int bit) { *to++ = from[bit]; });
  }
}

}  // namespace ballorcs
