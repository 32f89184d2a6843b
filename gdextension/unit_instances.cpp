#include <numeric>

#include "instances.h"

namespace ballorcs {
namespace {

// Units are sorted into bands of this depth on the ground.
constexpr int32_t kBandDepth = Fixed::kOne / 16;
constexpr size_t kFewestPoses = 1 << 10;

// The bits of orcs.gdshader's `marks`, above the statuses.
enum Mark { kSelected = 64, kGathering = 128, kMimicking = 256, kChannelling = 512 };

}  // namespace

UnitInstances::Pose& UnitInstances::pose_of(UnitId id) {
  std::vector<Pose>& poses = poses_[birth_side_of(id)];
  if (poses.empty()) poses.resize(kFewestPoses);
  Pose& pose = poses[serial_of(id) & (poses.size() - 1)];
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

engine::PackedFloats UnitInstances::build(const View& view, const Selection& selection,
                                          const Window& window) {
  const int32_t half_depth = (view.grid().radius() + 3) * kRowHeight;
  const auto band_of = [&](const SeenUnit& unit) {
    return (unit.position().y.raw + half_depth) / kBandDepth;
  };
  PerSide<size_t> born{};
  seen_.clear();
  band_starts_.assign(2 * half_depth / kBandDepth + 2, 0);
  view.for_units([&](const SeenUnit& unit) {
    ++born[birth_side_of(unit.id())];
    if (!window.has(unit.position())) return;
    seen_.push_back(unit);
    ++band_starts_[band_of(unit) + 1];
  });
  std::partial_sum(band_starts_.begin(), band_starts_.end(), band_starts_.begin());
  for (int side = 0; side < kSides; ++side) {
    std::vector<Pose>& poses = poses_[side];
    while (poses.size() < 2 * born[side]) poses.resize(std::max(kFewestPoses, 2 * poses.size()));
  }

  engine::PackedFloats buffer(seen_.size() * kInstanceFloats);
  float* floats = buffer.data(seen_.size());
  const auto age = [&](Tick then) { return static_cast<float>(view.now() - 1 - then); };
  for (const SeenUnit& unit : seen_) {
    Pose& pose = pose_of(unit.id());
    const engine::Vector2 velocity = to_plane(unit.velocity());
    if (std::fabs(velocity.x) > 0.02f && age(pose.struck_at) > 6) pose.facing = velocity;
    // A hollowed orc is still known by its gear.
    const RoleId look = unit.side() == kHollow ? unit.role() : unit.form();
    const int marks = unit.statuses() | (look != unit.role() ? kMimicking : 0) |
                      (unit.channelling() ? kChannelling : 0) |
                      (selection.has(unit, view.viewer()) ? kSelected : 0) |
                      (unit.gait() == Gait::kGathering ? kGathering : 0);
    // Whole numbers below 2^24 are exact in a float.
    const auto identity = static_cast<float>(look + 64 * unit.side() + 512 * (unit.id() / 8 % 64));
    const float health = static_cast<float>(unit.hp()) / static_cast<float>(unit.body().hp);
    write_instance(
        floats + kInstanceFloats * band_starts_[band_of(unit)]++, {velocity.x, velocity.y, health},
        {pose.facing.x, pose.facing.y, age(pose.struck_at)},
        {identity, static_cast<float>(marks), age(pose.hurt_at)}, to_plane(unit.position()));
  }
  return buffer;
}

}  // namespace ballorcs
