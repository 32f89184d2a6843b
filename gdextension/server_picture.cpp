// SimServer: what is drawn and heard.
#include "sim_server.h"

namespace ballorcs {

void SimServer::forget_picture() {
  units_ = {};
  nodes_ = {};
  ground_ = {};
  effects_.clear();
  digested_to_ = tick();
}

void SimServer::set_window(engine::Rect2 window, bool is_far) {
  window_ = Window::of(window);
  window_.is_far = is_far;
}

void SimServer::add_emitter(const std::string& cue, int32_t look, int32_t count, float size,
                            int32_t life, float stagger) {
  effects_.add_emitter(cue, {look, count, size, life, stagger});
}

Tree SimServer::digest() {
  News news;
  if (!match_) return news.take();
  const View& seen = view();
  const auto show = [&](const Cue& cue) {
    if (!window_.has(cue.to) && !window_.has(cue.from)) return;
    effects_.note(cue);
    news.hear(cue);
  };
  effects_.expire(tick());
  seen.for_events([&](const Event& event) {
    if (!window_.is_far && window_.has(event.other.at)) units_.note(event);
    news.watch(seen, event, window_);
    if (const std::optional<Cue> cue = cue_of(seen, event)) show(*cue);
  });
  for (const Cue& cue : node_cues(seen, digested_to_)) show(cue);
  digested_to_ = tick();
  return news.take();
}

engine::PackedFloats SimServer::unit_instances() {
  return match_ ? units_.build(view(), selection_, window_) : engine::PackedFloats(0);
}

engine::PackedFloats SimServer::effect_instances() { return effects_.build(tick()); }

engine::PackedFloats SimServer::node_instances() {
  return match_ ? nodes_.build(view()) : engine::PackedFloats(0);
}

engine::PackedFloats SimServer::ground_instances(int32_t biome) {
  return match_ ? ballorcs::ground_instances(view(), biome, window_) : engine::PackedFloats(0);
}

engine::PackedFloats SimServer::patch_instances(int32_t kind) {
  return match_ ? ballorcs::patch_instances(view(), kind) : engine::PackedFloats(0);
}

engine::PackedBytes SimServer::ground_image() {
  return match_ ? ground_.build(view()) : engine::PackedBytes(0);
}

}  // namespace ballorcs
