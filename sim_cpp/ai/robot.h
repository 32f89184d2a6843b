// The robots of a match. Each decides once a second, and answers with ordinary commands.
#pragma once

#include <optional>

#include "ai/turn.h"
#include "learn/agent.h"

namespace ballorcs {

constexpr Tick kDecisionTicks = 16;

class Robots {
 public:
  explicit Robots(const GameData& data);

  // The commands lack their tick, side and sequence, and are valid until the next call.
  const CommandList& decide(const View& view, const Setup& setup);

  void visit_fields(const FieldVisitor& visit) const;
  // For memories that were read from a file: whether they suit the data.
  bool suit(const GameData& data) const;

 private:
  std::array<Memory, kMaxPlayers> memories_;
  Survey survey_;
  CommandList commands_;
  // For those that play by a policy.
  std::optional<Agent> agent_;
};

}  // namespace ballorcs
