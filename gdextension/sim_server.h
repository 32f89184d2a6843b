// The sim as a Godot class. It holds no rules. A method that can fail returns the cause as a
// string, which is empty on success. Until a match is loaded, the others return empty values.
#pragma once

#include "instances.h"
#include "pointing.h"
#include "save/playback.h"
#include "view/describe.h"

namespace ballorcs {

constexpr const char* kNoMatch = "no match is loaded";

inline std::string cause(const Failure& failure) { return failure ? failure->message : ""; }

class SimServer {
 public:
  // The match: sim_server.cpp.

  void add_data_file(const std::string& path, std::string_view bytes);
  Tree map_names();
  // A failure leaves the present match as it was. A new or loaded match is recorded.
  std::string start(const std::string& map, const std::string& options);
  std::string load_save(std::string_view bytes);
  std::string open_replay(std::string_view bytes);
  engine::PackedBytes save();
  engine::PackedBytes replay();
  Tree limits();
  std::string step(int32_t ticks);
  // In a replay only.
  std::string seek(int32_t tick);
  // A side, or anything else for the spectator. All that is read goes through that view.
  void set_viewer(int32_t viewer);
  int32_t tick();
  bool is_finished();
  std::string world_hash();
  // A part of describe.h; or "replay", which is null unless this is one.
  Tree describe(const std::string& part);
  // See chronicle.h. It is null until the end, since it shows what the fog hid.
  Tree chronicle();

  // The player's selection and commands: server_controls.cpp. Points are on the ground plane.

  engine::Vector2i hex_at(engine::Vector2 point);
  engine::Vector2 hex_centre(engine::Vector2i hex);
  // The methods that say "pointed" use this place, and pick a unit within `reach` of it.
  void point_at(engine::Vector2 point, float reach);
  // The `hex` that an order would go to, and whether it is a `node`, a `foe` and the viewer's
  // `own`.
  Tree pointed();
  void select_pointed(bool add);
  // Those in the box that have the role of the unit that is pointed at.
  void select_like_pointed(engine::Rect2 box, bool add);
  // Gatherers at work are left out of a box that also holds an army.
  void select_box(engine::Rect2 box, bool add);
  // "army", "idle", "nobody", or a role's name to narrow the selection to it.
  void select_kind(const std::string& kind);
  void store_group(int32_t group, bool add);
  void recall_group(int32_t group, bool add);
  engine::PackedInts selected();
  // The place of the selected unit that is nearest to their middle.
  engine::Vector2 selection_centre();
  // See Selection::muster.
  Tree muster();
  // As the viewer.
  std::string send(const std::string& kind, Span<UnitId> units, engine::Vector2i hex, UnitId target,
                   const std::string& what, int32_t count, bool queued);
  // Sends the selection after the foe that is pointed at. Those who cannot fight go along.
  std::string attack_pointed(bool queued);
  // See cast_plan.h. `ability` indexes the description of the abilities.
  Tree preview_cast(int32_t ability);
  std::string cast(int32_t ability, bool single, bool queued);
  // In a sandbox only, where the player commands every side: "place", or an order to all its units.
  std::string direct_side(int32_t side, const std::string& kind, engine::Vector2i hex,
                          const std::string& what, int32_t count);
  // For any side: see written_command.h.
  std::string send_written(const std::string& json);
  // Why a command of the last step came to nothing, for the player; empty if none did.
  std::string refusal();

  // The picture: server_picture.cpp. instances.h explains the buffers.

  // Only what is in this part of the ground is drawn and heard.
  void set_window(engine::Rect2 window, bool is_far);
  void add_emitter(const std::string& cue, int32_t look, int32_t count, float size, int32_t life,
                   float stagger);
  // Turns the last step's events into poses and effects, and returns News::take.
  Tree digest();
  engine::PackedFloats unit_instances();
  engine::PackedFloats effect_instances();
  engine::PackedFloats node_instances();
  engine::PackedFloats ground_instances(int32_t biome);
  engine::PackedFloats patch_instances(int32_t kind);
  engine::PackedBytes ground_image();

 private:
  std::string adopt(Result<Match> match, std::optional<Playback> playback = {});
  void forget_picture();
  std::string send_as_viewer(Command command);
  bool has_ability(int32_t ability) {
    return match_ && ability >= 0 && ability < count_of(view().rules().abilities);
  }
  bool has_group(int32_t group) { return match_ && group > 0 && group < Selection::kGroups; }
  const View& view() { return match_->view(viewer_); }

  Files files_;
  std::optional<Match> match_;
  std::optional<Playback> playback_;
  int viewer_ = kSpectator;

  Pointer pointer_;
  Selection selection_;
  // For the latest commands, by sequence: how many of their units have not refused.
  std::map<int32_t, int32_t> selection_sizes_;

  Window window_;
  Tick digested_to_ = 0;
  GroundImage ground_;
  NodeInstances nodes_;
  UnitInstances units_;
  EffectInstances effects_;
};

}  // namespace ballorcs
