#include <numeric>

#include "instances.h"

namespace ballorcs {
namespace {

// Units are sorted into bands of this depth on the ground.
constexpr int32_t kBandDepth = Fixed::kOne / 16;

// The bits of orcs.gdshader's `marks`, above the statuses.
enum Mark { kSelected = 64, kGathering = 128, kMimicking = 256, kChannelling = 512 };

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
  seen_.clear();
  view.for_units([&](const SeenUnit& unit) {
    if (window.has(unit.position())) seen_.push_back(unit);
  });
  if (!window.is_far) sort_back_to_front(view);

  engine::PackedFloats buffer(seen_.size() * kInstanceFloats);
  float* instance = buffer.data(seen_.size());
  for (const SeenUnit& unit : seen_) {
    const engine::Vector2 velocity = to_plane(unit.velocity());
    // A hollowed orc is still known by its gear.
    const RoleId look = unit.side() == kHollow ? unit.role() : unit.form();
    int marks = unit.statuses() | kSelected * selection.has(unit, view.viewer());
    // Whole numbers below 2^24 are exact in a float.
    const auto identity =
        static_cast<float>(look + 64 * unit.side() + 512 * (serial_of(unit.id()) & 63));
    Triple motion{velocity.x, velocity.y, 1}, strike{};
    float since_hurt = 0;
    if (!window.is_far) {
      const auto age = [&](Tick then) { return static_cast<float>(view.now() - 1 - then); };
      Pose& pose = pose_of(unit.id());
      if (std::fabs(velocity.x) > 0.02f && age(pose.struck_at) > 6) pose.facing = velocity;
      marks |= kMimicking * (look != unit.role()) | kChannelling * unit.channelling() |
               kGathering * (unit.gait() == Gait::kGathering);
      motion[2] = static_cast<float>(unit.hp()) / static_cast<float>(unit.body().hp);
      strike = {pose.facing.x, pose.facing.y, age(pose.struck_at)};
      since_hurt = age(pose.hurt_at);
    }
    write_instance(instance, motion, strike, {identity, static_cast<float>(marks), since_hurt},
                   to_plane(unit.position()));
    instance += kInstanceFloats;
  }
  return buffer;
}

}  // namespace ballorcs
