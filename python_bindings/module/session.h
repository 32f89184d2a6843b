// What Python holds of game data and of a match.
#pragma once

#include "convert.h"
#include "match.h"
#include "save/playback.h"

namespace ballorcs::python {

// Unit-ticks between two looks at Ctrl-C, and the fewest that are worth releasing the GIL for.
constexpr int64_t kWorkPerChunk = 4'000'000;
constexpr int64_t kWorkWorthReleasing = 2'000;

struct LoadedData {
  GameDataPtr data;
};

// Holds a flag up while the GIL is released.
class Busy {
 public:
  explicit Busy(bool& flag) : flag_(flag) { flag_ = true; }
  Busy(const Busy&) = delete;
  ~Busy() { flag_ = false; }

 private:
  bool& flag_;
};

// A match, or a replay of one.
class Session {
 public:
  explicit Session(Match match, std::optional<Playback> playback = {})
      : match_(std::move(match)), playback_(std::move(playback)) {}

  // The flag is only touched under the GIL, so it needs no lock.
  Match& match() {
    if (stepping_) throw BadInput("another thread is stepping this match");
    return match_;
  }

  Playback& playback() {
    match();
    if (!playback_) throw BadInput("this is not a replay");
    return *playback_;
  }

  const View& view(int viewer) {
    if (viewer != kSpectator) check_side(viewer);
    return match().view(viewer);
  }

  Side check_side(int side) {
    const int players = match().world().map.players();
    if (side >= 0 && side < players) return static_cast<Side>(side);
    throw BadInput("side must be from 0 to " + std::to_string(players - 1) + ", not " +
                   std::to_string(side));
  }

  void step(int64_t ticks) {
    if (ticks < 0) throw BadInput("ticks must be 0 or more");
    if (ticks == 0 || ended()) return;
    match_.forget_reports();
    while (ticks > 0 && !ended()) {
      const int64_t units = match_.world().units.size() + 16;
      const int64_t chunk = std::min(ticks, kWorkPerChunk / units + 1);
      ticks -= chunk;
      require<Desync>(chunk * units < kWorkWorthReleasing ? advance(chunk) : advance_freely(chunk));
      if (ticks > 0 && PyErr_CheckSignals() != 0) throw py::error_already_set();
    }
  }

 private:
  bool ended() {
    const World& world = match().world();
    return playback_ ? world.now() >= playback_->last_tick()
                     : world.over() || world.now() >= kLastTick;
  }

  Failure advance(int64_t ticks) {
    if (playback_) return playback_->advance(match_, ticks);
    match_.advance(ticks);
    return {};
  }

  Failure advance_freely(int64_t ticks) {
    const Busy busy(stepping_);
    const py::gil_scoped_release unlocked;
    return advance(ticks);
  }

  Match match_;
  std::optional<Playback> playback_;
  bool stepping_ = false;
};

using Ids = py::array_t<UnitId, py::array::c_style>;

}  // namespace ballorcs::python
