#include <algorithm>

#include "instances.h"

namespace ballorcs {
namespace {

// Beyond these many, a battle is too busy for more to be noticed.
constexpr size_t kMostParticles = 1024, kMostForCommonCues = 512;

}  // namespace

void EffectInstances::expire(Tick now) {
  const auto over = [&](const Particle& particle) {
    return particle.age(now) >= static_cast<float>(particle.emitter.life);
  };
  particles_.erase(std::remove_if(particles_.begin(), particles_.end(), over), particles_.end());
}

void EffectInstances::note(const Cue& cue) {
  const size_t most = cue.common ? kMostForCommonCues : kMostParticles;
  if (particles_.size() >= most) return;
  const auto found = emitters_.find(cue.name);
  if (found == emitters_.end()) return;
  for (const Emitter& emitter : found->second) {
    for (int32_t number = 0; number < emitter.count && particles_.size() < most; ++number) {
      particles_.push_back({emitter, number, cue});
    }
  }
}

engine::PackedFloats EffectInstances::build(Tick now) const {
  engine::PackedFloats buffer(particles_.size() * kInstanceFloats);
  float* instance = buffer.data(particles_.size());
  for (const Particle& particle : particles_) {
    const auto& [emitter, number, cue] = particle;
    const engine::Vector2 back = to_plane(cue.from - cue.to);
    // The whole part varies from cue to cue, and the fraction spaces one cue's particles evenly.
    const float seed = static_cast<float>(cue.tick % 64) +
                       static_cast<float>(number) / static_cast<float>(emitter.count);
    write_instance(
        instance, {back.x, back.y, emitter.size},
        {particle.age(now), static_cast<float>(emitter.life), static_cast<float>(cue.radius)},
        {static_cast<float>(emitter.look), static_cast<float>(cue.side), seed}, to_plane(cue.to));
    instance += kInstanceFloats;
  }
  return buffer;
}

}  // namespace ballorcs
