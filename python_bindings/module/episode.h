// One match in which agents play some of the sides.
#pragma once

#include "learn/planes.h"
#include "match.h"

namespace ballorcs::python {

constexpr const char* kRewardNames[] = {"win", "lead", "food", "kills", "losses"};
constexpr int kRewards = static_cast<int>(std::size(kRewardNames));

// Where one agent's part of each buffer is. `planes` may be null.
struct Outputs {
  float *totals, *rewards;
  uint8_t* planes;
  bool *mask, *masked, *over;
  int32_t* refused;
  uint64_t* whim;
};

class Episode {
 public:
  Episode(Match match, const std::vector<Side>& sides, const std::vector<Outputs>& outputs);

  // An Action for each agent, one after another.
  void step(const int32_t* actions);
  Match& match() { return match_; }
  // Every step's actions, from which the episode can be played again.
  const std::vector<int32_t>& history() const { return history_; }
  int64_t unit_ticks() const { return unit_ticks_; }

 private:
  struct Player {
    Side side;
    Outputs out;
    Agent agent;
    View view;
    Memory memory;
    Planes planes;
    // The rewards are the changes in these.
    std::array<double, kRewards> standing{};
  };

  Agent::Seat seat(Player& player) const;
  void observe(Player& player);

  Match match_;
  std::vector<Player> players_;
  std::vector<int32_t> history_;
  int64_t unit_ticks_ = 0;
};

}  // namespace ballorcs::python
