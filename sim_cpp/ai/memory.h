// What a robot remembers between decisions. It is saved with a match, but is not in the hash.
#pragma once

#include "core/span.h"
#include "world/fields.h"

namespace ballorcs {

struct Plan {
  // Its units with a lower serial are out attacking; 0 when nobody is.
  int32_t wave_serial = 0;
  int32_t waves = 0;
  // When the last wave set out or came home.
  Tick wave_changed_at = 0;
  // The node at which the wave forms up before it goes in, or kNone.
  int32_t waypoint = kNone;
  Tick retreat_until = 0;
  // The role that it is saving for, or kNone.
  int32_t next_role = kNone;

  template <class Visit>
  void columns(Visit&& visit) {
    using namespace domain;
    visit("wave_serial", wave_serial, kCount);
    visit("waves", waves, kMoment);
    visit("wave_changed_at", wave_changed_at, kMoment);
    visit("waypoint", waypoint, range(kNone, limits::kNodes - 1));
    visit("retreat_until", retreat_until, kDeadline);
    visit("next_role", next_role, range(kNone, limits::kRoles - 1));
  }
};

// A row for each node of the map, as it was when last seen.
struct NodeMemory {
  std::vector<Tick> seen_at;
  std::vector<uint8_t> pays;
  std::vector<int32_t> rival_gatherers;
  // Hostile fighters were near it, and it is shunned until then.
  std::vector<Tick> unsafe_until;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("seen_at", seen_at, domain::kMoment);
    visit("pays", pays, domain::kFlag);
    visit("rival_gatherers", rival_gatherers, domain::range(0, limits::kAmount));
    visit("unsafe_until", unsafe_until, domain::kDeadline);
  }

  int32_t size() const { return count_of(seen_at); }
};

struct Memory {
  Plan plan;
  NodeMemory nodes;
};

}  // namespace ballorcs
