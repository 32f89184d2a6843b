#include "rules/execute.h"

#include "abilities/casting.h"
#include "rules/camp.h"
#include "rules/lifecycle.h"
#include "rules/orders.h"
#include "rules/sight.h"

namespace ballorcs {
namespace {

// kNoSlot both for the dead and for a rival's, so that a refusal tells nothing through the fog.
Slot find_own(const World& world, const Command& command, UnitId id) {
  const Slot u = world.find(id);
  return u != kNoSlot && world.units.side[u] == command.side ? u : kNoSlot;
}

// Calls act(slot) for each unit of the command, and reports those that return a refusal.
template <class Act>
Reason for_selection(World& world, const Command& command, Act&& act) {
  for (const UnitId id : command.units) {
    const Slot u = find_own(world, command, id);
    const Reason reason = u == kNoSlot ? Reason::kNotYours : act(u);
    if (reason != Reason::kAccepted) refuse(world, command, id, reason);
  }
  return Reason::kAccepted;
}

Reason assign(World& world, const Command& command, Slot u, const Task& task) {
  if (!command.queued || !is_busy(world, u)) {
    give_order(world, u, task);
  } else if (queue_is_full(world, u)) {
    return Reason::kQueueFull;
  } else {
    queue_order(world, u, task);
  }
  return Reason::kAccepted;
}

Reason order_all(World& world, const Command& command, const Task& task) {
  return for_selection(world, command, [&](Slot u) { return assign(world, command, u, task); });
}

Reason attack(World& world, const Command& command) {
  const auto side = static_cast<Side>(command.side);
  const Slot target = world.find(command.target);
  if (const Reason reason = may_target(world, side, target); reason != Reason::kAccepted)
    return reason;
  const Task task{Order::kAttack, world.units.cell[target], target};
  return for_selection(world, command, [&](Slot u) {
    const Reason reason = may_strike(world, u);
    return reason == Reason::kAccepted ? assign(world, command, u, task) : reason;
  });
}

bool names_ability(const World& world, const Command& command) {
  return command.what >= 0 && command.what < count_of(world.rules.abilities);
}

Cast cast_of(const World& world, const Command& command, Slot u) {
  const Cell cell = world.grid.contains(command.hex) ? world.grid.cell(command.hex) : kNone;
  return aim_cast(world, u, command.what, cell, world.find(command.target));
}

Reason cast(World& world, const Command& command) {
  if (!names_ability(world, command)) return Reason::kUnknownAbility;
  return for_selection(world, command, [&](Slot u) {
    const Cast aimed = cast_of(world, command, u);
    if (!command.queued || !is_busy(world, u)) return accept_cast(world, aimed);
    // Cooldown and range are judged when its turn comes.
    if (world.role(u).slot_of(command.what) == kNone) return Reason::kLacksAbility;
    const bool on_unit = aimed.ability->mechanic->aim == Aim::kUnit;
    if (aimed.cell == kNone || (on_unit && !sees(world, aimed.side, aimed.cell))) {
      return on_unit ? Reason::kUnknownTarget : Reason::kOutOfRange;
    }
    return assign(world, command, u,
                  {Order::kCast, aimed.cell, aimed.target, static_cast<uint8_t>(command.what)});
  });
}

// The side's new units follow its latest choice.
Reason autocast(World& world, const Command& command, bool on) {
  if (!names_ability(world, command)) return Reason::kUnknownAbility;
  if (!can_autocast(world.rules.abilities[command.what])) return Reason::kNoAutocast;
  uint64_t& habits = world.sides.autocast[command.side];
  habits = (habits & ~(uint64_t{1} << command.what)) | uint64_t{on} << command.what;
  return for_selection(world, command,
                       [&](Slot u) { return set_autocast(world, u, command.what, on); });
}

Reason remove(World& world, const Command& command) {
  for (const UnitId id : command.units) {
    if (const Slot u = world.find(id); u != kNoSlot) remove_unit(world, u);
  }
  return Reason::kAccepted;
}

}  // namespace

Failure malformed(const World& world, const Command& command) {
  const bool places_hollow = command.side == kHollow && command.kind == CommandKind::kPlace;
  if (!places_hollow && (command.side < 0 || command.side >= world.map.players())) {
    return Error{"side must be from 0 to " + std::to_string(world.map.players() - 1) + ", not " +
                 std::to_string(command.side)};
  }
  if (command.count < 1) return Error{"count must be 1 or more"};
  if (std::max(std::abs(int64_t{command.hex.q}), std::abs(int64_t{command.hex.r})) >
      limits::kCoordinate) {
    return Error{"q and r must be within " + std::to_string(limits::kCoordinate) + " of 0"};
  }
  if (count_of(command.units) > kSides * limits::kUnitsPerSide) {
    return Error{"a command may name at most " + std::to_string(kSides * limits::kUnitsPerSide) +
                 " units"};
  }
  if (command.kind == CommandKind::kPlace) {
    if (command.what < 0 || command.what >= count_of(world.rules.roles)) {
      return Error{"there is no such role to place"};
    }
    if (!world.grid.contains(command.hex)) {
      return Error{"the hex is off the map, whose radius is " +
                   std::to_string(world.grid.radius())};
    }
  }
  return {};
}

Reason execute(World& world, const Command& command) {
  const auto side = static_cast<Side>(command.side);
  if (acts_at_once(command.kind) && !world.setup.sandbox) return Reason::kSandboxOnly;
  if (world.sides.standing[side] != Standing::kPlaying) return Reason::kOutOfMatch;
  const Cell cell = world.grid.nearest_cell(command.hex, world.frame(side));
  switch (command.kind) {
    case CommandKind::kMove: return order_all(world, command, {Order::kMove, cell});
    case CommandKind::kAttackMove: return order_all(world, command, {Order::kAttackMove, cell});
    case CommandKind::kAttack: return attack(world, command);
    case CommandKind::kStop: return order_all(world, command, {Order::kIdle});
    case CommandKind::kHold: return order_all(world, command, {Order::kHold});
    case CommandKind::kBuy: return buy(world, side, command.what, command.count);
    case CommandKind::kRally: world.sides.rally[side] = cell; break;
    case CommandKind::kGathererRally: world.sides.gatherer_rally[side] = cell; break;
    case CommandKind::kResign:
      if (!world.setup.sandbox) world.sides.standing[side] = Standing::kResigning;
      break;
    case CommandKind::kCast: return cast(world, command);
    case CommandKind::kAutocastOn: return autocast(world, command, true);
    case CommandKind::kAutocastOff: return autocast(world, command, false);
    case CommandKind::kPlace:
      return place_units(world, side, static_cast<RoleId>(command.what), cell, command.count);
    case CommandKind::kRemove: return remove(world, command);
  }
  return Reason::kAccepted;
}

Reason may_target(const World& world, Side side, Slot target) {
  if (target == kNoSlot || !sees(world, side, world.units.cell[target]))
    return Reason::kUnknownTarget;
  return world.hostile(side, world.units.side[target]) ? Reason::kAccepted : Reason::kNotAFoe;
}

Reason judge_cast(const World& world, const Command& command, UnitId unit) {
  if (world.over() || world.sides.standing[command.side] != Standing::kPlaying)
    return Reason::kOutOfMatch;
  if (!names_ability(world, command)) return Reason::kUnknownAbility;
  const Slot u = find_own(world, command, unit);
  return u == kNoSlot ? Reason::kNotYours : may_cast(world, cast_of(world, command, u));
}

void refuse_later_cast(World& world, Slot u, Reason reason) {
  world.refusals.push_back(
      {world.now(), world.units.side[u], kNone, CommandKind::kCast, world.units.id[u], reason});
}

void refuse(World& world, const Command& command, UnitId unit, Reason reason) {
  world.refusals.push_back(
      {world.now(), static_cast<Side>(command.side), command.sequence, command.kind, unit, reason});
}

}  // namespace ballorcs
