// What the balance lab wants to know of a match beyond its result. It only watches.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "world/world.h"

namespace ballorcs::python {

// What a match's row in a sweep holds.
struct Story {
  // The first tick on which a side hit a rival, or kNone.
  Tick contact = kNone;
  // The winner's lowest share of all the sides' army value, on a second from then on, in
  // thousandths.
  int32_t winner_low = kNone;
  // The value that the beaten lost in the last minute, and the Hollow's part of it.
  int64_t last_losses = 0, last_losses_to_hollow = 0;
  // The beaten have no orc left, and the Hollow took the last.
  bool hollow_took_last = false;
  int64_t nodes_eaten = 0, units_hollowed = 0;
};

// What only a report needs. Each is a flat table, with the columns that its comment lists.
struct Details {
  // For each second: every side's army value.
  std::vector<int64_t> values;
  // For each orc that a side lost: q, r, and whether the Hollow took it.
  std::vector<int64_t> deaths;
  // For each role, over all sides: food spent, damage dealt, damage taken, and deaths.
  std::vector<int64_t> roles;
  // For each ability: casts.
  std::vector<int64_t> casts;
  enum RoleColumn { kSpent, kDealt, kTaken, kDied, kRoleColumns };
};

class Observer {
 public:
  // The world must keep its events.
  Observer(const World& world, bool detailed);

  void after_tick();
  // Once the match is over.
  Story story() const;
  Details take_details();

 private:
  struct Loss {
    Tick tick;
    Side side;
    int32_t value;
    bool to_hollow;
  };

  void weigh_armies();
  void note_hit(const Event& hit);
  void note_loss(Tick tick, const Party& lost, bool to_hollow);
  int64_t& tally(RoleId role, Details::RoleColumn column);

  const World& world_;
  const bool detailed_;
  Tick contact_ = kNone;
  std::array<int32_t, kMaxPlayers> lowest_share_;
  std::vector<Loss> losses_;
  Details details_;
};

}  // namespace ballorcs::python
