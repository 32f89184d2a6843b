#include "rules/tick.h"

#include "abilities/casting.h"
#include "abilities/redeem.h"
#include "hollow/hollow.h"
#include "rules/camp.h"
#include "rules/combat.h"
#include "rules/ending.h"
#include "rules/execute.h"
#include "rules/gathering.h"
#include "rules/lifecycle.h"
#include "rules/movement.h"
#include "rules/patches.h"
#include "rules/timers.h"

namespace ballorcs {
namespace {

// By this tick's turn order and then by sequence, so the order of arrival never matters.
void run_commands(World& world, CommandList& pending) {
  if (pending.size() == 0) return;
  std::vector<int32_t>& rows = world.scratch.commands;
  for (const Side side : world.turn_order()) {
    rows.clear();
    for (int32_t row = 0; row < pending.size(); ++row) {
      if (pending[row].side == side && pending[row].tick <= world.now()) rows.push_back(row);
    }
    std::sort(rows.begin(), rows.end(), [&](int32_t a, int32_t b) {
      return std::pair(pending[a].sequence, a) < std::pair(pending[b].sequence, b);
    });
    for (const int32_t row : rows) {
      const Command command = pending[row];
      const Reason reason = execute(world, command);
      if (reason != Reason::kAccepted) refuse(world, command, kNoUnit, reason);
    }
  }
  pending.drop_through(world.now());
}

}  // namespace

std::unique_ptr<World> new_world(GameDataPtr data, const Setup& setup) {
  const Map& map = data->map;
  State state;
  Sides& sides = state.sides;
  // Seats that nobody takes still need a cell that is on the map.
  sides.rally.fill(map.grid.cell({}));
  sides.gatherer_rally = sides.rally;
  state.omen.cell = map.grid.cell({});
  resize_rows(state.nodes, map.nodes.size());
  state.nodes.stock.assign(map.nodes.size(), data->rules.hollow.full_stock());
  resize_rows(state.bought, data->rules.roles.size());
  resize_rows(state.casts, data->rules.abilities.size());
  for (int side = 0; side < map.players(); ++side) {
    sides.food[side] = map.starting_food;
    sides.rally[side] = map.camps[side].rally;
    sides.gatherer_rally[side] = map.camps[side].gatherer_rally;
  }
  auto world = std::make_unique<World>(std::move(data), setup, std::move(state));
  if (!setup.sandbox) place_starting_units(*world);
  foretell(*world, 0);
  return world;
}

void run_tick(World& world, CommandList& pending) {
  run_commands(world, pending);
  run_timers(world);
  apply_casts(world);
  move_units(world);
  fight(world);
  gather_food(world);
  release_bought(world);
  finish_channels(world);
  drain_nodes(world);
  run_omen(world);
  expire_patches(world);
  ++world.progress.tick;
  judge(world);
  sweep(world);
  world.draw_turn_order();
}

}  // namespace ballorcs
