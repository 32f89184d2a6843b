// Whether a unit may cast, and the two halves of a cast: accepting it, and applying it.
#pragma once

#include "abilities/mechanic.h"
#include "world/world.h"

namespace ballorcs {

// `cell` and `target` may be kNone. Whichever the ability does not use is ignored.
Cast aim_cast(const World& world, Slot u, int ability, Cell cell, Slot target);

// When the ability is next ready. The unit must have it.
Tick ready_tick(const World& world, Slot u, int ability);

// Leaves the target out. The ability bar asks this.
Reason may_use(const World& world, Slot u, int ability);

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
