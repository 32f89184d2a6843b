#include "rules/ending.h"

#include "rules/camp.h"
#include "rules/events.h"
#include "rules/lifecycle.h"

namespace ballorcs {
namespace {

// The countdown runs while rival fighters have the camp to themselves, pauses while a defender
// is there too, and starts over once they have gone.
void count_siege(World& world, Side side) {
  const Cell centre = world.map.camps[side].centre();
  bool besieged = false, defended = false;
  if (world.index.foes_of(side).any_within(centre, world.rules.camp_radius)) {
    for_units_within(world, centre, world.rules.camp_radius, [&](Slot u) {
      const bool foe = world.hostile(side, world.units.side[u]);
      besieged |= foe && world.units.side[u] != kHollow && world.stats(u).fights();
      defended |= !foe;
    });
  }
  Tick& held = world.sides.besieged_for[side];
  held = besieged ? held + !defended : 0;
}

bool is_beaten(World& world, Side side) {
  if (world.sides.standing[side] == Standing::kResigning) return true;
  if (world.now() < world.rules.opening_ticks) return false;
  count_siege(world, side);
  return world.sides.besieged_for[side] >= world.rules.siege_ticks ||
         (world.census.orcs[side] + world.census.paid_for[side] == 0 &&
          world.sides.food[side] < lowest_price(world, side));
}

void finish(World& world, Outcome outcome, int team) {
  world.progress.outcome = team == kNone ? Outcome::kDraw : outcome;
  for (int side = world.map.players(); side-- > 0;) {
    if (world.setup.team[side] == team) world.progress.winner = static_cast<int8_t>(side);
  }
}

// One bit for each team that still has a side in the match.
unsigned teams_playing(const World& world) {
  unsigned teams = 0;
  for (int side = 0; side < world.map.players(); ++side) {
    if (world.sides.standing[side] != Standing::kOut) teams |= 1u << world.setup.team[side];
  }
  return teams;
}

int richest_team(const World& world) {
  const PerSide<int64_t> values = army_values(world);
  PerSide<int64_t> totals{};
  for (int side = 0; side < world.map.players(); ++side)
    totals[world.setup.team[side]] += values[side];
  int richest = kNone;
  int64_t most = -1;
  for_bits(teams_playing(world), [&](int team) {
    if (totals[team] >= most) richest = totals[team] > most ? team : kNone;
    most = std::max(most, totals[team]);
  });
  return richest;
}

// When others play on, a beaten side's orcs leave the field.
void disband(World& world, Side side) {
  cancel_bought(world, side);
  world.sides.besieged_for[side] = 0;
  for (Slot u = 0; u < world.units.size(); ++u) {
    if (!world.units.alive(u) || world.units.side[u] != side) continue;
    report(world, EventKind::kDeath, u);
    remove_unit(world, u);
  }
}

}  // namespace

PerSide<int64_t> army_values(const World& world) {
  PerSide<int64_t> values{};
  for (Slot u = 0; u < world.units.size(); ++u) {
    values[world.units.side[u]] += world.body(u).cost * (world.units.hp[u] > 0);
  }
  return values;
}

void judge(World& world) {
  if (world.setup.sandbox) return;
  SideMask beaten = 0;
  bool only_resignations = true;
  for (Side side = 0; side < world.map.players(); ++side) {
    Standing& standing = world.sides.standing[side];
    if (standing == Standing::kOut || !is_beaten(world, side)) continue;
    only_resignations &= standing == Standing::kResigning;
    standing = Standing::kOut;
    beaten |= mask_of(side);
  }
  if (beaten != 0) {
    const unsigned teams = teams_playing(world);
    if ((teams & (teams - 1)) == 0) {
      return finish(world, only_resignations ? Outcome::kResignation : Outcome::kElimination,
                    teams == 0 ? kNone : lowest_bit(teams));
    }
    for_bits(beaten, [&](int side) { disband(world, static_cast<Side>(side)); });
  }
  if (world.now() >= world.map.tick_limit) finish(world, Outcome::kTickLimit, richest_team(world));
}

const char* outcome_name(Outcome outcome) {
  switch (outcome) {
    case Outcome::kUndecided: break;
    case Outcome::kElimination: return "elimination";
    case Outcome::kTickLimit: return "tick_limit";
    case Outcome::kResignation: return "resignation";
    case Outcome::kDraw: return "draw";
  }
  return "";
}

}  // namespace ballorcs
