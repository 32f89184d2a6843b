#include "instances.h"

namespace ballorcs {

namespace {

void add_hex(std::vector<float>& floats, const View& view, Cell cell) {
  floats.resize(floats.size() + kInstanceFloats);
  write_instance(&floats[floats.size() - kInstanceFloats], {1, 0, 0}, {0, 1, 0}, {0, 0, 1},
                 to_plane(view.grid().centre(cell)));
}

}  // namespace

engine::PackedFloats ground_instances(const View& view, int biome) {
  std::vector<float> floats;
  for (const Cell cell : view.grid().cells()) {
    if (view.map().biome[cell] == biome) add_hex(floats, view, cell);
  }
  return engine::PackedFloats(floats);
}

engine::PackedFloats patch_instances(const View& view, int kind) {
  std::vector<float> floats;
  for (const SeenPatch& patch : view.patches()) {
    if (static_cast<int>(patch.kind) == kind) add_hex(floats, view, patch.cell);
  }
  return engine::PackedFloats(floats);
}

engine::PackedBytes GroundImage::build(const View& view) {
  constexpr int32_t kTicksToClear = 6;
  const int32_t radius = view.grid().radius();
  const Tick passed = pixels_.empty() ? kTicksToClear : std::abs(view.now() - built_at_);
  const int32_t change = std::min(passed, kTicksToClear) * 255 / kTicksToClear;
  built_at_ = view.now();
  pixels_.resize((2 * radius + 1) * (2 * radius + 1));
  uint8_t* pixel = pixels_.data();
  for (int32_t r = -radius; r <= radius; ++r) {
    for (int32_t q = -radius; q <= radius; ++q, ++pixel) {
      const int32_t eased = *pixel + (view.visible(Hex{q, r}) ? change : -change);
      *pixel = static_cast<uint8_t>(std::clamp(eased, 0, 255));
    }
  }
  return engine::PackedBytes({reinterpret_cast<const char*>(pixels_.data()), pixels_.size()});
}

}  // namespace ballorcs
