#include "world/reports.h"

namespace ballorcs {
namespace {

struct Wording {
  const char *name, *text;
};

Wording wording(Reason reason) {
  switch (reason) {
    case Reason::kAccepted: break;
    case Reason::kOutOfMatch: return {"out_of_match", "You are out of the match."};
    case Reason::kUnknownRole: return {"unknown_role", "There is no such orc."};
    case Reason::kNoFood: return {"no_food", "Not enough food."};
    case Reason::kSpawnBlocked: return {"spawn_blocked", "There is no open ground to stand on."};
    case Reason::kUnitCap: return {"unit_cap", "The tribe is as large as it can be."};
    case Reason::kNotYours: return {"not_yours", "That orc is not yours to command."};
    case Reason::kUnknownTarget: return {"unknown_target", "The target is not in sight."};
    case Reason::kNotAFoe: return {"not_a_foe", "That is a friend."};
    case Reason::kCannotAttack: return {"cannot_attack", "That orc does not fight."};
    case Reason::kQueueFull: return {"queue_full", "That orc can remember no more orders."};
    case Reason::kSandboxOnly: return {"sandbox_only", "That is only allowed in a sandbox."};
    case Reason::kNoRoom: return {"no_room", "There is no room there."};
  }
  return {"", ""};
}

}  // namespace

const char* reason_name(Reason reason) { return wording(reason).name; }
const char* reason_text(Reason reason) { return wording(reason).text; }

const char* event_name(EventKind kind) {
  switch (kind) {
    case EventKind::kSpawn: return "spawn";
    case EventKind::kHit: return "hit";
    case EventKind::kDeath: return "death";
  }
  return "";
}

}  // namespace ballorcs
