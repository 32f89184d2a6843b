#include "view/view.h"

#include "rules/camp.h"
#include "rules/ending.h"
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
  if (!passable(from) || !world_->paths.connected(from, goal)) return Paths::kFar;
  return world_->paths.field(goal, from, 0)[from];
}

int32_t View::count_units() const {
  if (!fogged_) return world_->units.size() - world_->census.dead;
  int32_t count = 0;
  for_units([&](const SeenUnit&) { ++count; });
  return count;
}

std::optional<SeenUnit> View::unit(UnitId id) const {
  const Slot u = world_->find(id);
  if (u == kNoSlot || !visible(world_->units.cell[u])) return {};
  return SeenUnit(*world_, u, trusts(world_->units.side[u]));
}

std::optional<SeenSide> View::side(Side side) const {
  if (!trusts(side)) return {};
  const Sides& sides = world_->sides;
  const Census& census = world_->census;
  return SeenSide{sides.food[side],     census.living[side], census.paid_for[side],
                  sides.gathered[side], sides.hits[side],    sides.kills[side],
                  sides.losses[side],   sides.rally[side],   sides.gatherer_rally[side]};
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
  return {true, node_pays(*world_, index), gatherers_on(*world_, cell)};
}

std::vector<Refusal> View::refusals() const {
  std::vector<Refusal> seen;
  for (const Refusal& refusal : world_->refusals) {
    if (viewer_ == kSpectator || refusal.side == viewer_) seen.push_back(refusal);
  }
  return seen;
}

std::vector<Event> View::events() const {
  std::vector<Event> seen;
  for (Event event : world_->events) {
    if (!(event.seen_by & trusted_) && !(event.other_seen_by & trusted_)) continue;
    if (!(event.other_seen_by & trusted_)) event.other = {};
    if (!(event.seen_by & trusted_)) event.subject = {};
    seen.push_back(event);
  }
  return seen;
}

Reason View::may_buy(int role) const {
  return ballorcs::may_buy(*world_, static_cast<Side>(viewer_), role);
}

}  // namespace ballorcs
