#include "instances.h"

namespace ballorcs {

engine::PackedFloats ground_instances(const View& view, int biome) {
  std::vector<float> floats;
  for (const Cell cell : view.grid().cells()) {
    if (view.map().biome[cell] != biome) continue;
    floats.resize(floats.size() + kInstanceFloats);
    write_instance(&floats[floats.size() - kInstanceFloats], {1, 0, 0}, {0, 1, 0}, {0, 0, 1},
                   to_plane(view.grid().centre(cell)));
  }
  return engine::PackedFloats(floats);
}

engine::PackedBytes ground_image(const View& view) {
  const int32_t radius = view.grid().radius();
  const auto width = static_cast<size_t>(2 * radius + 1);
  engine::PackedBytes image(width * width);
  char* pixel = image.data(width * width);
  for (int32_t r = -radius; r <= radius; ++r) {
    for (int32_t q = -radius; q <= radius; ++q) {
      *pixel++ = view.visible(view.grid().cell({q, r})) ? '\xFF' : '\0';
    }
  }
  return image;
}

}  // namespace ballorcs
