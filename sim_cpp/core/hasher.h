// The 64-bit hash behind world hashes and file checksums. It detects accidents, not forgery.
#pragma once

#include <array>
#include <string>

#include "core/bits.h"
#include "core/random.h"

namespace ballorcs {

class Hasher {
 public:
  void add(const void* data, size_t size) {
    const auto* bytes = static_cast<const unsigned char*>(data);
    std::array<uint64_t, kLanes> lanes = lanes_;
    lanes[0] = fold(lanes[0], size);
    // Independent lanes keep several multiplications in flight.
    for (; size >= kLanes * 8; size -= kLanes * 8, bytes += kLanes * 8) {
      for (size_t i = 0; i < kLanes; ++i) lanes[i] = fold(lanes[i], load_word(bytes + i * 8));
    }
    for (; size >= 8; size -= 8, bytes += 8) lanes[1] = fold(lanes[1], load_word(bytes));
    uint64_t tail = 0;
    for (size_t i = 0; i < size; ++i) tail |= uint64_t{bytes[i]} << (8 * i);
    lanes[2] = fold(lanes[2], tail);
    lanes_ = lanes;
  }

  uint64_t digest() const {
    uint64_t result = 0;
    for (const uint64_t lane : lanes_) result = random_bits(result, lane);
    return result;
  }

 private:
  static constexpr size_t kLanes = 8;

  static uint64_t fold(uint64_t lane, uint64_t word) {
    const uint64_t product = (lane ^ word) * 0x9E3779B97F4A7C15ULL;
    return product ^ (product >> 29);
  }

  std::array<uint64_t, kLanes> lanes_{1, 2, 3, 4, 5, 6, 7, 8};
};

inline std::string hash_text(uint64_t hash) {
  std::string text(16, '0');
  for (size_t i = 16; i-- > 0; hash >>= 4) text[i] = "0123456789abcdef"[hash & 15];
  return text;
}

}  // namespace ballorcs
