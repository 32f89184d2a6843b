// The one way out. A view applies the fog and hides a rival's food and orders.
// It is valid until the world next changes, and reading it changes nothing.
#pragma once

#include <optional>

#include "view/visibility.h"

namespace ballorcs {

// The viewer who sees everything.
constexpr int kSpectator = -2;

class SeenUnit {
 public:
  SeenUnit(const World& world, Slot slot, bool confides)
      : world_(&world), u_(slot), confides_(confides) {}

  UnitId id() const { return units().id[u_]; }
  Side side() const { return units().side[u_]; }
  RoleId role() const { return units().role[u_]; }
  int32_t hp() const { return units().hp[u_]; }
  const Stats& stats() const { return world_->stats(u_); }
  Vec position() const { return units().position(u_); }
  // How far it walked in the last tick.
  Vec velocity() const { return units().velocity(u_); }
  Cell cell() const { return units().cell[u_]; }
  Hex hex() const { return world_->grid.hex(cell()); }
  Gait gait() const { return units().gait[u_]; }

  // Whether the viewer may know its orders. A rival's unit always reads as idle where it is.
  bool confides() const { return confides_; }
  Order order() const { return confides_ ? units().order[u_] : Order::kIdle; }
  Cell goal() const { return confides_ ? units().goal[u_] : cell(); }

 private:
  friend class View;
  const Units& units() const { return world_->units; }

  const World* world_;
  Slot u_;
  bool confides_;
};

struct SeenNode {
  // If not, the rest is unknown and zero.
  bool visible = false;
  bool pays = false;
  int32_t gatherers = 0;
};

// What the viewer and its allies know of themselves.
struct SeenSide {
  int32_t food, units, paid_for;
  int64_t gathered, hits, kills, losses;
  Cell rally, gatherer_rally;
};

class View {
 public:
  void look(const World& world, int viewer);

  // Known to everybody.
  const Rules& rules() const { return world_->rules; }
  const Map& map() const { return world_->map; }
  const Grid& grid() const { return world_->grid; }
  const Progress& progress() const { return world_->progress; }
  Tick now() const { return world_->now(); }
  int32_t unit_cap() const { return world_->unit_cap(); }
  int team(Side side) const { return world_->setup.team[side]; }
  // Empty for a side that is played from outside.
  std::string robot(Side side) const { return robot_name(rules(), world_->setup, side); }
  Tick command_delay() const { return world_->setup.command_delay; }
  bool has_fog() const { return world_->setup.fog != 0; }
  bool is_sandbox() const { return world_->setup.sandbox != 0; }
  bool playing(Side side) const { return world_->sides.standing[side] != Standing::kOut; }
  Tick besieged_for(Side side) const { return world_->sides.besieged_for[side]; }
  const Stats& stats(Side side, RoleId role) const { return world_->stats(side, role); }
  bool passable(Cell cell) const { return world_->terrain.passable(cell); }
  // In quarters of a hex at full speed; Paths::kFar or more if there is no way.
  int32_t path_distance(Cell from, Cell goal) const;

  int viewer() const { return viewer_; }
  bool trusts(Side side) const { return (trusted_ & mask_of(side)) != 0; }
  bool visible(Hex hex) const { return !fogged_ || visibility_.has(hex); }
  bool visible(Cell cell) const { return visible(grid().hex(cell)); }

  // In order of birth.
  template <class Visit>
  void for_units(Visit&& visit) const {
    const Units& units = world_->units;
    for (Slot u = 0, count = units.size(); u < count; ++u) {
      if (units.hp[u] == 0) continue;
      const bool trusted = trusts(units.side[u]);
      if (trusted || visible(units.cell[u])) visit(SeenUnit(*world_, u, trusted));
    }
  }

  int32_t count_units() const;
  std::optional<SeenUnit> unit(UnitId id) const;
  std::optional<SeenSide> side(Side side) const;
  // Zero for a side that is not trusted.
  int64_t army_value(Side side) const;
  int32_t paid_for(Side side, RoleId role) const;
  SeenNode node(int index) const;

  // Since the last step began.
  std::vector<Refusal> refusals() const;
  // An event that is half in the fog has that half blanked out.
  std::vector<Event> events() const;

  // For the viewer, who must be a side.
  Reason may_buy(int role) const;
  int frame() const { return world_->frame(static_cast<Side>(viewer_)); }

 private:
  const World* world_ = nullptr;
  int viewer_ = kSpectator;
  SideMask trusted_ = 0;
  bool fogged_ = false;
  Visibility visibility_;
};

}  // namespace ballorcs
