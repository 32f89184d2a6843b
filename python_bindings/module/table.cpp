#include "table.h"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <atomic>
#include <future>

#include "episode.h"
#include "learn/network.h"
#include "learn/seating.h"
#include "session.h"

namespace ballorcs::python {
namespace {

template <class T>
using Array = py::array_t<T, py::array::c_style | py::array::forcecast>;

// Fewer matches than this do not pay for the start of a thread.
constexpr int kMatchesAThread = 4;

// The names of all that an agent sees and does, by these rules.
py::dict layout_of(const LoadedData& loaded) {
  using namespace py::literals;
  const Rules& rules = loaded.data->rules;
  const Menu menu(rules);
  py::dict heads;
  for (int head = 0; head < kHeads; ++head) {
    py::list names;
    for (int i = menu.starts[head]; i < menu.starts[head + 1]; ++i)
      names.append(menu.name(rules, i));
    heads[kHeadNames[head]] = names;
  }
  return py::dict(
      "heads"_a = heads, "totals"_a = Totals::names(rules), "planes"_a = Planes::names(rules),
      "rewards"_a = std::vector<std::string>(std::begin(kRewardNames), std::end(kRewardNames)),
      "roles"_a = names_of(rules.roles), "abilities"_a = names_of(rules.abilities),
      "tribes"_a = names_of(rules.tribes), "radius"_a = loaded.data->map.grid.radius(),
      "sides"_a = loaded.data->map.players());
}

class Table {
 public:
  Table(const LoadedData& loaded, int count, int seats, bool has_planes, int threads)
      : menu_(loaded.data->rules),
        count_(count),
        seats_(seats),
        threads_(threads),
        width_(has_planes ? 2 * loaded.data->map.grid.radius() + 1 : 0),
        episodes_(count),
        totals_({count, seats, Totals::size(loaded.data->rules)}),
        rewards_({count, seats, kRewards}),
        planes_({count, seats, count_of(Planes::names(loaded.data->rules)), width_, width_}),
        masks_({count, seats, count_of(menu_.choices)}),
        masked_({count, seats, kHeads}),
        over_({count, seats}),
        refused_({count, seats}),
        whims_({count, seats}) {}

  py::dict buffers() const {
    using namespace py::literals;
    return py::dict("totals"_a = totals_, "rewards"_a = rewards_, "planes"_a = planes_,
                    "masks"_a = masks_, "masked"_a = masked_, "over"_a = over_,
                    "refused"_a = refused_, "whims"_a = whims_);
  }

  // Starts a match, and plays `history` in it.
  void deal(int slot, const LoadedData& loaded, std::string_view options,
            const std::vector<int>& sides, const Array<int64_t>& given, bool record) {
    check_slot(slot);
    Match match = unwrap(Match::create(loaded.data, options));
    const World& world = match.world();
    const bool fits = (width_ == 0 || width_ == 2 * world.grid.radius() + 1) &&
                      Totals::size(world.rules) == totals_.shape(2) &&
                      Menu(world.rules).starts == menu_.starts && count_of(sides) == seats_ &&
                      count_of(Planes::names(world.rules)) == planes_.shape(2);
    if (!fits) throw BadInput("the match is not of the table's size");
    std::vector<Side> seated;
    std::vector<Outputs> outputs;
    for (const int side : sides) {
      if (side < 0 || side >= world.map.players() || world.setup.robot[side] != kNone)
        throw BadInput("there is no side " + std::to_string(side) + " for an agent to play");
      outputs.push_back(outputs_of(slot, count_of(seated)));
      seated.push_back(static_cast<Side>(side));
    }
    const std::vector<int32_t> history = checked_actions(given, given.size() / (seats_ * kHeads));
    if (record) match.record();
    if (episodes_[slot]) unit_ticks_ += episodes_[slot]->unit_ticks();
    episodes_[slot] = std::make_unique<Episode>(std::move(match), seated, outputs);
    for (int at = 0; at < count_of(history); at += seats_ * kHeads)
      episodes_[slot]->step(history.data() + at);
  }

  void step(const Array<int64_t>& given, const Array<bool>& active) {
    const std::vector<int32_t> actions = checked_actions(given, count_);
    if (active.size() != count_) throw BadInput("there must be a flag for each match");
    for (int slot = 0; slot < count_; ++slot) episode(slot);
    std::atomic<int> next = 0;
    const auto work = [&, chosen = actions.data(), steps = active.data()] {
      for (int slot; (slot = next++) < count_;) {
        if (steps[slot]) episodes_[slot]->step(chosen + slot * seats_ * kHeads);
      }
    };
    const Busy busy(stepping_);
    const py::gil_scoped_release unlocked;
    std::vector<std::future<void>> helpers;
    while (count_of(helpers) + 1 < std::min(threads_, count_ / kMatchesAThread))
      helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
  }

  Episode& episode(int slot) {
    check_slot(slot);
    if (!episodes_[slot]) throw BadInput("there is no episode yet; call reset first");
    return *episodes_[slot];
  }

  int64_t unit_ticks() {
    int64_t total = unit_ticks_;
    for (int slot = 0; slot < count_; ++slot) total += episode(slot).unit_ticks();
    return total;
  }

 private:
  void check_slot(int slot) const {
    if (stepping_) throw BadInput("another thread is stepping these matches");
    if (slot < 0 || slot >= count_) throw BadInput("there is no match " + std::to_string(slot));
  }

  std::vector<int32_t> checked_actions(const Array<int64_t>& actions, py::ssize_t rows) const {
    if (actions.size() != rows * seats_ * kHeads)
      throw BadInput("each agent's action must be " + std::to_string(kHeads) + " numbers");
    for (py::ssize_t i = 0; i < actions.size(); ++i) {
      const int64_t choice = actions.data()[i], size = menu_.size(static_cast<int>(i % kHeads));
      if (choice >= 0 && choice < size) continue;
      throw BadInput(std::string("an action's ") + kHeadNames[i % kHeads] + " must be from 0 to " +
                     std::to_string(size - 1) + ", not " + std::to_string(choice));
    }
    return {actions.data(), actions.data() + actions.size()};
  }

  Outputs outputs_of(int slot, int seat) {
    return {totals_.mutable_data(slot, seat),
            rewards_.mutable_data(slot, seat),
            width_ > 0 ? planes_.mutable_data(slot, seat) : nullptr,
            masks_.mutable_data(slot, seat),
            masked_.mutable_data(slot, seat),
            over_.mutable_data(slot, seat),
            refused_.mutable_data(slot, seat),
            whims_.mutable_data(slot, seat)};
  }

  const Menu menu_;
  const int count_, seats_, threads_, width_;
  std::vector<std::unique_ptr<Episode>> episodes_;
  Array<float> totals_, rewards_;
  Array<uint8_t> planes_;
  Array<bool> masks_, masked_, over_;
  Array<int32_t> refused_;
  Array<uint64_t> whims_;
  int64_t unit_ticks_ = 0;
  bool stepping_ = false;
};

// What the game would choose for each row. It raises whatever is wrong with the policy.
Array<int32_t> choose_rows(const LoadedData& loaded, const std::string& path,
                           const std::string& file, const Array<uint8_t>& totals,
                           const Array<uint8_t>& masks, const Array<uint64_t>& whims) {
  const Rules& rules = loaded.data->rules;
  const PolicyPtr policy = read_policy(path, "file", file);
  if (const Failure failure = check_policy(*policy, rules))
    throw BadInput((policy->problems.empty() ? path + ": " : "") + failure->message);
  const Menu menu(rules);
  const size_t rows = whims.size(), inputs = Totals::size(rules), outputs = menu.choices.size();
  if (static_cast<size_t>(totals.size()) != rows * inputs ||
      static_cast<size_t>(masks.size()) != rows * outputs)
    throw BadInput("there must be totals and a mask for each whim");
  Array<int32_t> actions({whims.size(), py::ssize_t{kHeads}});
  for (size_t row = 0; row < rows; ++row) {
    const Action action = choose(*policy, menu, {totals.data() + row * inputs, inputs},
                                 {masks.data() + row * outputs, outputs}, whims.data()[row]);
    std::copy(action.begin(), action.end(), actions.mutable_data(row));
  }
  return actions;
}

}  // namespace

void bind_table(py::module_& module) {
  using namespace py::literals;
  module.attr("OBSERVATION_VERSION") = kObservationVersion;
  module.attr("POLICY_FORMAT") = kPolicyFormat;
  module.attr("DECISION_TICKS") = kDecisionTicks;
  module.attr("MOST_IN_A_PLANE") = Planes::kMost;
  module.def("layout", layout_of, "data"_a);
  module.def("choose", choose_rows, "data"_a, "path"_a, "policy"_a, "totals"_a, "masks"_a,
             "whims"_a);
  py::class_<Table>(module, "Table")
      .def(py::init<const LoadedData&, int, int, bool, int>(), "data"_a, "count"_a, "seats"_a,
           "planes"_a, "threads"_a)
      .def("buffers", &Table::buffers)
      .def("deal", &Table::deal, "slot"_a, "data"_a, "options"_a, "sides"_a, "history"_a,
           "record"_a)
      .def("step", &Table::step, "actions"_a, "active"_a)
      .def("unit_ticks", &Table::unit_ticks)
      .def(
          "history",
          [](Table& self, int slot) {
            const std::vector<int32_t>& history = self.episode(slot).history();
            return Array<int32_t>(count_of(history), history.data());
          },
          "slot"_a)
      .def(
          "session",
          [](Table& self, int slot) {
            return std::make_unique<Session>(self.episode(slot).match().copy());
          },
          "slot"_a);
}

}  // namespace ballorcs::python
