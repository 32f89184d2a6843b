#include "remote/written_command.h"

#include "data/reader.h"

namespace ballorcs {

Failure send_written(Match& match, std::string_view json) {
  Problems problems;
  std::vector<UnitId> units;
  Command command;
  {
    const Document document("command", json, problems);
    Object object(document.root());
    const std::string kind = object.required("kind").name();
    Result<Command> named =
        named_command(match.world().rules, kind, object.optional("what").name());
    if (named) {
      command = *named;
    } else if (!kind.empty() || problems.empty()) {
      problems.push_back(named.error().message);
    }
    const int32_t side = object.integer("side", public_side(kHollow), kMaxPlayers - 1);
    command.side = side < 0 ? kHollow : side;
    for (const Value& id : object.optional("units").list(0, kSides * limits::kUnitsPerSide))
      units.push_back(id.integer(INT32_MIN, INT32_MAX));
    command.hex = object.optional("hex").hex();
    command.target = object.integer_or(kNoUnit, "target", INT32_MIN, INT32_MAX);
    command.count = object.integer_or(1, "count", INT32_MIN, INT32_MAX);
    command.queued = object.flag_or(false, "queued");
  }
  if (!problems.empty()) return Error{problems.front()};
  command.units = units;
  return match.send(command);
}

}  // namespace ballorcs
