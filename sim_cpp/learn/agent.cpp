#include "learn/agent.h"

#include "learn/decoder.h"

namespace ballorcs {

Agent::Agent(const Rules& rules)
    : menu_(rules), totals_(Totals::size(rules)), mask_(menu_.choices.size()) {}

Turn Agent::turn(const Seat& seat) {
  return {seat.view, no_style_, kNone, seat.seed, seat.memory, survey_, commands_};
}

void Agent::look(const Seat& seat) {
  Turn now = turn(seat);
  take_survey(now);
  situation_.assess(now);
  encoder_.write(now, situation_, totals_.data());
  write_mask(now, situation_, menu_, mask_.data());
}

unsigned Agent::act(const Seat& seat, const Action& action) {
  Turn now = turn(seat);
  commands_.drop_through(kNever);
  unsigned masked = 0;
  for (int head = 0; head < kHeads; ++head) {
    const int32_t index = menu_.starts[head] + action[head];
    if (mask_[index]) carry_out(now, situation_, menu_.choices[index]);
    masked |= unsigned{!mask_[index]} << head;
  }
  return masked;
}

}  // namespace ballorcs
