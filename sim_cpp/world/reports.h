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
  kWrongTribe,
  kUnknownAbility,
  kLacksAbility,
  kCoolingDown,
  kFrozen,
  kOutOfRange,
  kTooClose,
  kInTheWay,
  kBadGround,
  kNoSquad,
  kNotRedeemable,
  kTooHealthy,
  kTurnedRecently,
  kNoAutocast,
};

// Such as "no_food".
const char* reason_name(Reason reason);
// A sentence for the player.
const char* reason_text(Reason reason);

enum class CommandKind : uint8_t;

struct Refusal {
  Tick tick;
  Side side;
  // kNone for a queued cast or a channel, which is judged long after its command.
  int32_t sequence;
  CommandKind kind;
  // kNoUnit when the command is refused as a whole.
  UnitId unit;
  Reason reason;
};

enum class EventKind : uint8_t {
  kSpawn,
  kHit,
  kDeath,
  kWither,
  kExplosion,
  kCast,
  kRise,
  kRedeem,
  kTurn,
  kWarning,
  kCalamity,
  kNodeSpent
};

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
  // The subject acts on the other.
  Party subject, other;
  // A hit's damage, an explosion's radius, a cast's ability, a Calamity, or a mask of a death's
  // killers, which ignores the fog and so must never be shown to a side.
  int32_t detail = 0;
  // Who saw each party when it happened. It may be read many ticks later.
  SideMask seen_by = 0, other_seen_by = 0;
};

}  // namespace ballorcs
