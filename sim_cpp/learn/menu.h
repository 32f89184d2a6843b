// Every action that an agent has. A decision takes one choice from each head.
// A choice is a whole command, and none depends on another head's, so the masks are exactly joint.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "data/rules.h"

namespace ballorcs {

// In the order in which they are carried out: a cast comes before a purchase can take its food.
constexpr const char* kHeadNames[] = {"cast", "order", "work", "buy"};
constexpr int kHeads = static_cast<int>(std::size(kHeadNames));
// An index into each head, whose first choice does nothing.
using Action = std::array<int32_t, kHeads>;

enum class Deed : uint8_t {
  kNothing,
  kCast,
  kAutocastOn,
  kAutocastOff,
  kAttackMove,
  kMove,
  kAttack,
  kHold,
  kStop,
  kSpread,
  kFlee,
  kGather,
  kBuy,
};

struct Choice {
  Deed deed = Deed::kNothing;
  // The ability, the place or the role.
  int32_t what = kNone;
  // The Troop, or how many to buy.
  int32_t whom = kNone;
};

struct Menu {
  explicit Menu(const Rules& rules);
  // Such as "army attack_move rival_camp".
  std::string name(const Rules& rules, int index) const;
  int32_t size(int head) const { return starts[head + 1] - starts[head]; }

  // The heads, one after another.
  std::vector<Choice> choices;
  std::array<int32_t, kHeads + 1> starts{};
};

}  // namespace ballorcs
