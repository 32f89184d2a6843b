// What a tick tells the outside. The rules write these and never read them.
#pragma once

#include "core/fixed.h"
#include "core/ids.h"

namespace ballorcs {

enum class Reason : uint8_t {
  kAccepted,
  kOutOfMatch,
  kUnknownRole,
  kNoFood,
  kSpawnBlocked,
  kUnitCap,
  kNotYours,
  kUnknownTarget,
  kNotAFoe,
  kCannotAttack,
  kQueueFull,
  kSandboxOnly,
  kNoRoom,
};

// Such as "no_food".
const char* reason_name(Reason reason);
// A sentence for the player.
const char* reason_text(Reason reason);

enum class CommandKind : uint8_t;

struct Refusal {
  Tick tick;
  Side side;
  int32_t sequence;
  CommandKind kind;
  // kNoUnit when the command is refused as a whole.
  UnitId unit;
  Reason reason;
};

enum class EventKind : uint8_t { kSpawn, kHit, kDeath };

const char* event_name(EventKind kind);

// A unit or a place in an event. The default stands for none, or for one hidden by fog.
struct Party {
  Cell cell = kNone;
  Vec at;
  UnitId unit = kNoUnit;
  Side side = 0;
  RoleId role = 0;
};

struct Event {
  Tick tick = 0;
  EventKind kind = EventKind::kSpawn;
  // In a hit, the subject strikes the other for `detail` damage.
  Party subject, other;
  int32_t detail = 0;
  // Who saw each party when it happened. It may be read many ticks later.
  SideMask seen_by = 0, other_seen_by = 0;
};

}  // namespace ballorcs
