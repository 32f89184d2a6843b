#include <algorithm>
#include <cstdlib>

#include "instances.h"

namespace ballorcs {
namespace {

// In steps of 255 a tick.
constexpr int32_t kClearing = 43, kGreying = 14, kHealing = 1;

uint8_t moved(uint8_t value, int32_t by) {
  return static_cast<uint8_t>(std::clamp(value + by, 0, 255));
}

}  // namespace

void GroundImage::blight(const View& view, Hex middle, int32_t reach, int32_t amount) {
  for (int32_t ring = 0; ring <= reach; ++ring) {
    for_ring(middle, ring, 1, [&](Hex hex) {
      if (view.grid().contains(hex)) at(hex).grey = moved(at(hex).grey, amount / (1 + 2 * ring));
    });
  }
}

engine::PackedBytes GroundImage::build(const View& view) {
  const Grid& grid = view.grid();
  // The first image shows things as if they had been so for a while.
  const Tick passed = pixels_.empty() ? 64 : std::min(std::abs(view.now() - built_at_), 255);
  built_at_ = view.now();
  radius_ = grid.radius();
  pixels_.resize((2 * radius_ + 1) * (2 * radius_ + 1));
  for (const Cell cell : grid.cells()) {
    const Hex hex = grid.hex(cell);
    const std::optional<Side> side = view.occupant(cell);
    Pixel& pixel = at(hex);
    pixel = {moved(pixel.clarity, passed * (view.visible(hex) ? kClearing : -kClearing)),
             moved(pixel.grey, -passed * kHealing), static_cast<uint8_t>(side ? *side + 1 : 0),
             static_cast<uint8_t>(view.map().biome[cell] + 1)};
    if (side == kHollow) blight(view, hex, 1, passed * kGreying);
  }
  for (int i = 0; i < count_of(view.map().nodes); ++i) {
    const SeenNode node = view.node(i);
    if (node.visible && node.stock < 100) {
      blight(view, grid.hex(view.map().nodes[i].cell), 2,
             passed * kGreying * (100 - node.stock) / 100);
    }
  }
  return engine::PackedBytes(
      {reinterpret_cast<const char*>(pixels_.data()), pixels_.size() * sizeof(Pixel)});
}

}  // namespace ballorcs
