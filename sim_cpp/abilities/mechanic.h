// What a mechanic provides. Each is one small file here, and one line in mechanics.cpp.
#pragma once

#include <optional>

#include "data/ability.h"
#include "world/reports.h"

namespace ballorcs {

class World;

enum class Aim : uint8_t { kSelf, kHex, kUnit };

// The hexes that a cast on a hex covers, up to Ability::radius from it.
enum class Shape : uint8_t { kDisc, kWall };

struct Cast {
  const Ability* ability;
  Slot caster;
  // The caster's, when the cast was accepted.
  Side side;
  Cell from;
  // kNone for a hex that is off the map.
  Cell cell;
  Slot target;
};

struct Parameter {
  const char* key;
  int32_t Ability::* member;
  int32_t least, most;
};

struct Mechanic {
  const char* name;
  Aim aim;
  Span<Parameter> parameters;
  // Called once every cast of the tick has been accepted, so the world may have changed since.
  void (*apply)(World&, const Cast&);
  // Aims a cast that is worth making now, for autocast and robots; false if there is none.
  // It may only look within the caster's own sight.
  bool (*suggest)(const World&, Cast&);
  // Any refusal beyond cooldown, range and sight. May be null.
  Reason (*check)(const World&, const Cast&) = nullptr;
  // Whether a role's ability of this kind can be set to autocast.
  bool autocasts = false;
  Shape shape = Shape::kDisc;
  // What it starts on its caster, for Ability::duration.
  std::optional<Status> status = {};
  // Its caster comes down on the hex, which no foe may hold.
  bool lands = false;
};

Span<const Mechanic*> all_mechanics();

inline bool can_autocast(const Ability& ability) {
  return ability.mechanic->autocasts && !ability.everyone && !ability.is_spell;
}

namespace parameter {

constexpr Parameter kRange{"range", &Ability::range, 1, 15};
constexpr Parameter kRadius{"radius", &Ability::radius, 0, 3};
constexpr Parameter kLimit{"limit", &Ability::limit, 1, 1000};
constexpr Parameter kDuration{"duration", &Ability::duration, 1, 1'000'000};
constexpr Parameter amount(const char* key) { return {key, &Ability::amount, 1, 10'000}; }

}  // namespace parameter

}  // namespace ballorcs
