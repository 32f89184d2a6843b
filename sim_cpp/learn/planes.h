// What an agent sees as pictures of the map, a byte for each hex, turned to its own frame.
#pragma once

#include "ai/memory.h"
#include "view/view.h"

namespace ballorcs {

class Planes {
 public:
  static constexpr uint8_t kMost = 15;
  static std::vector<std::string> names(const Rules& rules);

  // `to` is indexed by plane, r and q. One Planes serves one side of one match.
  void write(const View& view, const Memory& memory, uint8_t* to);

 private:
  // The first planes, as the map's file has them.
  std::vector<uint8_t> ground_;
};

}  // namespace ballorcs
