// The player's selection and control groups. They live in C++ so that no script loops over units.
#pragma once

#include <vector>

#include "view/describe.h"

namespace ballorcs {

// The unit nearest to a point, among those in sight that are within `reach` and accepted.
template <class Accept>
UnitId unit_at(const View& view, Vec point, Fixed reach, Accept&& accept) {
  UnitId best = kNoUnit;
  int64_t least = int64_t{reach.raw} * reach.raw;
  view.for_units([&](const SeenUnit& unit) {
    const int64_t away = length_squared(unit.position() - point);
    if (away < least && accept(unit)) least = away, best = unit.id();
  });
  return best;
}

inline bool is_idle_gatherer(const SeenUnit& unit) {
  return unit.gait() == Gait::kResting && unit.body().gathers();
}

class Selection {
 public:
  // Group 0 is the selection itself.
  static constexpr int kGroups = 10;

  // A bit for each group. A unit that has changed sides is in none.
  int groups_of(const SeenUnit& unit, int viewer) const {
    const std::vector<uint16_t>& serials = groups_[birth_side_of(unit.id())];
    const auto serial = static_cast<size_t>(serial_of(unit.id()));
    return serial < serials.size() ? serials[serial] * (unit.side() == viewer) : 0;
  }

  bool has(const SeenUnit& unit, int viewer, int group = 0) const {
    return (groups_of(unit, viewer) >> group & 1) != 0;
  }

  void set(UnitId id, int group, bool member);

  // Makes a group of the viewer's units that are accepted, and of its old members too if `add`.
  template <class Accept>
  void choose(const View& view, int group, bool add, Accept&& accept) {
    view.for_units([&](const SeenUnit& unit) {
      const bool own = unit.side() == view.viewer();
      set(unit.id(), group, own && ((add && has(unit, view.viewer(), group)) || accept(unit)));
    });
  }

  // Leaves out the dead, and those that have changed sides.
  template <class Visit>
  void for_each(const View& view, Visit&& visit) const {
    view.for_own_units([&](const SeenUnit& unit) {
      if (has(unit, view.viewer())) visit(unit);
    });
  }

  // All that the HUD shows of the viewer's units: the size of each of the `groups`, of the `army`
  // and of the `idle` gatherers; and for the selection, its `roles` and its `abilities`' readiness.
  Tree muster(const View& view);

 private:
  // By birth side and serial.
  PerSide<std::vector<uint16_t>> groups_;
  // Working memory: the selected units of each role.
  std::vector<std::vector<SeenUnit>> by_role_;
};

}  // namespace ballorcs
