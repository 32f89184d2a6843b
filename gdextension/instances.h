// MultiMesh buffers. An instance is the twelve floats of a 3 by 4 transform. The last column is
// its place on the ground; the other three carry data, which the shader reads as MODEL_MATRIX[0..2]
// at full precision. The shaders move things between ticks, so a buffer is built once a tick.
#pragma once

#include <map>
#include <string>

#include "cues.h"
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

// The window's hexes of one biome, or with kNone those of the sea round the map. The first column
// says which neighbours are dry (a bit for each of kDirections), and how far out to sea the hex is.
engine::PackedFloats ground_instances(const View& view, int biome, const Window& window);

// The patches of one PatchKind that the viewer knows of, in the same form.
engine::PackedFloats patch_instances(const View& view, int kind);

// Each node as it was when last seen.
class NodeInstances {
 public:
  engine::PackedFloats build(const View& view);

 private:
  std::vector<SeenNode> known_;
};

// A square RGBA image, 2 * radius + 1 wide, with q across and r down. Red eases towards 255 while
// a hex is in sight. Green is how grey the Hollow has made it. Blue is 0, or 1 more than the side
// that is seen there. Alpha is 0 off the map, or 1 more than the biome.
class GroundImage {
 public:
  engine::PackedBytes build(const View& view);

 private:
  struct Pixel {
    uint8_t clarity, grey, side, biome;
  };

  Pixel& at(Hex hex) { return pixels_[(hex.r + radius_) * (2 * radius_ + 1) + hex.q + radius_]; }
  void blight(const View& view, Hex middle, int32_t reach, int32_t amount);

  std::vector<Pixel> pixels_;
  int32_t radius_ = 0;
  Tick built_at_ = 0;
};

class UnitInstances {
 public:
  void note(const Event& event);
  // Those in the window, back to front, so that their soft edges blend properly. From afar they
  // have no soft edges and no poses.
  engine::PackedFloats build(const View& view, const Selection& selection, const Window& window);

 private:
  // What the picture remembers of a unit. A collision in the table only loses an animation.
  struct Pose {
    UnitId id = kNoUnit;
    Tick struck_at = -1000, hurt_at = -1000;
    engine::Vector2 facing{1, 0};
  };

  // Several times as many units as fit in a window that is not far.
  static constexpr uint32_t kPoses = 1 << 16;

  Pose& pose_of(UnitId id);
  void sort_back_to_front(const View& view);
  engine::PackedFloats build_near(const View& view, const Selection& selection,
                                  const Window& window);

  std::vector<Pose> poses_ = std::vector<Pose>(kPoses);
  std::vector<SeenUnit> seen_;
};

// A pool of particles. The game says what each cue looks like.
class EffectInstances {
 public:
  struct Emitter {
    // Passed to effects.gdshader as it is.
    int32_t look;
    int32_t count;
    float size;
    Tick life;
    // Between one particle and the next.
    float stagger;
  };

  void add_emitter(const std::string& cue, const Emitter& emitter) {
    emitters_[cue].push_back(emitter);
  }
  void clear() { particles_.clear(); }
  void expire(Tick now);
  void note(const Cue& cue);
  engine::PackedFloats build(Tick now) const;

 private:
  struct Particle {
    Emitter emitter;
    // Its place among its emitter's.
    int32_t number;
    Cue cue;

    float age(Tick now) const {
      return static_cast<float>(now - 1 - cue.tick) - static_cast<float>(number) * emitter.stagger;
    }
  };

  std::map<std::string, std::vector<Emitter>, std::less<>> emitters_;
  std::vector<Particle> particles_;
};

}  // namespace ballorcs
