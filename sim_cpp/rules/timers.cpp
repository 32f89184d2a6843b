#include "rules/timers.h"

#include "abilities/casting.h"
#include "rules/events.h"
#include "rules/lifecycle.h"
#include "rules/orders.h"
#include "rules/stride.h"
#include "traits/traits.h"
#include "world/due.h"

namespace ballorcs {
namespace {

// How often a ready autocast looks for its chance.
constexpr Tick kAutocastTicks = kTicksPerSecond / 2;

// These return when they next need to run.

// A boost began when its ability's cooldown did, so its end needs no column of its own.
Tick end_statuses(World& world, Slot u) {
  const Units& units = world.units;
  Tick next = kNever;
  const auto run_out = [&](Status status, Tick end) {
    if (!units.has(u, status)) return;
    if (world.now() >= end) return set_status(world, u, status, false);
    next = std::min(next, end);
  };
  run_out(Status::kFrozen, units.frozen_until[u]);
  const std::vector<int>& abilities = world.role(u).abilities;
  for (size_t slot = 0; slot < abilities.size() && units.statuses[u] != 0; ++slot) {
    const Ability& ability = world.rules.abilities[abilities[slot]];
    if (!ability.mechanic->status) continue;
    run_out(*ability.mechanic->status,
            units.ability_ready_at[slot][u] - ability.cooldown + ability.duration);
  }
  return next;
}

Tick try_autocasts(World& world, Slot u) {
  Tick next = kNever;
  const std::vector<int>& abilities = world.role(u).abilities;
  for_bits(world.units.autocast[u], [&](int slot) {
    if (slot >= count_of(abilities)) return;
    if (const std::optional<Cast> cast = suggest_cast(world, u, abilities[slot]))
      accept_cast(world, *cast);
    next = std::min(next,
                    std::max(world.units.ability_ready_at[slot][u], world.now() + kAutocastTicks));
  });
  return next;
}

void run_timer(World& world, Slot u) {
  Units& units = world.units;
  const Tick lifetime = world.role(u).traits.lifetime;
  Tick next = lifetime > 0 ? units.joined_at[u] + lifetime : kNever;
  if (world.now() >= next) {
    report(world, EventKind::kWither, u);
    return remove_unit(world, u);
  }
  if (units.statuses[u] != 0) next = std::min(next, end_statuses(world, u));
  if (units.side[u] != kHollow && !units.has(u, Status::kFrozen)) {
    if (world.role(u).traits.run_on_timers()) {
      // The braces fix the order in which these run.
      next = std::min({next, run_aura(world, u), run_mimic(world, u), run_sprout(world, u)});
    }
    next = std::min(next, try_autocasts(world, u));
  }
  units.timer_at[u] = next;
}

}  // namespace

void set_status(World& world, Slot u, Status status, bool on) {
  Units& units = world.units;
  if (units.has(u, status) == on) return;
  units.statuses[u] ^= bit_of(status);
  if (status == Status::kForage) world.census.income_stale = true;
  // The new speed must not wait for the end of the stride.
  if (status == Status::kHaste && units.gait[u] == Gait::kWalking) halt(world, u);
  if (status != Status::kEvade) return;
  if (on) {
    world.index.conceal(units.side[u], units.cell[u]);
  } else {
    world.index.expose(units.side[u], units.cell[u]);
  }
}

void freeze(World& world, Slot u, Tick until) {
  Units& units = world.units;
  break_channel(world, u);
  halt(world, u);
  set_status(world, u, Status::kFrozen, true);
  units.frozen_until[u] = std::max(units.frozen_until[u], until);
  units.ready_at[u] = std::max(units.ready_at[u], until);
  wake_timer(world, u, until);
}

void run_timers(World& world) {
  for_due_in_turn(world, world.units.timer_at, [&](Slot u) { run_timer(world, u); });
}

}  // namespace ballorcs
