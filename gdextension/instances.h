// MultiMesh buffers. An instance is the twelve floats of a 3 by 4 transform. The last column is
// its place on the ground; the other three carry data, which the shader reads as MODEL_MATRIX[0..2]
// at full precision. The shaders move things between ticks, so a buffer is built once a tick.
#pragma once

#include "ground_plane.h"
#include "selection.h"

namespace ballorcs {

constexpr size_t kInstanceFloats = 12;

using Triple = std::array<float, 3>;

inline void write_instance(float* instance, Triple first, Triple second, Triple third,
                           engine::Vector2 place) {
  const Triple origin{place.x, 0, place.y};
  for (size_t row = 0; row < 3; ++row, instance += 4) {
    instance[0] = first[row];
    instance[1] = second[row];
    instance[2] = third[row];
    instance[3] = origin[row];
  }
}

// The hexes of one biome, as plain transforms.
engine::PackedFloats ground_instances(const View& view, int biome);

// The patches of one PatchKind that the viewer knows of.
engine::PackedFloats patch_instances(const View& view, int kind);

// A square image, 2 * radius + 1 wide, with q across and r down. A pixel eases towards 255 while
// its hex is in sight, and towards 0 in the fog.
class GroundImage {
 public:
  engine::PackedBytes build(const View& view);

 private:
  std::vector<uint8_t> pixels_;
  Tick built_at_ = 0;
};

class UnitInstances {
 public:
  void note(const Event& event);
  // Back to front, so that their soft edges blend properly.
  engine::PackedFloats build(const View& view, const Selection& selection);

 private:
  // What the picture remembers of a unit. A collision in the table only loses an animation.
  struct Pose {
    UnitId id = kNoUnit;
    Tick struck_at = -1000, hurt_at = -1000;
    engine::Vector2 facing{1, 0};
  };

  Pose& pose_of(UnitId id);

  std::vector<Pose> poses_ = std::vector<Pose>(1 << 12);
  std::vector<SeenUnit> seen_;
  std::vector<uint32_t> band_starts_;
};

class EffectInstances {
 public:
  void note(const View& view, const Event& event);
  engine::PackedFloats build(Tick now);

 private:
  // The order is that of effects.gdshader.
  enum class Look { kSpark, kStone, kPop, kRing, kMote };

  struct Effect {
    Look look;
    Tick born;
    Tick life;
    Side side;
    float size;
    engine::Vector2 from, to;
  };

  void add(const Effect& effect);
  void note_cast(const View& view, const Event& event);

  std::vector<Effect> effects_;
};

}  // namespace ballorcs
