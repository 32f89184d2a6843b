#include "view/view.h"

#include "abilities/areas.h"
#include "abilities/casting.h"
#include "abilities/redeem.h"
#include "rules/camp.h"
#include "rules/ending.h"
#include "rules/execute.h"
#include "rules/gathering.h"

namespace ballorcs {

void View::look(const World& world, int viewer) {
  world_ = &world;
  viewer_ = viewer;
  const int foes =
      viewer == kSpectator ? 0 : world.foes_of(static_cast<Side>(viewer)) | mask_of(kHollow);
  trusted_ = static_cast<SideMask>(~foes);
  fogged_ = viewer != kSpectator && world.setup.fog;
  if (fogged_) visibility_.compute(world, trusted_);
}

int32_t View::path_distance(Cell from, Cell goal) const {
  if (!passable(goal)) return Paths::kFar;
  // The whole map at once, since whoever asks will ask about other hexes too.
  return std::min(world_->paths.field(goal, from, Paths::kFar)[from], Paths::kFar);
}

std::optional<SeenUnit> View::unit(UnitId id) const {
  const Slot u = world_->find(id);
  if (u == kNoSlot || !visible(world_->units.cell[u])) return {};
  return SeenUnit(*world_, u, trusts(world_->units.side[u]));
}

std::optional<Side> View::occupant(Cell cell) const {
  const Slot u = world_->index.any_unit(cell);
  if (u == kNoSlot || !visible(cell)) return {};
  return world_->units.side[u];
}

std::optional<SeenSide> View::side(Side side) const {
  if (!trusts(side)) return {};
  const Sides& sides = world_->sides;
  const Census& census = world_->census;
  return SeenSide{sides.food[side],     census.orcs[side],    census.paid_for[side],
                  sides.gathered[side], sides.hits[side],     sides.kills[side],
                  sides.losses[side],   sides.hollowed[side], sides.redeemed[side],
                  sides.turned[side],   sides.rally[side],    sides.gatherer_rally[side]};
}

int64_t View::army_value(Side side) const { return trusts(side) ? army_values(*world_)[side] : 0; }

int32_t View::paid_for(Side side, RoleId role) const {
  const Purchases& purchases = world_->purchases;
  int32_t count = 0;
  for (int32_t row = 0; row < purchases.size() && trusts(side); ++row) {
    if (purchases.side[row] == side && purchases.role[row] == role) count += purchases.count[row];
  }
  return count;
}

SeenNode View::node(int index) const {
  const Cell cell = map().nodes[index].cell;
  if (!visible(cell)) return {};
  const auto stock =
      static_cast<int32_t>(int64_t{world_->nodes.stock[index]} * 100 / rules().hollow.full_stock());
  return {true, node_pays(*world_, index), gatherers_on(*world_, cell), stock};
}

const Omen* View::warning() const {
  const bool showing = map().hollow && now() > world_->omen.fires_at - map().hollow->warning;
  return showing ? &world_->omen : nullptr;
}

Span<int64_t> View::bought(Side side) const {
  return trusts(side) ? world_->bought.by_side[side] : Span<int64_t>();
}

Span<int64_t> View::casts(Side side) const {
  return trusts(side) ? world_->casts.by_side[side] : Span<int64_t>();
}

std::vector<SeenPatch> View::patches() const {
  const Patches& patches = world_->patches;
  std::vector<SeenPatch> seen;
  for (int32_t row = 0; row < patches.size(); ++row) {
    const Side side = patches.side[row];
    if (side == kHollow || trusts(side) || visible(patches.cell[row])) {
      seen.push_back({patches.cell[row], patches.kind[row], side, patches.until[row]});
    }
  }
  return seen;
}

std::optional<int32_t> View::redeem_price(int ability, UnitId body) const {
  const std::optional<SeenUnit> seen = unit(body);
  if (!seen || rules().roles[seen->role()].summoned) return {};
  return ballorcs::redeem_price(*world_, rules().abilities[ability], seen->u_);
}

std::vector<Refusal> View::refusals() const {
  std::vector<Refusal> seen;
  for (const Refusal& refusal : world_->refusals) {
    if (viewer_ == kSpectator || refusal.side == viewer_) seen.push_back(refusal);
  }
  return seen;
}

Reason View::may_buy(int role) const {
  return ballorcs::may_buy(*world_, static_cast<Side>(viewer_), role);
}

Reason View::on_sale(int role) const {
  return ballorcs::on_sale(*world_, static_cast<Side>(viewer_), role);
}

void View::add_readiness(Span<SeenUnit> units, int ability, Readiness& total) const {
  if (units.empty()) return;
  const World& world = *world_;
  const Ability& used = world.rules.abilities[ability];
  const int place = world.role(units[0].u_).slot_of(ability);
  int32_t ready = 0, autocast = 0;
  Tick soonest = kNever;
  for (const SeenUnit& unit : units) {
    const Slot u = unit.u_;
    ready += may_use(world, u, used, place) == Reason::kAccepted;
    autocast += world.units.autocast[u] >> place & 1;
    soonest =
        std::min(soonest, std::max(ready_tick(world, u, used, place), world.units.frozen_until[u]));
  }
  total = {total.have + count_of(units), total.ready + ready, total.autocast + autocast,
           std::min(total.wait, std::max(0, soonest - now()))};
}

Reason View::may_cast(Command command, UnitId unit) const {
  command.side = viewer_;
  return judge_cast(*world_, command, unit);
}

Reason View::may_attack(const SeenUnit& unit, const SeenUnit& target) const {
  const Reason reason = may_target(*world_, static_cast<Side>(viewer_), target.u_);
  return reason == Reason::kAccepted ? may_strike(*world_, unit.u_) : reason;
}

std::vector<Cell> View::cast_area(UnitId unit, int ability, Hex hex) const {
  const Slot u = world_->find(unit);
  std::vector<Cell> cells;
  if (u == kNoSlot || world_->units.side[u] != viewer_ || !grid().contains(hex)) return cells;
  Cast cast = aim_cast(*world_, u, ability, kNone, kNoSlot);
  cast.cell = grid().cell(hex);
  for_area(*world_, cast, [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

bool View::foe_in_sight_of(const SeenUnit& unit) const {
  return world_->index.foes_of(unit.side())
      .any_within(unit.cell(), std::min(unit.stats().sight, limits::kReach));
}

std::optional<Aiming> View::suggest(const SeenUnit& unit, int ability) const {
  const std::optional<Cast> cast = suggest_cast(*world_, unit.u_, ability);
  if (!cast) return {};
  return Aiming{cast->cell, cast->target == kNoSlot ? kNoUnit : world_->units.id[cast->target]};
}

}  // namespace ballorcs
