#include <numeric>

#include "instances.h"

namespace ballorcs {
namespace {

// Units are sorted into bands of this depth on the ground.
constexpr int32_t kBandDepth = Fixed::kOne / 16;

// The bits of orcs.gdshader's `marks`, above the statuses.
enum Mark { kSelected = 64, kGathering = 128, kMimicking = 256, kChannelling = 512 };

// A hollowed orc is still known by its gear.
RoleId look_of(const SeenUnit& unit) { return unit.side() == kHollow ? unit.role() : unit.form(); }

// Whole numbers below 2^24 are exact in a float.
float identity_of(const SeenUnit& unit) {
  return static_cast<float>(look_of(unit) + 64 * unit.side() + 512 * (unit.id() >> 3 & 63));
}

// In one pass, since there may be 200,000 of them.
engine::PackedFloats build_far(const View& view, const Selection& selection, const Window window) {
  const size_t most = view.most_units();
  engine::PackedFloats buffer(most * kInstanceFloats);
  float *const first = buffer.data(most), *instance = first;
  view.for_units([&](const SeenUnit& unit) {
    if (!window.has(unit.position())) return;
    const engine::Vector2 velocity = to_plane(unit.velocity());
    const auto marks = static_cast<float>(kSelected * selection.has(unit, view.viewer()));
    write_instance(instance, {velocity.x, velocity.y, 0}, {}, {identity_of(unit), marks, 0},
                   to_plane(unit.position()));
    instance += kInstanceFloats;
  });
  buffer.native.resize(instance - first);
  return buffer;
}

}  // namespace

UnitInstances::Pose& UnitInstances::pose_of(UnitId id) {
  Pose& pose = poses_[(serial_of(id) * kSides + birth_side_of(id)) % kPoses];
  // Until it moves, it faces the middle of the map.
  if (pose.id != id) pose = {id, -1000, -1000, {birth_side_of(id) % 2 == 0 ? 1.0f : -1.0f, 0}};
  return pose;
}

void UnitInstances::note(const Event& event) {
  if (event.kind != EventKind::kHit) return;
  if (event.other.unit != kNoUnit) pose_of(event.other.unit).hurt_at = event.tick;
  if (event.subject.unit == kNoUnit) return;
  Pose& pose = pose_of(event.subject.unit);
  pose.struck_at = event.tick;
  if (event.other.unit != kNoUnit) pose.facing = to_plane(event.other.at - event.subject.at);
}

// A counting sort into bands of depth.
void UnitInstances::sort_back_to_front(const View& view) {
  const int32_t half_depth = (view.grid().radius() + 3) * kRowHeight;
  const auto band_of = [&](const SeenUnit& unit) {
    return (unit.position().y.raw + half_depth) / kBandDepth;
  };
  std::vector<uint32_t> starts(2 * half_depth / kBandDepth + 2);
  for (const SeenUnit& unit : seen_) ++starts[band_of(unit) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const SeenUnit& unit : std::vector<SeenUnit>(seen_)) seen_[starts[band_of(unit)]++] = unit;
}

engine::PackedFloats UnitInstances::build(const View& view, const Selection& selection,
                                          const Window& window) {
  return window.is_far ? build_far(view, selection, window) : build_near(view, selection, window);
}

engine::PackedFloats UnitInstances::build_near(const View& view, const Selection& selection,
                                               const Window& window) {
  seen_.clear();
  view.for_units([&](const SeenUnit& unit) {
    if (window.has(unit.position())) seen_.push_back(unit);
  });
  sort_back_to_front(view);

  engine::PackedFloats buffer(seen_.size() * kInstanceFloats);
  float* instance = buffer.data(seen_.size());
  const auto age = [&](Tick then) { return static_cast<float>(view.now() - 1 - then); };
  for (const SeenUnit& unit : seen_) {
    Pose& pose = pose_of(unit.id());
    const engine::Vector2 velocity = to_plane(unit.velocity());
    if (std::fabs(velocity.x) > 0.02f && age(pose.struck_at) > 6) pose.facing = velocity;
    const int marks = unit.statuses() | kSelected * selection.has(unit, view.viewer()) |
                      kMimicking * (look_of(unit) != unit.role()) |
                      kChannelling * unit.channelling() |
                      kGathering * (unit.gait() == Gait::kGathering);
    const float health = static_cast<float>(unit.hp()) / static_cast<float>(unit.body().hp);
    write_instance(instance, {velocity.x, velocity.y, health},
                   {pose.facing.x, pose.facing.y, age(pose.struck_at)},
                   {identity_of(unit), static_cast<float>(marks), age(pose.hurt_at)},
                   to_plane(unit.position()));
    instance += kInstanceFloats;
  }
  return buffer;
}

}  // namespace ballorcs
