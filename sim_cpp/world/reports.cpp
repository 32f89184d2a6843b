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
    case Reason::kWrongTribe: return {"wrong_tribe", "Only its own tribe can buy that orc."};
    case Reason::kUnknownAbility: return {"unknown_ability", "There is no such ability."};
    case Reason::kLacksAbility:
      return {"lacks_ability", "That ability belongs to another kind of orc."};
    case Reason::kCoolingDown: return {"cooling_down", "It is not ready yet."};
    case Reason::kFrozen: return {"frozen", "That orc is frozen in amber."};
    case Reason::kOutOfRange: return {"out_of_range", "The target is out of range."};
    case Reason::kTooClose: return {"too_close", "The target is too close."};
    case Reason::kInTheWay: return {"in_the_way", "Something is in the way."};
    case Reason::kBadGround: return {"bad_ground", "The ground there will not take it."};
    case Reason::kNoSquad: return {"no_squad", "Nobody is there."};
    case Reason::kNotRedeemable: return {"not_redeemable", "That was never an orc."};
    case Reason::kTooHealthy: return {"too_healthy", "A rival's orc must be badly hurt first."};
    case Reason::kTurnedRecently:
      return {"turned_recently", "The tribe must wait before it turns another."};
    case Reason::kNoAutocast: return {"no_autocast", "That ability cannot be set to autocast."};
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
    case EventKind::kWither: return "wither";
    case EventKind::kExplosion: return "explosion";
    case EventKind::kCast: return "cast";
    case EventKind::kRise: return "rise";
    case EventKind::kRedeem: return "redeem";
    case EventKind::kTurn: return "turn";
    case EventKind::kWarning: return "warning";
    case EventKind::kCalamity: return "calamity";
    case EventKind::kNodeSpent: return "node_spent";
  }
  return "";
}

}  // namespace ballorcs
