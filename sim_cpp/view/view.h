// The one way out. A view applies the fog and hides a rival's food and orders.
// It is valid until the world next changes, and reading it changes nothing.
#pragma once

#include <optional>

#include "core/flags.h"
#include "rules/command.h"
#include "view/visibility.h"

namespace ballorcs {

// The viewer who sees everything.
constexpr int kSpectator = -2;

class SeenUnit {
 public:
  SeenUnit(const World& world, Slot slot, bool confides)
      : world_(&world), u_(slot), confides_(confides) {}

  // Field by field: copying 16 bytes at once that were just written in three parts stalls the CPU.
  SeenUnit(const SeenUnit& other)
      : world_(other.world_), u_(other.u_), confides_(other.confides_) {}
  SeenUnit& operator=(const SeenUnit& other) = default;

  UnitId id() const { return units().id[u_]; }
  Side side() const { return units().side[u_]; }
  RoleId role() const { return units().role[u_]; }
  int32_t hp() const { return units().hp[u_]; }
  RoleId form() const { return units().form[u_]; }
  // As World::stats and World::body.
  const Stats& stats() const { return world_->stats(u_); }
  const Stats& body() const { return world_->body(u_); }
  uint8_t statuses() const { return units().statuses[u_]; }
  // Anyone who sees it can tell.
  bool channelling() const { return units().order[u_] == Order::kChannel; }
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

struct UnitColumns {
  UnitId* id;
  // As public_side.
  int8_t *side, *role;
  int64_t *x, *y;
  int32_t *q, *r, *hp;
};

struct SeenNode {
  // If not, the rest is unknown and zero.
  bool visible = false;
  bool pays = false;
  int32_t gatherers = 0;
  int32_t stock = 0;  // Percent.
};

// What the viewer and its allies know of themselves.
struct SeenSide {
  int32_t food, units, paid_for;
  int64_t gathered, hits, kills, losses, hollowed, redeemed, turned;
  Cell rally, gatherer_rally;
};

// One ability across a selection.
struct Readiness {
  int32_t have = 0, ready = 0, autocast = 0;
  // Until the first of them is ready.
  Tick wait = kNever;
};

struct Aiming {
  Cell cell;
  UnitId target;
};

struct SeenPatch {
  Cell cell;
  PatchKind kind;
  Side side;
  Tick until;
};

class View {
 public:
  void look(const World& world, int viewer);

  // Known to everybody.
  const GameData& data() const { return *world_->data; }
  const Rules& rules() const { return world_->rules; }
  const Map& map() const { return world_->map; }
  const Grid& grid() const { return world_->grid; }
  const Progress& progress() const { return world_->progress; }
  Tick now() const { return world_->now(); }
  int32_t unit_cap() const { return world_->unit_cap(); }
  int team(Side side) const { return world_->setup.team[side]; }
  int tribe(Side side) const { return world_->setup.tribe[side]; }
  // Empty for a side that is played from outside.
  std::string robot(Side side) const { return robot_name(data(), world_->setup, side); }
  Tick command_delay() const { return world_->setup.command_delay; }
  bool has_fog() const { return world_->setup.fog != 0; }
  bool is_sandbox() const { return world_->setup.sandbox != 0; }
  bool playing(Side side) const { return world_->sides.standing[side] != Standing::kOut; }
  Tick besieged_for(Side side) const { return world_->sides.besieged_for[side]; }
  const Stats& stats(Side side, RoleId role) const { return world_->stats(side, role); }
  bool passable(Cell cell) const { return world_->terrain.passable(cell); }
  // Null unless an event's warning is showing.
  const Omen* warning() const;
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
    for (Slot first = 0, count = units.size(); first < count; first += kBlockRows) {
      for_bits(seen_rows(first), [&](int bit) {
        visit(SeenUnit(*world_, first + bit, trusts(units.side[first + bit])));
      });
    }
  }

  // Those of them that are the viewer's, without a branch on each one's side.
  template <class Visit>
  void for_own_units(Visit&& visit) const {
    for (Slot first = 0, count = world_->units.size(); first < count; first += kBlockRows) {
      for_bits(own_rows(first), [&](int bit) { visit(SeenUnit(*world_, first + bit, true)); });
    }
  }

  // The units of for_units. Each column must have room for count_units() of them.
  void copy_units(const UnitColumns& to) const;
  int32_t count_units() const;
  // For sizing a buffer without counting. It ignores the fog, so it must never be shown.
  int32_t most_units() const { return world_->living(); }
  std::optional<SeenUnit> unit(UnitId id) const;
  // The side of any one unit that is seen in the hex. Which one is arbitrary: it is for pictures.
  std::optional<Side> occupant(Cell cell) const;
  std::optional<SeenSide> side(Side side) const;
  // Zero for a side that is not trusted.
  int64_t army_value(Side side) const;
  int32_t paid_for(Side side, RoleId role) const;
  SeenNode node(int index) const;
  // Empty for a side that is not trusted.
  Span<int64_t> bought(Side side) const;
  Span<int64_t> casts(Side side) const;
  // Floods and rubble are known to all. The rest show in sight, and to those who made them.
  std::vector<SeenPatch> patches() const;
  // Nothing if the unit is out of sight.
  std::optional<int32_t> redeem_price(int ability, UnitId body) const;

  // Since the last step began.
  std::vector<Refusal> refusals() const;
  // An event that is half in the fog has that half blanked out.
  template <class Visit>
  void for_events(Visit&& visit) const {
    for (Event event : world_->events) {
      if (!(event.seen_by & trusted_) && !(event.other_seen_by & trusted_)) continue;
      // Even a blanked hit would show that somebody is there to be hit.
      if (event.kind == EventKind::kHit && !(event.other_seen_by & trusted_)) continue;
      if (!(event.other_seen_by & trusted_)) event.other = {};
      if (!(event.seen_by & trusted_)) event.subject = {};
      visit(event);
    }
  }

  // For the viewer, who must be a side.
  Reason may_buy(int role) const;
  Reason on_sale(int role) const;
  // The units are the viewer's, and all have one role, which has the ability.
  void add_readiness(Span<SeenUnit> units, int ability, Readiness& total) const;
  // The answer that one unit would give to a cast command, were it the only one and executed now.
  Reason may_cast(Command command, UnitId unit) const;
  // The same for an attack.
  Reason may_attack(const SeenUnit& unit, const SeenUnit& target) const;
  // Whether the viewer's new units autocast it.
  bool autocasts(int ability) const {
    return (world_->sides.autocast[viewer_] >> ability & 1) != 0;
  }
  // The hexes that one of the viewer's units would cover by casting on a hex.
  std::vector<Cell> cast_area(UnitId unit, int ability, Hex hex) const;
  // These two take one of the viewer's units, and look no further than its own sight.
  bool foe_in_sight_of(const SeenUnit& unit) const;
  std::optional<Aiming> suggest(const SeenUnit& unit, int ability) const;
  int frame() const { return world_->frame(static_cast<Side>(viewer_)); }

 private:
  // A bit for each of kBlockRows slots: whether it holds a living unit that the viewer sees.
  uint64_t seen_rows(Slot first) const;
  uint64_t own_rows(Slot first) const;

  const World* world_ = nullptr;
  int viewer_ = kSpectator;
  SideMask trusted_ = 0;
  bool fogged_ = false;
  Visibility visibility_;
};

}  // namespace ballorcs
