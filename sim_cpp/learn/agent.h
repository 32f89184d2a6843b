// One side's eyes and hands, the same for a learner in Python and for a policy in the game.
// Like any robot it has only a View, and gives ordinary commands.
#pragma once

#include "learn/menu.h"
#include "learn/totals.h"

namespace ballorcs {

class Agent {
 public:
  struct Seat {
    const View& view;
    uint64_t seed;
    Memory& memory;
  };

  explicit Agent(const Rules& rules);

  // Once for each decision, since it ages the memory.
  void look(const Seat& seat);
  // Before the world changes. A masked choice does nothing, and sets its head's bit in the answer.
  unsigned act(const Seat& seat, const Action& action);

  const Menu& menu() const { return menu_; }
  Span<uint8_t> totals() const { return totals_; }
  Span<uint8_t> mask() const { return mask_; }
  // Of the last `act`. They lack their tick, side and sequence.
  const CommandList& commands() const { return commands_; }

 private:
  Turn turn(const Seat& seat);

  Menu menu_;
  RobotStyle no_style_;
  Survey survey_;
  Situation situation_;
  Totals encoder_;
  std::vector<uint8_t> totals_, mask_;
  CommandList commands_;
};

}  // namespace ballorcs
