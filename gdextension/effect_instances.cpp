#include "instances.h"

namespace ballorcs {
namespace {

// Beyond this many, a battle is too busy for more to be noticed.
constexpr size_t kMostEffects = 1024;

}  // namespace

void EffectInstances::add(const Effect& effect) {
  if (effects_.size() < kMostEffects) effects_.push_back(effect);
}

void EffectInstances::note(const View& view, const Event& event) {
  const engine::Vector2 at = to_plane(event.subject.at), other = to_plane(event.other.at);
  const Side side = event.subject.side;
  switch (event.kind) {
    case EventKind::kHit:
      if (event.other.cell == kNone) break;
      if (event.subject.cell != kNone && view.stats(side, event.subject.role).range > 1) {
        add({Look::kStone, event.tick, 5, side, 0.07f, at, other});
      } else {
        add({Look::kSpark, event.tick, 4, side, 0.2f, other, other});
      }
      break;
    case EventKind::kDeath: add({Look::kPop, event.tick, 8, side, 0.45f, at, at}); break;
    default: break;
  }
}

engine::PackedFloats EffectInstances::build(Tick now) {
  const auto over = [&](const Effect& effect) {
    return effect.born >= now || now - effect.born > effect.life;
  };
  effects_.erase(std::remove_if(effects_.begin(), effects_.end(), over), effects_.end());
  engine::PackedFloats buffer(effects_.size() * kInstanceFloats);
  float* instance = buffer.data(effects_.size());
  for (const Effect& effect : effects_) {
    write_instance(
        instance, {effect.to.x - effect.from.x, effect.to.y - effect.from.y, effect.size},
        {static_cast<float>(now - 1 - effect.born), static_cast<float>(effect.life), 0},
        {static_cast<float>(effect.look), static_cast<float>(effect.side), 0}, effect.from);
    instance += kInstanceFloats;
  }
  return buffer;
}

}  // namespace ballorcs
