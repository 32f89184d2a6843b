// The one way in. Players, robots and replays all change the world through these.
#pragma once

#include "core/hex.h"
#include "core/result.h"
#include "data/rules.h"
#include "world/fields.h"
#include "world/reports.h"

namespace ballorcs {

enum class CommandKind : uint8_t {
  kMove,
  kAttackMove,
  kAttack,
  kStop,
  kHold,
  kBuy,
  kRally,
  kGathererRally,
  kResign,
  kCast,
  kAutocastOn,
  kAutocastOff,
  // In a sandbox only. These two act at once.
  kPlace,
  kRemove,
};
constexpr CommandKind kLastCommandKind = CommandKind::kRemove;

const char* command_name(CommandKind kind);
constexpr bool acts_at_once(CommandKind kind) {
  return kind == CommandKind::kPlace || kind == CommandKind::kRemove;
}

struct Command {
  // When it executes.
  Tick tick = 0;
  int32_t side = 0;
  // Orders one side's commands within a tick.
  int32_t sequence = 0;
  CommandKind kind = CommandKind::kStop;
  Span<UnitId> units;
  Hex hex;
  UnitId target = kNoUnit;
  // The role or the ability; kNone for a name that means nothing.
  int32_t what = kNone;
  int32_t count = 1;
  // Wait for the units' earlier orders instead of replacing them.
  bool queued = false;
};

// A command of this kind, with the role or ability called `what` looked up if the kind takes one.
Result<Command> named_command(const Rules& rules, std::string_view kind, std::string_view what);
// The other way round: the name of its role or ability, or an empty one.
std::string what_name(const Rules& rules, const Command& command);

// Commands as columns, so that a list is saved like any other table.
class CommandList {
 public:
  int32_t size() const { return rows_.size(); }
  // Its units are valid until the list changes.
  Command operator[](int32_t row) const;
  void add(const Command& command);
  void drop_through(Tick last);

  void visit_fields(std::string_view table, std::string_view units_table,
                    const FieldVisitor& visit) const;
  // For a list that was read from a file: whether the rows share out the units exactly.
  bool is_consistent() const;

 private:
  struct Rows {
    std::vector<Tick> tick;
    std::vector<Side> side;
    std::vector<int32_t> sequence;
    std::vector<CommandKind> kind;
    // Where its units end in Selections::id. They start where the row before ends.
    std::vector<int32_t> units_end;
    std::vector<int32_t> q, r;
    std::vector<UnitId> target;
    std::vector<int8_t> what;
    std::vector<int32_t> count;
    std::vector<uint8_t> queued;

    template <class Visit>
    void columns(Visit&& visit) {
      using namespace domain;
      constexpr Domain kCoordinate = range(-limits::kCoordinate, limits::kCoordinate);
      visit("tick", tick, kDeadline);
      visit("side", side, kSide);
      visit("sequence", sequence, kCount);
      visit("kind", kind, up_to(kLastCommandKind));
      visit("units_end", units_end, kCount);
      visit("q", q, kCoordinate);
      visit("r", r, kCoordinate);
      visit("target", target, kAny);
      visit("what", what, kAny);
      visit("count", count, kCount);
      visit("queued", queued, kFlag);
    }

    int32_t size() const { return count_of(tick); }
  };

  struct Selections {
    std::vector<UnitId> id;

    template <class Visit>
    void columns(Visit&& visit) {
      visit("id", id, domain::kAny);
    }
  };

  void write(int32_t row, const Command& command, int32_t units_end);

  Rows rows_;
  Selections selections_;
};

}  // namespace ballorcs
