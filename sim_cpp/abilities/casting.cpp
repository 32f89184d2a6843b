#include "abilities/casting.h"

#include "rules/events.h"
#include "rules/sight.h"
#include "rules/timers.h"

namespace ballorcs {
namespace {

int index_of(const World& world, const Ability* ability) {
  return static_cast<int>(ability - world.rules.abilities.data());
}

Reason check_aim(const World& world, const Cast& cast) {
  const Ability& ability = *cast.ability;
  if (ability.mechanic->aim == Aim::kSelf) return Reason::kAccepted;
  const bool on_unit = ability.mechanic->aim == Aim::kUnit;
  if (cast.cell == kNone) return on_unit ? Reason::kUnknownTarget : Reason::kOutOfRange;
  const int32_t away = world.grid.distance(cast.from, cast.cell);
  // Sight comes first for a unit, since "out of range" would give a hidden one away.
  const bool needs_sight = on_unit || ability.range == 0;
  if (needs_sight && away > world.stats(cast.caster).sight && !sees(world, cast.side, cast.cell)) {
    return Reason::kUnknownTarget;
  }
  return ability.range > 0 && away > ability.range ? Reason::kOutOfRange : Reason::kAccepted;
}

}  // namespace

Cast aim_cast(const World& world, Slot u, int ability, Cell cell, Slot target) {
  const Units& units = world.units;
  Cast cast{
      &world.rules.abilities[ability], u, units.side[u], units.cell[u], units.cell[u], kNoSlot};
  const Aim aim = cast.ability->mechanic->aim;
  if (aim == Aim::kHex) cast.cell = cell;
  if (aim == Aim::kUnit) {
    cast.target = units.alive(target) ? target : kNoSlot;
    cast.cell = units.alive(target) ? units.cell[target] : kNone;
  }
  return cast;
}

Reason may_cast(const World& world, const Cast& cast) {
  Reason reason = may_use(world, cast.caster, index_of(world, cast.ability));
  if (reason == Reason::kAccepted) reason = check_aim(world, cast);
  const auto check = cast.ability->mechanic->check;
  return reason == Reason::kAccepted && check ? check(world, cast) : reason;
}

std::optional<Cast> suggest_cast(const World& world, Slot u, int ability) {
  if (may_use(world, u, ability) != Reason::kAccepted) return {};
  Cast cast = aim_cast(world, u, ability, kNone, kNoSlot);
  if (!cast.ability->mechanic->suggest(world, cast)) return {};
  return may_cast(world, cast) == Reason::kAccepted ? std::optional(cast) : std::nullopt;
}

Reason accept_cast(World& world, const Cast& cast) {
  if (const Reason reason = may_cast(world, cast); reason != Reason::kAccepted) return reason;
  const int ability = index_of(world, cast.ability);
  const Tick ready_at = world.now() + cast.ability->cooldown;
  world.units.ability_ready_at[world.role(cast.caster).slot_of(ability)][cast.caster] = ready_at;
  if (cast.ability->is_spell) world.sides.spell_ready_at[cast.side] = ready_at;
  ++world.casts.by_side[cast.side][ability];
  world.scratch.casts.push_back(cast);
  if (world.keep_events) {
    const Party other =
        cast.target == kNoSlot ? place_of(world, cast.cell) : party_of(world, cast.target);
    keep_event(world, EventKind::kCast, party_of(world, cast.caster), other, ability);
  }
  return Reason::kAccepted;
}

void apply_casts(World& world) {
  for (const Cast& cast : world.scratch.casts) {
    if (world.units.alive(cast.caster)) cast.ability->mechanic->apply(world, cast);
  }
  world.scratch.casts.clear();
}

Reason set_autocast(World& world, Slot u, int ability, bool on) {
  const int slot = world.role(u).slot_of(ability);
  if (slot == kNone) return Reason::kLacksAbility;
  uint8_t& slots = world.units.autocast[u];
  slots = static_cast<uint8_t>((slots & ~(1 << slot)) | on << slot);
  wake_timer(world, u, world.now());
  return Reason::kAccepted;
}

}  // namespace ballorcs
