// Plays a replay by sending its commands to a match that runs no robot.
#pragma once

#include "match.h"

namespace ballorcs {

class Playback {
 public:
  static Result<Playback> open(std::string_view bytes);

  Tick first_tick() const { return recording_.snapshots.front().tick; }
  Tick last_tick() const { return recording_.snapshots.back().tick; }
  // It was recorded under other rules, so it is put right at each snapshot instead of checked.
  bool approximate() const { return approximate_; }
  const CommandList& commands() const { return recording_.commands; }
  // Hashing each tick is most of a small match's time; a benchmark turns it off.
  void check_hashes(bool check) { check_hashes_ = check; }

  // A match at the first tick.
  Match start();
  // Fails if the match parts from its recording.
  Failure advance(Match& match, int64_t ticks);
  Failure seek(Match& match, Tick tick);

 private:
  Result<Match> read_snapshot(std::string_view bytes) const;
  Match load(size_t snapshot);
  Failure tick(Match& match);
  Failure send_due(Match& match);
  Failure finish(Match& match);

  GameDataPtr data_;
  Recording recording_;
  bool approximate_ = false;
  bool check_hashes_ = true;
  int32_t next_command_ = 0;
  size_t next_snapshot_ = 0;
};

}  // namespace ballorcs
