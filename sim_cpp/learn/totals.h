// What an agent sees as numbers, from 0 to 255. They have the same meaning on every map.
#pragma once

#include "learn/situation.h"

namespace ballorcs {

// Raise it when a total, a plane or a choice changes its place or its meaning.
constexpr int32_t kObservationVersion = 1;

class Totals {
 public:
  static std::vector<std::string> names(const Rules& rules);
  static int32_t size(const Rules& rules);

  void write(Turn& turn, const Situation& situation, uint8_t* to);

 private:
  // Units as columns, since every place asks about all of them.
  struct Crowd {
    std::vector<int32_t> q, r, weight;

    void clear() { q.clear(), r.clear(), weight.clear(); }
    void add(Hex hex, int64_t amount);
    int32_t within(Hex hex, int32_t reach) const;
  };

  Crowd own_, foes_, goals_;
  std::vector<int32_t> seen_;
};

}  // namespace ballorcs
