#include "selection.h"

#include <nlohmann/json.hpp>

namespace ballorcs {

void Selection::set(UnitId id, int group, bool member) {
  std::vector<uint16_t>& serials = groups_[birth_side_of(id)];
  const auto serial = static_cast<size_t>(serial_of(id));
  if (serial >= serials.size()) {
    if (!member) return;
    serials.resize(serial + 1);
  }
  serials[serial] = static_cast<uint16_t>((serials[serial] & ~(1 << group)) | member << group);
}

Tree Selection::muster(const View& view) {
  std::array<int32_t, kGroups> sizes{};
  by_role_.resize(view.rules().roles.size());
  int32_t army = 0, idle = 0;
  view.for_own_units([&](const SeenUnit& unit) {
    army += !unit.body().gathers();
    idle += is_idle_gatherer(unit);
    const int groups = groups_of(unit, view.viewer());
    for_bits(groups & ~1, [&](int group) { ++sizes[group]; });
    if (groups & 1) by_role_[unit.role()].push_back(unit);
  });
  std::vector<int32_t> roles;
  std::vector<Readiness> totals(view.rules().abilities.size());
  for (std::vector<SeenUnit>& units : by_role_) {
    for (const int ability : view.rules().roles[roles.size()].abilities)
      view.add_readiness(units, ability, totals[ability]);
    roles.push_back(count_of(units));
    sizes[0] += count_of(units);
    units.clear();
  }
  Tree abilities = Tree::array();
  for (const Readiness& total : totals) {
    abilities.push_back({{"have", total.have},
                         {"ready", total.ready},
                         {"autocast", total.autocast},
                         {"wait", total.have > 0 ? total.wait : 0}});
  }
  return {{"groups", sizes},
          {"army", army},
          {"idle", idle},
          {"roles", roles},
          {"abilities", std::move(abilities)}};
}

}  // namespace ballorcs
