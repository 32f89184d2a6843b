#include "instances.h"

namespace ballorcs {
namespace {

// Beyond this many, a battle is too busy for more to be noticed.
constexpr size_t kMostEffects = 1024;

}  // namespace

void EffectInstances::add(const Effect& effect) {
  if (effects_.size() < kMostEffects) effects_.push_back(effect);
}

void EffectInstances::note_cast(const View& view, const Event& event) {
  const Ability& ability = view.rules().abilities[event.detail];
  if (ability.mechanic->aim == Aim::kSelf || event.other.cell == kNone) return;
  const engine::Vector2 to = to_plane(event.other.at);
  const Side side = event.subject.side;
  add({Look::kRing, event.tick, 8, side, static_cast<float>(ability.radius) + 0.6f, to, to});
  if (event.subject.cell == kNone) return;
  // Motes fly from the caster: once, or for as long as a channel lasts.
  constexpr Tick kFlight = 6, kLongestStream = 4 * kTicksPerSecond;
  const Tick stream = ability.mechanic->aim == Aim::kUnit
                          ? std::min(ability.duration, kLongestStream) - kFlight
                          : 0;
  for (Tick delay = 0; delay <= stream; delay += 2) {
    add({Look::kMote, event.tick + delay, kFlight, side, 0.1f, to_plane(event.subject.at), to});
  }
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
    case EventKind::kWither: add({Look::kPop, event.tick, 8, side, 0.25f, at, at}); break;
    case EventKind::kExplosion:
      add({Look::kRing, event.tick, 7, side, static_cast<float>(event.detail) + 0.7f, at, at});
      add({Look::kSpark, event.tick, 7, side, 0.9f, at, at});
      break;
    case EventKind::kCast: note_cast(view, event); break;
    case EventKind::kRise: add({Look::kRing, event.tick, 14, kHollow, 0.8f, at, at}); break;
    case EventKind::kRedeem:
    case EventKind::kTurn:
      if (event.other.cell != kNone) add({Look::kRing, event.tick, 14, side, 0.9f, other, other});
      break;
    case EventKind::kCalamity: add({Look::kRing, event.tick, 16, kHollow, 3.0f, at, at}); break;
    case EventKind::kNodeSpent: add({Look::kPop, event.tick, 12, kHollow, 0.9f, at, at}); break;
    case EventKind::kSpawn:
    case EventKind::kWarning: break;
  }
}

engine::PackedFloats EffectInstances::build(Tick now) {
  const auto over = [&](const Effect& effect) { return now - effect.born > effect.life; };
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
