#include <algorithm>

#include "instances.h"

namespace ballorcs {
namespace {

constexpr int32_t kSeaRings = 3;

bool is_dry(const View& view, Hex hex) {
  if (!view.grid().contains(hex)) return false;
  return view.rules().biomes[view.map().biome[view.grid().cell(hex)]].passage != Passage::kWater;
}

template <class IsDry>
void add_hex(std::vector<float>& floats, const View& view, Hex hex, IsDry&& dry) {
  int shores = 0;
  for (size_t i = 0; i < kDirections.size(); ++i) shores |= dry(hex + kDirections[i]) << i;
  const int32_t out_to_sea = std::max(0, length(hex) - view.grid().radius());
  floats.resize(floats.size() + kInstanceFloats);
  write_instance(&floats[floats.size() - kInstanceFloats],
                 {static_cast<float>(shores), static_cast<float>(out_to_sea), 0}, {}, {},
                 to_plane(centre_of(hex)));
}

}  // namespace

engine::PackedFloats ground_instances(const View& view, int biome, const Window& window) {
  std::vector<float> floats;
  const int32_t reach = view.grid().radius() + kSeaRings;
  // Back to front, for the sake of the props that stand on them.
  const int32_t last_r = std::min(reach, window.most.y.raw / kRowHeight);
  for (Hex hex{0, std::max(-reach, window.least.y.raw / kRowHeight)}; hex.r <= last_r; ++hex.r) {
    const auto q_at = [&](Fixed x) {
      return std::clamp(x.raw / Fixed::kOne - hex.r / 2, -reach, reach);
    };
    for (hex.q = q_at(window.least.x); hex.q <= q_at(window.most.x); ++hex.q) {
      const bool on_map = view.grid().contains(hex);
      if (length(hex) > reach ||
          (on_map ? view.map().biome[view.grid().cell(hex)] : kNone) != biome)
        continue;
      add_hex(floats, view, hex, [&](Hex beside) { return is_dry(view, beside); });
    }
  }
  return engine::PackedFloats(floats);
}

engine::PackedFloats patch_instances(const View& view, int kind) {
  std::vector<Cell> cells;
  for (const SeenPatch& patch : view.patches()) {
    if (static_cast<int>(patch.kind) == kind) cells.push_back(patch.cell);
  }
  std::sort(cells.begin(), cells.end());
  const auto dry = [&](Hex beside) {
    return is_dry(view, beside) &&
           !std::binary_search(cells.begin(), cells.end(), view.grid().cell(beside));
  };
  std::vector<float> floats;
  for (const Cell cell : cells) add_hex(floats, view, view.grid().hex(cell), dry);
  return engine::PackedFloats(floats);
}

engine::PackedFloats NodeInstances::build(const View& view) {
  const Map& map = view.map();
  known_.resize(map.nodes.size(), SeenNode{false, true, 0, 100});
  engine::PackedFloats buffer(known_.size() * kInstanceFloats);
  float* instance = buffer.data(known_.size());
  for (int i = 0; i < count_of(known_); ++i, instance += kInstanceFloats) {
    const Node& node = map.nodes[i];
    const bool open = view.now() >= node.opens_at;
    const SeenNode seen = view.node(i);
    if (seen.visible && open) known_[i] = seen;
    const auto yield = static_cast<float>(view.rules().biomes[map.biome[node.cell]].yield);
    write_instance(instance,
                   {static_cast<float>(node.slots), static_cast<float>(seen.gatherers),
                    static_cast<float>(known_[i].stock) / 100},
                   {open && known_[i].pays ? 1.0f : 0.0f, yield, 0}, {},
                   to_plane(view.grid().centre(node.cell)));
  }
  return buffer;
}

}  // namespace ballorcs
