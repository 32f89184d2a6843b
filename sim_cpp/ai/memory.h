// What a robot remembers between decisions. It is saved with a match, but is not in the hash.
#pragma once

#include "core/span.h"
#include "data/game_data.h"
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
  uint8_t has_set_autocasts = 0;
  std::array<UnitId, limits::kRaiders> raiders{};
  int32_t raider_count = 0;
  Tick raid_after = 0;

  template <class Visit>
  void columns(Visit&& visit) {
    using namespace domain;
    visit("wave_serial", wave_serial, kCount);
    visit("waves", waves, kMoment);
    visit("wave_changed_at", wave_changed_at, kMoment);
    visit("waypoint", waypoint, range(kNone, limits::kNodes - 1));
    visit("retreat_until", retreat_until, kDeadline);
    visit("next_role", next_role, range(kNone, limits::kRoles - 1));
    visit("has_set_autocasts", has_set_autocasts, kFlag);
    visit("raiders", raiders, kAny);
    visit("raider_count", raider_count, range(0, limits::kRaiders));
    visit("raid_after", raid_after, kDeadline);
  }
};

// A row for each node of the map, as it was when last seen.
struct NodeMemory {
  std::vector<Tick> seen_at;
  std::vector<uint8_t> pays;
  std::vector<int32_t> rival_gatherers;
  // The strength of the hostile fighters near it.
  std::vector<int64_t> rival_guard;
  // Hostile fighters were near it, and it is shunned until then.
  std::vector<Tick> unsafe_until;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("seen_at", seen_at, domain::kMoment);
    visit("pays", pays, domain::kFlag);
    visit("rival_gatherers", rival_gatherers, domain::range(0, limits::kAmount));
    visit("rival_guard", rival_guard, domain::range(0, INT64_MAX / 4));
    visit("unsafe_until", unsafe_until, domain::kDeadline);
  }

  int32_t size() const { return count_of(seen_at); }
};

// A row for each role.
struct RoleMemory {
  // The most of the rivals' that it has seen at once, in hundredths. The memory fades.
  std::vector<int32_t> seen;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("seen", seen, domain::range(0, 100 * kSides * limits::kUnitsPerSide));
  }
};

struct Memory {
  Plan plan;
  NodeMemory nodes;
  RoleMemory roles;

  void begin(const GameData& data) {
    resize_rows(nodes, data.map.nodes.size());
    resize_rows(roles, data.rules.roles.size());
  }
};

}  // namespace ballorcs
