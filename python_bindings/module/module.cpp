// ballorcs._sim. It holds no rules, and the typed package is its only caller.
#include <pybind11/stl.h>

#include <nlohmann/json.hpp>

#include "batch.h"
#include "brawl.h"
#include "convert.h"
#include "core/hasher.h"
#include "data/spelling.h"
#include "rules/execute.h"
#include "rules/tick.h"
#include "save/diff.h"
#include "save/playback.h"
#include "save/snapshot.h"
#include "session.h"
#include "table.h"

namespace ballorcs::python {
namespace {

void send(Session& session, int32_t side, const std::string& kind, const Ids& units, int32_t q,
          int32_t r, UnitId target, const std::string& what, int32_t count, bool queued,
          std::optional<std::pair<Tick, int32_t>> stamp) {
  Match& match = session.match();
  Command command = unwrap(named_command(match.world().rules, kind, what));
  command.side = side == public_side(kHollow) && command.kind == CommandKind::kPlace
                     ? kHollow
                     : session.check_side(side);
  command.units = {units.data(), static_cast<size_t>(units.size())};
  command.hex = {q, r};
  command.target = target;
  command.count = count;
  command.queued = queued;
  if (stamp) std::tie(command.tick, command.sequence) = *stamp;
  require(stamp ? match.submit(command) : match.send(command));
}

std::vector<std::optional<std::string>> may_cast(Session& session, int side, const Ids& units,
                                                 const std::string& ability, int32_t q, int32_t r,
                                                 UnitId target) {
  const View& view = session.view(session.check_side(side));
  Command command = unwrap(named_command(view.rules(), "cast", ability));
  command.side = side;
  command.hex = {q, r};
  command.target = target;
  require(malformed(session.match().world(), command));
  std::vector<std::optional<std::string>> reasons;
  for (const UnitId unit : Span<UnitId>(units.data(), static_cast<size_t>(units.size()))) {
    const Reason reason = view.may_cast(command, unit);
    reasons.push_back(reason == Reason::kAccepted
                          ? std::nullopt
                          : std::optional<std::string>(reason_name(reason)));
  }
  return reasons;
}

std::optional<int32_t> redeem_price(Session& session, int viewer, const std::string& ability,
                                    UnitId unit) {
  const View& view = session.view(viewer);
  const int index = unwrap(named_command(view.rules(), "cast", ability)).what;
  if (index == kNone || view.rules().abilities[index].mechanic->aim != Aim::kUnit) {
    throw BadInput(in_quotes(ability) + " is not an ability with a price");
  }
  return view.redeem_price(index, unit);
}

Ids newest_ids(Session& session, int32_t count) {
  const std::vector<UnitId>& ids = session.match().world().units.id;
  count = std::clamp(count, 0, count_of(ids));
  return Ids(count, ids.data() + ids.size() - count);
}

py::object describe(Session& session, int viewer, const std::string& part) {
  return to_python(unwrap(describe_part(session.view(viewer), part)));
}

// For every hex: q, r, biome, whether it is passable and whether it is in sight.
py::array_t<int32_t> hexes(Session& session, int viewer) {
  const View& view = session.view(viewer);
  const std::vector<Cell>& cells = view.grid().cells();
  py::array_t<int32_t> table({py::ssize_t{5}, static_cast<py::ssize_t>(cells.size())});
  auto rows = table.mutable_unchecked<2>();
  for (int i = 0; i < count_of(cells); ++i) {
    rows(0, i) = view.grid().hex(cells[i]).q;
    rows(1, i) = view.grid().hex(cells[i]).r;
    rows(2, i) = view.map().biome[cells[i]];
    rows(3, i) = view.passable(cells[i]);
    rows(4, i) = view.visible(cells[i]);
  }
  return table;
}

py::object difference(Session& left, Session& right) {
  const std::optional<Difference> found =
      first_difference(left.match().world(), right.match().world());
  if (!found) return py::none();
  return py::make_tuple(found->tick, found->field,
                        found->unit == kNoUnit ? py::object(py::none()) : py::int_(found->unit),
                        found->text());
}

py::object commands(Session& session) {
  const CommandList& list = session.playback().commands();
  return to_python(describe_commands(session.match().world().rules, list));
}

std::unique_ptr<Session> open_replay(std::string_view bytes) {
  Playback playback = unwrap(Playback::open(bytes));
  Match match = playback.start();
  return std::make_unique<Session>(std::move(match), std::move(playback));
}

void bind_session(py::module_& module) {
  using namespace py::literals;
  const auto own = [](Match match) { return std::make_unique<Session>(std::move(match)); };
  py::class_<Session>(module, "Session")
      .def(py::init([=](const LoadedData& loaded, std::string_view options) {
             return own(unwrap(Match::create(loaded.data, options)));
           }),
           "data"_a, "options"_a)
      .def_static(
          "restore", [=](const py::bytes& save) { return own(unwrap(restore(save))); }, "save"_a)
      .def_static(
          "open_replay", [](const py::bytes& replay) { return open_replay(replay); }, "replay"_a)
      .def("copy", [=](Session& self) { return own(self.match().copy()); })
      .def("snapshot", [](Session& self) { return py::bytes(snapshot(self.match())); })
      .def("replay", [](Session& self) { return py::bytes(unwrap(write_replay(self.match()))); })
      .def("record", [](Session& self) { self.match().record(); })
      .def("keep_events", [](Session& self) { self.match().keep_events(true); })
      .def("drop_caches", [](Session& self) { self.match().drop_caches(); })
      .def("step", &Session::step, "ticks"_a)
      .def("send", send, "side"_a, "kind"_a, "units"_a, "q"_a, "r"_a, "target"_a, "what"_a,
           "count"_a, "queued"_a, "stamp"_a)
      .def("may_cast", may_cast, "side"_a, "units"_a, "ability"_a, "q"_a, "r"_a, "target"_a)
      .def("redeem_price", redeem_price, "viewer"_a, "ability"_a, "unit"_a)
      .def(
          "conditions",
          [](Session& self, int viewer) { return condition_columns(self.view(viewer)); },
          "viewer"_a)
      .def("newest_ids", newest_ids, "count"_a)
      .def("tick", [](Session& self) { return self.match().world().now(); })
      .def("hash", [](Session& self) { return hash_text(self.match().world().hash()); })
      .def("state", [](Session& self) { return state_columns(self.match().world()); })
      .def("difference", difference, "other"_a)
      .def("describe", describe, "viewer"_a, "part"_a)
      .def("hexes", hexes, "viewer"_a)
      .def(
          "units", [](Session& self, int viewer) { return unit_columns(self.view(viewer)); },
          "viewer"_a)
      .def(
          "orders", [](Session& self, int viewer) { return order_columns(self.view(viewer)); },
          "viewer"_a)
      .def(
          "food",
          [](Session& self, int viewer, int side) {
            const std::optional<SeenSide> seen = self.view(viewer).side(self.check_side(side));
            return seen ? std::optional(seen->food) : std::nullopt;
          },
          "viewer"_a, "side"_a)
      .def("commands", commands)
      .def("approximate", [](Session& self) { return self.playback().approximate(); })
      .def("last_tick", [](Session& self) { return self.playback().last_tick(); })
      .def("skip_hashes", [](Session& self) { self.playback().check_hashes(false); })
      .def(
          "seek",
          [](Session& self, Tick tick) {
            require<Desync>(self.playback().seek(self.match(), tick));
          },
          "tick"_a);
}

}  // namespace

PYBIND11_MODULE(_sim, module) {
  using namespace py::literals;
  const auto& error = py::register_exception<BadInput>(module, "Error");
  py::register_exception<Desync>(module, "Desync", error);

  module.attr("RULES_VERSION") = kRulesVersion;
  module.attr("FORMAT_VERSION") = kFormatVersion;
  module.attr("TICKS_PER_SECOND") = kTicksPerSecond;
  module.attr("HEX_WIDTH") = Fixed::kOne;
  module.attr("ROW_HEIGHT") = kRowHeight;
  module.attr("HOLLOW") = public_side(kHollow);
  module.attr("SPECTATOR") = kSpectator;
  module.attr("MAX_FILE_BYTES") = limits::kFileBytes;
  module.attr("MAX_ARCHIVE_BYTES") = kMostArchiveBytes;

  module.def("order_names", [] {
    std::vector<std::string> names;
    for (int i = 0; i <= static_cast<int>(kLastOrder); ++i) {
      names.push_back(order_name(static_cast<Order>(i)));
    }
    return names;
  });
  // Files arrive as bytes, which pybind11 hands to a std::string unchanged.
  module.def("check", check_game_data, "files"_a);
  module.def("map_names", map_names, "files"_a);
  module.def("nothing", [] {}, "An empty call, for benchmarks to compare with.");
  const auto batch = [](Watch watch) {
    return [watch](const LoadedData& loaded, const std::vector<std::string>& setups,
                   int64_t first) { return play_batch(loaded.data, setups, first, watch); };
  };
  py::class_<LoadedData>(module, "GameData")
      .def(py::init([](const Files& files, std::string_view map) {
             return LoadedData{unwrap(load_game_data(files, map))};
           }),
           "files"_a, "map"_a)
      .def("play", batch(Watch::kResult), "setups"_a, "first"_a)
      .def("stories", batch(Watch::kStory), "setups"_a, "first"_a)
      .def("details", batch(Watch::kDetails), "setups"_a, "first"_a);
  bind_session(module);
  bind_table(module);
  bind_brawl(module);
}

}  // namespace ballorcs::python
