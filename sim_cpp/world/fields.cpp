#include "world/fields.h"

#include <cstring>

namespace ballorcs {

int64_t Field::at(size_t index) const {
  uint64_t bits = 0;
  std::memcpy(&bits, static_cast<const char*>(data) + index * width, width);
  if (is_signed && width < sizeof bits) {
    const int64_t sign = int64_t{1} << (8 * width - 1);
    return (static_cast<int64_t>(bits) ^ sign) - sign;
  }
  int64_t value;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

}  // namespace ballorcs
