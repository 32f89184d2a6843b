#include "brawl.h"

#include <pybind11/numpy.h>
#include <pybind11/stl.h>

#include <algorithm>

#include "learn/decoder.h"
#include "session.h"

namespace ballorcs::python {
namespace {

// A unit's actions: nothing, hold, a step each way, each of its abilities, and each foe to attack.
constexpr int kHold = 1, kFirstStep = 2, kFirstAbility = 8,
              kFirstFoe = kFirstAbility + limits::kAbilitySlots;
// A unit's row: alive and in sight, x, y, hp, fighting and frozen; and then a flag for each role.
constexpr int kFirstRole = 6;

class Brawl {
 public:
  // `teams` has the ids of each side's units, and `roles` the roles among them.
  Brawl(std::array<std::vector<UnitId>, 2> teams, std::vector<RoleId> roles)
      : teams_(std::move(teams)), roles_(std::move(roles)) {}

  // For each of the side's units: its own row, placed on the map; then its friends' and its foes',
  // placed from where it stands, if it can see them.
  py::tuple observe(Session& session, int side) {
    const View& view = gather(session, side);
    const int own = count_of(own_), all = own + count_of(foes_);
    py::array_t<float> rows({own, all * width()});
    py::array_t<int8_t> masks({own, kFirstFoe + count_of(foes_)});
    std::fill_n(rows.mutable_data(), rows.size(), 0.0F);
    std::fill_n(masks.mutable_data(), masks.size(), int8_t{0});
    for_choices(view, [&](int agent, int action, const Command&) {
      *masks.mutable_data(agent, action) = 1;
    });
    for (int agent = 0; agent < own; ++agent) {
      *masks.mutable_data(agent) = 1;
      if (!own_[agent]) continue;
      const SeenUnit& unit = *own_[agent];
      float* to = rows.mutable_data(agent);
      write(unit, Vec{}, view.frame(), view.grid().radius(), to);
      for (int other = 0; other < all; ++other) {
        if (other == agent) continue;
        const std::optional<SeenUnit>& seen = other < own ? own_[other] : foes_[other - own];
        to += width();
        if (is_in_sight(unit, seen))
          write(*seen, unit.position(), view.frame(), unit.stats().sight, to);
      }
    }
    return py::make_tuple(rows, masks);
  }

  // Every unit's row, placed on the map as side 0 has it.
  py::array_t<float> state(Session& session) const {
    const View& view = session.view(kSpectator);
    py::array_t<float> rows(count_of(teams_[0]) * width() + count_of(teams_[1]) * width());
    std::fill_n(rows.mutable_data(), rows.size(), 0.0F);
    float* to = rows.mutable_data();
    for (const std::vector<UnitId>& team : teams_) {
      for (const UnitId id : team) {
        if (const std::optional<SeenUnit> unit = view.unit(id))
          write(*unit, Vec{}, 1, view.grid().radius(), to);
        to += width();
      }
    }
    return rows;
  }

  // A masked action is never offered, and so does nothing.
  void act(Session& session, int side, const std::vector<int>& actions) {
    const View& view = gather(session, side);
    if (actions.size() != own_.size()) throw BadInput("there must be an action for each unit");
    CommandList commands;
    for_choices(view, [&](int agent, int action, const Command& command) {
      if (actions[agent] == action) commands.add(command);
    });
    session.match().send_all(static_cast<Side>(side), commands);
  }

 private:
  using Units = std::vector<std::optional<SeenUnit>>;

  int width() const { return kFirstRole + count_of(roles_); }

  static bool is_in_sight(const SeenUnit& unit, const std::optional<SeenUnit>& other) {
    return other && distance(unit.hex(), other->hex()) <= unit.stats().sight;
  }

  const View& gather(Session& session, int side) {
    if (side != 0 && side != 1) throw BadInput("side must be 0 or 1");
    const View& view = session.view(side);
    const auto find = [&](int team, Units& found) {
      found.clear();
      for (const UnitId id : teams_[team]) found.push_back(view.unit(id));
    };
    find(side, own_);
    find(1 - side, foes_);
    return view;
  }

  // Places are from `origin`, and `reach` hexes away reads just under 1.
  void write(const SeenUnit& unit, Vec origin, int frame, int32_t reach, float* to) const {
    const Vec place = (unit.position() - origin) * frame;
    const auto scale = static_cast<float>((reach + 1) * Fixed::kOne);
    *to++ = 1;
    *to++ = static_cast<float>(place.x.raw) / scale;
    *to++ = static_cast<float>(place.y.raw) / scale;
    *to++ = static_cast<float>(unit.hp()) / static_cast<float>(unit.body().hp);
    *to++ = unit.gait() == Gait::kFighting;
    *to++ = (unit.statuses() & bit_of(Status::kFrozen)) != 0;
    for (const RoleId role : roles_) *to++ = role == unit.role();
  }

  // Calls visit(agent, action, command) for all that the sim would take.
  template <class Visit>
  void for_choices(const View& view, Visit&& visit) const {
    // The side's spell has one cooldown, so only the first who can cast it may.
    bool has_spell = true;
    for (int agent = 0; agent < count_of(own_); ++agent) {
      if (!own_[agent] || own_[agent]->side() != view.viewer()) continue;
      const SeenUnit& unit = *own_[agent];
      const UnitId id = unit.id();
      const auto offer = [&](int action, CommandKind kind, Hex hex, UnitId target = kNoUnit,
                             int what = kNone) {
        visit(agent, action, Command{0, 0, 0, kind, {&id, 1}, hex, target, what});
      };
      offer(kHold, CommandKind::kHold, unit.hex());
      for (int way = 0; way < count_of(kDirections); ++way) {
        const Hex next = unit.hex() + kDirections[way] * view.frame();
        if (view.grid().contains(next) && view.passable(view.grid().cell(next)))
          offer(kFirstStep + way, CommandKind::kMove, next);
      }
      const std::vector<int>& abilities = view.rules().roles[unit.role()].abilities;
      for (int slot = 0; slot < count_of(abilities); ++slot) {
        const bool is_spell = view.rules().abilities[abilities[slot]].is_spell;
        const std::optional<Aiming> aiming = aim_for(view, unit, abilities[slot]);
        if (!aiming || (is_spell && !std::exchange(has_spell, false))) continue;
        offer(kFirstAbility + slot, CommandKind::kCast, view.grid().hex(aiming->cell),
              aiming->target, abilities[slot]);
      }
      for (int foe = 0; foe < count_of(foes_); ++foe) {
        if (is_in_sight(unit, foes_[foe]) &&
            view.may_attack(unit, *foes_[foe]) == Reason::kAccepted)
          offer(kFirstFoe + foe, CommandKind::kAttack, unit.hex(), foes_[foe]->id());
      }
    }
  }

  const std::array<std::vector<UnitId>, 2> teams_;
  const std::vector<RoleId> roles_;
  Units own_, foes_;
};

}  // namespace

void bind_brawl(py::module_& module) {
  using namespace py::literals;
  py::class_<Brawl>(module, "Brawl")
      .def(py::init<std::array<std::vector<UnitId>, 2>, std::vector<RoleId>>(), "teams"_a,
           "roles"_a)
      .def("observe", &Brawl::observe, "session"_a, "side"_a)
      .def("state", &Brawl::state, "session"_a)
      .def("act", &Brawl::act, "session"_a, "side"_a, "actions"_a);
}

}  // namespace ballorcs::python
