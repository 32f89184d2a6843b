#include "learn/planes.h"

#include <algorithm>

namespace ballorcs {
namespace {

enum Plane {
  kPassable,
  kSpeed,
  kSeats,
  kYield,
  kOwnHearth,
  kRivalHearth,
  kPays,
  kVisible,
  kFire,
  kVines,
  kWarning,
  kOwnHp,
  kFoeHp,
  kHollowUnits,
  kFirstRole
};
constexpr const char* kNames[] = {"passable",     "speed",  "seats",   "yield", "own_hearth",
                                  "rival_hearth", "pays",   "visible", "fire",  "vines",
                                  "warning",      "own_hp", "foe_hp",  "hollow"};
static_assert(std::size(kNames) == kFirstRole);
constexpr int32_t kPercentAStep = 25, kHpAStep = 64;

struct Canvas {
  uint8_t* first;
  const Grid& grid;
  int32_t frame, width = 2 * grid.radius() + 1, area = width * width;

  uint8_t& at(int plane, Hex hex) const {
    return first[plane * area + area / 2 + (hex.r * width + hex.q) * frame];
  }
  void add(int plane, Cell cell, int32_t amount) const {
    uint8_t& value = at(plane, grid.hex(cell));
    value = static_cast<uint8_t>(std::min<int32_t>(value + amount, Planes::kMost));
  }
};

void paint_ground(const View& view, const Canvas& canvas) {
  const Map& map = view.map();
  for (const Cell cell : view.grid().cells()) {
    const Biome& biome = view.rules().biomes[map.biome[cell]];
    if (biome.passage != Passage::kLand) continue;
    canvas.add(kPassable, cell, 1);
    canvas.add(kSpeed, cell, biome.speed / kPercentAStep);
    if (map.node_at[cell] == kNone) continue;
    canvas.add(kSeats, cell, map.nodes[map.node_at[cell]].slots);
    canvas.add(kYield, cell, biome.yield / kPercentAStep);
  }
  for (Side side = 0; side < map.players(); ++side) {
    const int plane = view.trusts(side) ? kOwnHearth : kRivalHearth;
    const auto mark = [&](Cell cell) { canvas.add(plane, cell, 1); };
    view.grid().for_disc(map.camps[side].centre(), map.hearth ? map.hearth->radius : 0, 1, mark);
    mark(map.camps[side].centre());
  }
}

}  // namespace

std::vector<std::string> Planes::names(const Rules& rules) {
  std::vector<std::string> names(std::begin(kNames), std::end(kNames));
  for (const char* whose : {"own_", "rival_"}) {
    for (const Role& role : rules.roles) names.push_back(whose + role.name);
  }
  return names;
}

void Planes::write(const View& view, const Memory& memory, uint8_t* to) {
  const Grid& grid = view.grid();
  const Canvas canvas{to, grid, view.frame()};
  if (ground_.empty()) {
    ground_.resize(size_t{kPays} * canvas.area);
    paint_ground(view, {ground_.data(), grid, view.frame()});
  }
  const int roles = count_of(view.rules().roles);
  std::fill_n(std::copy(ground_.begin(), ground_.end(), to),
              (kFirstRole - kPays + 2 * roles) * canvas.area, uint8_t{0});

  for (const Cell cell : grid.cells()) {
    const Hex hex = grid.hex(cell);
    canvas.at(kVisible, hex) = view.visible(hex);
  }
  for (int index = 0; index < memory.nodes.size(); ++index)
    canvas.add(kPays, view.map().nodes[index].cell, memory.nodes.pays[index]);
  for (const SeenPatch& patch : view.patches()) {
    const int plane = blocks(patch.kind)               ? kPassable
                      : patch.kind == PatchKind::kFire ? kFire
                                                       : kVines;
    canvas.at(plane, grid.hex(patch.cell)) = plane != kPassable;
  }
  if (const Omen* omen = view.warning())
    canvas.add(kWarning, omen->cell, 1 + static_cast<int>(omen->kind));
  view.for_units([&](const SeenUnit& unit) {
    const int role = kFirstRole + unit.role() + (unit.confides() ? 0 : roles);
    canvas.add(unit.side() == kHollow ? kHollowUnits : role, unit.cell(), 1);
    canvas.add(unit.confides() ? kOwnHp : kFoeHp, unit.cell(),
               (unit.hp() + kHpAStep - 1) / kHpAStep);
  });
}

}  // namespace ballorcs
