// The player's selection. It lives in C++ so that no script has to loop over units.
#pragma once

#include "view/view.h"

namespace ballorcs {

// The unit nearest to a point, among those in sight that are within a click's reach and accepted.
template <class Accept>
UnitId unit_at(const View& view, Vec point, Accept&& accept) {
  constexpr int64_t kClickReach = Fixed::kOne * 2 / 5;
  UnitId best = kNoUnit;
  int64_t least = kClickReach * kClickReach;
  view.for_units([&](const SeenUnit& unit) {
    const int64_t away = length_squared(unit.position() - point);
    if (away < least && accept(unit)) least = away, best = unit.id();
  });
  return best;
}

class Selection {
 public:
  void clear() {
    for (std::vector<bool>& serials : chosen_) serials.clear();
  }

  bool has(const SeenUnit& unit, int viewer) const {
    const std::vector<bool>& serials = chosen_[birth_side_of(unit.id())];
    const auto serial = static_cast<size_t>(serial_of(unit.id()));
    return serial < serials.size() && serials[serial] && unit.side() == viewer;
  }

  // Adds those of the viewer's units that are accepted.
  template <class Accept>
  void add(const View& view, Accept&& accept) {
    view.for_units([&](const SeenUnit& unit) {
      if (unit.side() == view.viewer() && accept(unit)) set(unit.id(), true);
    });
  }

  void set(UnitId id, bool chosen) {
    std::vector<bool>& serials = chosen_[birth_side_of(id)];
    const auto serial = static_cast<size_t>(serial_of(id));
    if (serial >= serials.size()) serials.resize(serial + 1);
    serials[serial] = chosen;
  }

  // Leaves out the dead, and those that have changed sides.
  template <class Visit>
  void for_each(const View& view, Visit&& visit) const {
    view.for_units([&](const SeenUnit& unit) {
      if (has(unit, view.viewer())) visit(unit);
    });
  }

 private:
  PerSide<std::vector<bool>> chosen_;
};

}  // namespace ballorcs
