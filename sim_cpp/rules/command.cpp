#include "rules/command.h"

#include "data/spelling.h"

namespace ballorcs {
namespace {

constexpr const char* kNames[] = {"move",        "attack_move",  "attack",         "stop",   "hold",
                                  "buy",         "rally",        "gatherer_rally", "resign", "cast",
                                  "autocast_on", "autocast_off", "place",          "remove"};
static_assert(std::size(kNames) == static_cast<size_t>(kLastCommandKind) + 1);

bool takes_role(CommandKind kind) {
  return kind == CommandKind::kBuy || kind == CommandKind::kPlace;
}

bool takes_ability(CommandKind kind) {
  return kind == CommandKind::kCast || kind == CommandKind::kAutocastOn ||
         kind == CommandKind::kAutocastOff;
}

}  // namespace

const char* command_name(CommandKind kind) { return kNames[static_cast<size_t>(kind)]; }

Result<Command> named_command(const Rules& rules, std::string_view kind, std::string_view what) {
  const auto* found = std::find(std::begin(kNames), std::end(kNames), kind);
  if (found == std::end(kNames)) {
    return Error{unknown_name("command", kind, {std::begin(kNames), std::end(kNames)})};
  }
  Command command;
  command.kind = static_cast<CommandKind>(found - kNames);
  // The rules are written with "wave-leap" and "Wall-Warden".
  std::string name = tidy_name(what);
  std::replace(name.begin(), name.end(), '-', '_');
  if (takes_role(command.kind)) command.what = find_named(rules.roles, name);
  if (takes_ability(command.kind)) command.what = find_named(rules.abilities, name);
  if (command.kind == CommandKind::kPlace && command.what == kNone) {
    return Error{unknown_name("role", what, names_of(rules.roles))};
  }
  return command;
}

std::string what_name(const Rules& rules, const Command& command) {
  const auto name_in = [&](const auto& things) {
    return command.what >= 0 && command.what < count_of(things) ? things[command.what].name : "";
  };
  return takes_role(command.kind)      ? name_in(rules.roles)
         : takes_ability(command.kind) ? name_in(rules.abilities)
                                       : "";
}

Command CommandList::operator[](int32_t row) const {
  const int32_t first = row == 0 ? 0 : rows_.units_end[row - 1];
  return {rows_.tick[row],
          rows_.side[row],
          rows_.sequence[row],
          rows_.kind[row],
          {selections_.id.data() + first, static_cast<size_t>(rows_.units_end[row] - first)},
          {rows_.q[row], rows_.r[row]},
          rows_.target[row],
          rows_.what[row],
          rows_.count[row],
          rows_.queued[row] != 0};
}

void CommandList::write(int32_t row, const Command& command, int32_t units_end) {
  rows_.tick[row] = command.tick;
  rows_.side[row] = static_cast<Side>(command.side);
  rows_.sequence[row] = command.sequence;
  rows_.kind[row] = command.kind;
  rows_.units_end[row] = units_end;
  rows_.q[row] = command.hex.q;
  rows_.r[row] = command.hex.r;
  rows_.target[row] = command.target;
  rows_.what[row] = static_cast<int8_t>(command.what);
  rows_.count[row] = command.count;
  rows_.queued[row] = command.queued;
}

void CommandList::add(const Command& command) {
  selections_.id.insert(selections_.id.end(), command.units.begin(), command.units.end());
  write(add_row(rows_), command, count_of(selections_.id));
}

void CommandList::drop_through(Tick last) {
  std::vector<UnitId>& ids = selections_.id;
  int32_t kept = 0, kept_units = 0, first = 0;
  for (int32_t row = 0; row < size(); ++row) {
    const int32_t end = rows_.units_end[row];
    if (rows_.tick[row] > last) {
      for (int32_t i = first; i < end; ++i) ids[kept_units++] = ids[i];
      write(kept++, (*this)[row], kept_units);
    }
    first = end;
  }
  resize_rows(rows_, kept);
  ids.resize(kept_units);
}

void CommandList::visit_fields(std::string_view table, std::string_view units_table,
                               const FieldVisitor& visit) const {
  visit_table(table, rows_, visit);
  visit_table(units_table, selections_, visit);
}

bool CommandList::is_consistent() const {
  return std::is_sorted(rows_.units_end.begin(), rows_.units_end.end()) &&
         (size() == 0 ? 0 : rows_.units_end.back()) == count_of(selections_.id);
}

}  // namespace ballorcs
