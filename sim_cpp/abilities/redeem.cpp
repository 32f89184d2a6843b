#include "abilities/redeem.h"

#include "abilities/areas.h"
#include "rules/events.h"
#include "rules/execute.h"
#include "rules/lifecycle.h"
#include "rules/orders.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

Reason check_guards(const World& world, const Ability& redeem, Side side, Slot body) {
  const Units& units = world.units;
  if (!world.hostile(side, units.side[body])) return Reason::kNotAFoe;
  if (world.role(body).summoned) return Reason::kNotRedeemable;
  if (units.side[body] != kHollow) {
    if (int64_t{units.hp[body]} * 100 > int64_t{world.body(body).hp} * redeem.rival_hp) {
      return Reason::kTooHealthy;
    }
    if (world.now() < world.sides.turn_ready_at[side]) return Reason::kTurnedRecently;
  }
  if (world.sides.food[side] < redeem_price(world, redeem, body)) return Reason::kNoFood;
  return room_under_cap(world, side) > 0 ? Reason::kAccepted : Reason::kUnitCap;
}

Reason check(const World& world, const Cast& cast) {
  return check_guards(world, *cast.ability, cast.side, cast.target);
}

void begin_channel(World& world, const Cast& cast) {
  Units& units = world.units;
  const Slot u = cast.caster;
  if (units.has(u, Status::kFrozen)) return;
  halt(world, u);
  units.order[u] = Order::kChannel;
  units.goal[u] = units.post[u] = units.cell[u];
  units.target[u] = cast.target;
  units.ability[u] = static_cast<uint8_t>(cast.ability - world.rules.abilities.data());
  units.channel_until[u] = world.now() + cast.ability->duration;
  std::vector<Slot>& channellers = world.census.channellers;
  if (std::find(channellers.begin(), channellers.end(), u) == channellers.end())
    channellers.push_back(u);
}

// The dearest body that may be won, and the Hollow's before a rival's.
bool suggest(const World& world, Cast& cast) {
  const Units& units = world.units;
  const int32_t reach = aiming_reach(world, cast);
  if (units.order[cast.caster] == Order::kChannel || nearest_foe(world, cast, reach) > reach)
    return false;
  std::tuple<bool, int32_t, uint64_t> best{false, 0, 0};
  for_units_within(world, cast.from, reach, [&](Slot body) {
    if (check_guards(world, *cast.ability, cast.side, body) != Reason::kAccepted) return;
    const std::tuple rank{units.side[body] == kHollow, world.body(body).cost, world.key(body)};
    if (rank > best) best = rank, cast.target = body, cast.cell = units.cell[body];
  });
  return cast.target != kNoSlot;
}

void complete(World& world, Slot u) {
  Units& units = world.units;
  const Ability& redeem = world.rules.abilities[units.ability[u]];
  const Side side = units.side[u];
  const Slot body = units.target[u];
  const Reason reason = check_guards(world, redeem, side, body);
  break_channel(world, u);
  if (reason != Reason::kAccepted) return refuse_later_cast(world, u, reason);
  const bool from_rival = units.side[body] != kHollow;
  const int32_t price = redeem_price(world, redeem, body);
  world.sides.food[side] -= price;
  ++(from_rival ? world.sides.turned : world.sides.redeemed)[side];
  if (from_rival) {
    world.sides.turn_ready_at[side] = world.now() + redeem.rival_wait;
    ++world.sides.losses[units.side[body]];
  }
  report(world, from_rival ? EventKind::kTurn : EventKind::kRedeem, u, body);
  change_side(world, body, side);
}

constexpr Parameter kNumbers[] = {
    parameter::kRange,
    parameter::kDuration,
    {"price", &Ability::price, 0, 1000},
    {"price_growth", &Ability::price_growth, 0, 1000},
    {"price_ceiling", &Ability::price_ceiling, 0, 1000},
    {"rival_price", &Ability::rival_price, 0, 1000},
    {"rival_hp", &Ability::rival_hp, 0, 100},
    {"rival_wait", &Ability::rival_wait, 0, limits::kDuration},
};

}  // namespace

extern const Mechanic kRedeem{"redeem", Aim::kUnit, kNumbers, begin_channel, suggest, check, true};

int32_t redeem_price(const World& world, const Ability& redeem, Slot body) {
  int64_t percent = redeem.rival_price;
  if (world.units.side[body] == kHollow) {
    const int64_t hollowed = world.now() - world.units.joined_at[body];
    percent = std::min<int64_t>(redeem.price + redeem.price_growth * hollowed / kTicksPerMinute,
                                redeem.price_ceiling);
  }
  return percent_of(world.body(body).cost, static_cast<int32_t>(percent));
}

bool channel_holds(const World& world, Slot u) {
  const Units& units = world.units;
  return units.alive(u) && units.order[u] == Order::kChannel && units.alive(units.target[u]);
}

void break_channels_on(World& world, Slot body) {
  for (const Slot u : world.census.channellers) {
    if (world.units.alive(u) && world.units.target[u] == body) break_channel(world, u);
  }
}

void finish_channels(World& world) {
  std::vector<Slot>& channellers = world.census.channellers;
  if (channellers.empty()) return;
  sort_by_key(world, channellers);
  for (const Slot u : channellers) {
    if (!channel_holds(world, u)) {
      if (world.units.alive(u)) break_channel(world, u);
    } else if (world.now() + 1 >= world.units.channel_until[u]) {
      complete(world, u);
    }
  }
  const auto ended = [&](Slot u) { return !channel_holds(world, u); };
  channellers.erase(std::remove_if(channellers.begin(), channellers.end(), ended),
                    channellers.end());
}

}  // namespace ballorcs
