// What a replay is made of: every side's commands, a hash for each tick, and periodic snapshots.
#pragma once

#include <string>

#include "rules/command.h"

namespace ballorcs {

class Match;

struct Recording {
  struct Hashes {
    // After each tick that has run.
    std::vector<uint64_t> world;

    template <class Visit>
    void columns(Visit&& visit) {
      visit("world", world, domain::kAny);
    }
  };

  struct Snapshot {
    Tick tick;
    // A save without its game data.
    std::string bytes;
  };

  // In the order in which they executed or fell due.
  CommandList commands;
  Hashes hashes;
  // The first is where the recording began. In a file, the last is where it ended.
  std::vector<Snapshot> snapshots;
  Tick snapshot_interval = kTicksPerMinute / 2;

  void add_snapshot(const Match& match);
  void after_tick(const Match& match);
  void visit_fields(const FieldVisitor& visit) const;
};

// The replay file of a match that is being recorded, up to its present tick.
Result<std::string> write_replay(const Match& match);

}  // namespace ballorcs
