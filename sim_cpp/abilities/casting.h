// Whether a unit may cast, and the two halves of a cast: accepting it, and applying it.
#pragma once

#include "abilities/mechanic.h"
#include "world/world.h"

namespace ballorcs {

// `cell` and `target` may be kNone. Whichever the ability does not use is ignored.
Cast aim_cast(const World& world, Slot u, int ability, Cell cell, Slot target);

// When the ability in one place of the unit's list is next ready.
inline Tick ready_tick(const World& world, Slot u, const Ability& ability, int place) {
  const Tick own = world.units.ability_ready_at[place][u];
  return ability.is_spell ? std::max(own, world.sides.spell_ready_at[world.units.side[u]]) : own;
}

// Leaves the target out. The ability bar asks this of a whole army on every tick.
inline Reason may_use(const World& world, Slot u, const Ability& ability, int place) {
  if (place == kNone) return Reason::kLacksAbility;
  if (world.units.has(u, Status::kFrozen)) return Reason::kFrozen;
  return world.now() < ready_tick(world, u, ability, place) ? Reason::kCoolingDown
                                                            : Reason::kAccepted;
}

inline Reason may_use(const World& world, Slot u, int ability) {
  return may_use(world, u, world.rules.abilities[ability], world.role(u).slot_of(ability));
}

// The whole question. Previews, robots and the command itself all ask this.
Reason may_cast(const World& world, const Cast& cast);

// A cast that is allowed and worth making now, if there is one.
std::optional<Cast> suggest_cast(const World& world, Slot u, int ability);

// If it is allowed: starts the cooldown, and keeps the cast for apply_casts.
Reason accept_cast(World& world, const Cast& cast);

// Casts are accepted first and applied afterwards, so two that are aimed at each other both land.
void apply_casts(World& world);

Reason set_autocast(World& world, Slot u, int ability, bool on);

}  // namespace ballorcs
