// The sim as a Godot class. It holds no rules. A method that can fail returns the cause as a
// string, which is empty on success. Until a match is loaded, the others return empty values.
#pragma once

#include "instances.h"
#include "save/playback.h"
#include "view/describe.h"

namespace ballorcs {

class SimServer {
 public:
  void add_data_file(const std::string& path, std::string_view bytes);
  // A failure leaves the present match as it was. A new or loaded match is recorded.
  std::string start(const std::string& map, const std::string& options);
  std::string load_save(std::string_view bytes);
  std::string open_replay(std::string_view bytes);
  engine::PackedBytes save();
  engine::PackedBytes replay();
  Tree limits();

  std::string step(int32_t ticks);
  // As the viewer.
  std::string send(const std::string& kind, Span<UnitId> units, engine::Vector2i hex, UnitId target,
                   const std::string& what, int32_t count, bool queued);

  // Why a command of the last step came to nothing, for the player; empty if none did.
  std::string refusal();

  // A side, or anything else for the spectator. Everything below reads through that view.
  void set_viewer(int32_t viewer);
  int32_t tick();
  bool is_finished();
  std::string world_hash();
  Tree describe(const std::string& part);

  // Points are on the ground plane.
  engine::Vector2i hex_at(engine::Vector2 point);
  engine::Vector2 hex_centre(engine::Vector2i hex);
  UnitId foe_at(engine::Vector2 point);
  void select_at(engine::Vector2 point, bool add);
  void select_box(engine::Rect2 box, bool add);
  void select_army();
  engine::PackedInts selected();
  // How many of each role are selected.
  engine::PackedInts selected_roles();
  // These three are explained in cast_plan.h. `ability` indexes the description of the abilities.
  Tree selection_readiness();
  Tree preview_cast(int32_t ability, engine::Vector2 ground, engine::Vector2 body);
  std::string cast(int32_t ability, engine::Vector2 ground, engine::Vector2 body, bool single,
                   bool queued);

  engine::PackedFloats unit_instances();
  engine::PackedFloats effect_instances();
  engine::PackedFloats ground_instances(int32_t biome);
  engine::PackedFloats patch_instances(int32_t kind);
  engine::PackedBytes ground_image();

 private:
  std::string adopt(Result<Match> match, std::optional<Playback> playback = {});
  std::string send_as_viewer(Command command);
  bool has_ability(int32_t ability) {
    return match_ && ability >= 0 && ability < count_of(view().rules().abilities);
  }
  const View& view() { return match_->view(viewer_); }

  Files files_;
  std::optional<Match> match_;
  std::optional<Playback> playback_;
  int viewer_ = kSpectator;
  Selection selection_;
  // For the latest commands, by sequence: how many of their units have not refused.
  std::map<int32_t, int32_t> selection_sizes_;
  GroundImage ground_;
  UnitInstances units_;
  EffectInstances effects_;
};

}  // namespace ballorcs
