#include "match.h"

#include "learn/seating.h"
#include "rules/execute.h"
#include "rules/tick.h"

namespace ballorcs {

void Inputs::visit_fields(const FieldVisitor& visit) const {
  visit_table("inputs", *this, visit);
  pending.visit_fields("pending", "pending_units", visit);
  robots.visit_fields(visit);
}

Result<Match> Match::create(GameDataPtr data, std::string_view options) {
  Result<Setup> setup = read_setup(*data, options);
  if (!setup) return setup.error();
  if (const Failure failure = check_policies(*data, *setup)) return *failure;
  data = keep_playing_policies(data, *setup);
  return Match(new_world(data, *setup), Inputs(*data));
}

Match::Match(std::unique_ptr<World> world, Inputs inputs)
    : world_(std::move(world)), inputs_(std::move(inputs)) {}

Match Match::copy() const {
  Match twin(std::make_unique<World>(world_->data, world_->setup, State(*world_)), inputs_);
  twin.keep_events(world_->keep_events);
  twin.recording_ = recording_;
  return twin;
}

Failure Match::send(Command command) {
  if (Failure failure = malformed(*world_, command)) return failure;
  command.tick = world_->now() + (acts_at_once(command.kind) ? 0 : world_->setup.command_delay);
  command.sequence = inputs_.next_sequence[command.side];
  return submit(command);
}

Failure Match::submit(const Command& command) {
  if (Failure failure = malformed(*world_, command)) return failure;
  const Tick now = world_->now();
  if (command.tick < now || (acts_at_once(command.kind) && command.tick > now)) {
    return Error{"the command is for tick " + std::to_string(command.tick) +
                 ", but the match is at tick " + std::to_string(now)};
  }
  if (command.sequence < 0 || command.sequence == INT32_MAX) {
    return Error{"the sequence number is out of range"};
  }
  CommandList& pending = inputs_.pending;
  int32_t& next_sequence = inputs_.next_sequence[command.side];
  for (int32_t row = 0; command.sequence < next_sequence && row < pending.size(); ++row) {
    if (pending[row].side == command.side && pending[row].sequence == command.sequence) {
      return Error{"side " + std::to_string(command.side) + " already has a command number " +
                   std::to_string(command.sequence)};
    }
  }
  if (acts_at_once(command.kind)) {
    view_is_current_ = false;
    const Reason reason = execute(*world_, command);
    if (reason != Reason::kAccepted) {
      return Error{std::string(reason_name(reason)) + ": " + reason_text(reason)};
    }
    if (recording_) recording_->commands.add(command);
  } else if (!world_->over()) {
    pending.add(command);
  }
  next_sequence = std::max(next_sequence, command.sequence + 1);
  return {};
}

void Match::advance(int64_t ticks) {
  for (; ticks > 0 && !world_->over() && world_->now() < kLastTick; --ticks) tick();
}

void Match::forget_reports() {
  world_->refusals.clear();
  world_->events.clear();
}

void Match::record() {
  if (!recording_) recording_.emplace().add_snapshot(*this);
}

void Match::become_replay() {
  robots_play_ = false;
  inputs_.pending.drop_through(kNever);
  inputs_.next_sequence = {};
}

void Match::replace_world(Match other) {
  other.keep_events(world_->keep_events);
  other.world_->events = std::move(world_->events);
  *this = std::move(other);
}

void Match::tick() {
  if (robots_play_ && world_->now() % kDecisionTicks == 0) let_robots_decide();
  for (int32_t row = 0; recording_ && row < inputs_.pending.size(); ++row) {
    if (inputs_.pending[row].tick <= world_->now()) recording_->commands.add(inputs_.pending[row]);
  }
  run_tick(*world_, inputs_.pending);
  view_is_current_ = false;
  if (recording_) recording_->after_tick(*this);
}

void Match::let_robots_decide() {
  for (Side side = 0; side < world_->map.players(); ++side) {
    if (world_->setup.robot[side] == kNone || world_->sides.standing[side] == Standing::kOut)
      continue;
    send_all(side, inputs_.robots.decide(view(side), world_->setup));
  }
}

void Match::send_all(Side side, const CommandList& decided) {
  for (int32_t row = 0; row < decided.size(); ++row) {
    Command command = decided[row];
    command.side = side;
    send(command);
  }
}

const View& Match::view(int viewer) {
  if (!view_is_current_ || view_.viewer() != viewer) view_.look(*world_, viewer);
  view_is_current_ = true;
  return view_;
}

}  // namespace ballorcs
