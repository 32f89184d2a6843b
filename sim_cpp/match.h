// A match: a world, the robots that play in it and the commands on their way to it.
// This is what the two hosts hold.
#pragma once

#include "ai/robot.h"
#include "save/recording.h"

namespace ballorcs {

// The part of a match that is saved but not hashed.
struct Inputs {
  explicit Inputs(const GameData& data) : robots(data) {}

  CommandList pending;
  PerSide<int32_t> next_sequence{};
  Robots robots;

  template <class Visit>
  void columns(Visit&& visit) {
    visit("next_sequence", next_sequence, domain::kCount);
  }
  void visit_fields(const FieldVisitor& visit) const;
};

class Match {
 public:
  // `options` is JSON: see read_setup.
  static Result<Match> create(GameDataPtr data, std::string_view options);
  Match(std::unique_ptr<World> world, Inputs inputs);
  Match copy() const;

  // Stamps a side's decision with its tick and sequence number, and submits it.
  Failure send(Command command);
  // A robot's or an agent's, which are never malformed.
  void send_all(Side side, const CommandList& decided);
  // For a command that is already stamped, as from a replay or a remote peer.
  Failure submit(const Command& command);

  // Stops early at the end of the match. Refusals and events pile up until they are forgotten.
  void advance(int64_t ticks);
  void forget_reports();

  const World& world() const { return *world_; }
  const Inputs& inputs() const { return inputs_; }
  // For a side or kSpectator. Valid until the match is next changed or viewed.
  const View& view(int viewer);

  void keep_events(bool keep) { world_->keep_events = keep; }
  // Quicker, but no side's view has any events.
  void keep_events_for_spectator() { world_->keep_events = true, world_->finds_witnesses = false; }
  // From this tick on.
  void record();
  const std::optional<Recording>& recording() const { return recording_; }
  // Silences the robots and drops what is pending, since a replay holds all of that.
  void become_replay();
  // Jumps to another moment of a replay, keeping the host's settings and unread reports.
  void replace_world(Match other);
  // Never changes a result; tests call it to prove that.
  void drop_caches() { world_->rebuild_caches(); }

 private:
  void tick();
  void let_robots_decide();

  std::unique_ptr<World> world_;
  Inputs inputs_;
  std::optional<Recording> recording_;
  bool robots_play_ = true;
  View view_;
  bool view_is_current_ = false;
};

}  // namespace ballorcs
