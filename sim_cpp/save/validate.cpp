#include "save/validate.h"

#include <cstring>
#include <limits>
#include <set>

#include "save/archive.h"

namespace ballorcs {
namespace {

// No stride is longer, however slow the unit.
constexpr Tick kLongestStride = 4 * Fixed::kOne;

template <class T>
bool all_within(const Field& field, int64_t least, int64_t most) {
  const auto* values = static_cast<const unsigned char*>(field.data);
  T lowest = std::numeric_limits<T>::max(), highest = std::numeric_limits<T>::min();
  for (size_t i = 0; i < field.count; ++i) {
    T value;
    std::memcpy(&value, values + i * sizeof value, sizeof value);
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  return field.count == 0 || (lowest >= least && highest <= most);
}

bool all_within(const Field& field, int64_t least, int64_t most) {
  switch (field.width) {
    case 1:
      return field.is_signed ? all_within<int8_t>(field, least, most)
                             : all_within<uint8_t>(field, least, most);
    case 2:
      return field.is_signed ? all_within<int16_t>(field, least, most)
                             : all_within<uint16_t>(field, least, most);
    case 4: return all_within<int32_t>(field, least, most);
    default: return all_within<int64_t>(field, least, most);
  }
}

bool in_domain(const Field& field, const GameData& data, int32_t slots) {
  switch (field.domain.kind) {
    case Domain::kRange: return all_within(field, field.domain.least, field.domain.most);
    case Domain::kSlot: return all_within(field, kNoSlot, slots - 1);
    case Domain::kRole: return all_within(field, 0, count_of(data.rules.roles) - 1);
    case Domain::kAbility:
      return all_within(field, 0, std::max(count_of(data.rules.abilities) - 1, 0));
    case Domain::kPlayer: return all_within(field, 0, data.map.players() - 1);
    case Domain::kSide: {
      const auto* sides = static_cast<const Side*>(field.data);
      return std::all_of(sides, sides + field.count, [&](Side side) { return data.map.has(side); });
    }
    case Domain::kCell: {
      const auto* cells = static_cast<const Cell*>(field.data);
      return std::all_of(cells, cells + field.count,
                         [&](Cell cell) { return data.map.grid.contains(cell); });
    }
  }
  return false;
}

// Null if the unit is sound.
const char* unit_flaw(const State& state, const GameData& data, Slot u) {
  const Units& units = state.units;
  const Grid& grid = data.map.grid;
  const bool still = units.velocity(u) == Vec{};
  if (!units.alive(u)) {
    const bool inert = still && units.wake_at[u] == kNever && units.ready_at[u] == kNever &&
                       units.timer_at[u] == kNever;
    return inert ? nullptr : "is dead but active";
  }
  const Order order = units.order[u];
  if ((units.side[u] == kHollow) != (order == Order::kSeek) ||
      ((order == Order::kCast || order == Order::kChannel) && data.rules.abilities.empty())) {
    return "has an impossible order";
  }
  const Role& role = data.rules.roles[units.role[u]];
  for (int status = 0; status < kBoosts; ++status) {
    if (units.has(u, static_cast<Status>(status)) && role.boost[status] == 0)
      return "has an impossible status";
  }
  if (units.joined_at[u] > state.progress.tick) return "was born in the future";
  const auto near = [&](Vec point, Cell cell) {
    const Vec offset = point - grid.centre(cell);
    return std::max(std::abs(offset.x.raw), std::abs(offset.y.raw)) <= 2 * Fixed::kOne;
  };
  if (!near(units.position(u), units.cell[u])) return "is not in its hex";
  if (units.gait[u] != Gait::kWalking) {
    return still && units.claim[u] == units.cell[u] ? nullptr : "moves without walking";
  }
  const int64_t ticks_left = int64_t{units.arrive_at[u]} - state.progress.tick;
  const bool crossing = units.claim[u] != units.cell[u];
  const bool sound = ticks_left >= 0 && ticks_left <= kLongestStride &&
                     units.wake_at[u] <= units.arrive_at[u] - crossing && ticks_left >= crossing &&
                     grid.distance(units.cell[u], units.claim[u]) <= 1 &&
                     near(units.position(u) + units.velocity(u) * static_cast<int32_t>(ticks_left),
                          units.claim[u]);
  return sound ? nullptr : "has a broken stride";
}

Failure check_units(const State& state, const GameData& data) {
  const Units& units = state.units;
  PerSide<int32_t> next_serial{};
  PerSide<int64_t> count{};
  for (Slot u = 0; u < units.size(); ++u) {
    const Side born = birth_side_of(units.id[u]);
    const int32_t serial = serial_of(units.id[u]);
    const bool numbered =
        data.map.has(born) && serial >= next_serial[born] && serial < state.sides.next_serial[born];
    if (const char* flaw = numbered ? unit_flaw(state, data, u) : "has an impossible id") {
      return Error{"unit " + std::to_string(units.id[u]) + " " + flaw};
    }
    next_serial[born] = serial + 1;
    count[units.side[u]] += units.alive(u);
  }
  PerSide<int64_t> unborn{};
  for (int32_t row = 0; row < state.purchases.size(); ++row) {
    unborn[state.purchases.side[row]] += state.purchases.count[row];
  }
  for (int side = 0; side < kSides; ++side) {
    if (count[side] + unborn[side] > limits::kUnitsPerSide ||
        state.sides.next_serial[side] + unborn[side] > kMaxSerial) {
      return Error{"a side has more units than the limit"};
    }
  }
  return {};
}

}  // namespace

Failure check_field(const Field& field, const GameData& data, int32_t slots) {
  if (in_domain(field, data, slots)) return {};
  return Error{"the field " + field_name(field) + " holds an impossible value"};
}

Failure check_setup(const Setup& setup, const GameData& data) {
  Failure failure;
  visit_table("setup", setup, [&](const Field& field) {
    if (!failure) failure = check_field(field, data, 0);
  });
  bool sound = setup.orientation != 0 &&
               std::set<uint64_t>(setup.seed.begin(), setup.seed.end()).size() == kSides;
  bool has_rival = false;
  for (int side = 0; side < data.map.players(); ++side) {
    sound &= setup.team[side] < kMaxPlayers &&
             setup.robot[side] < count_of(data.rules.robots) + count_of(data.policies) &&
             setup.robot_role[side] < count_of(data.rules.roles) &&
             setup.tribe[side] < count_of(data.rules.tribes);
    has_rival |= setup.team[side] != setup.team[0];
  }
  sound &= has_rival && setup.team[kHollow] == kHollow && setup.tribe[kHollow] == kNone;
  return failure || sound ? failure : Error{"the set-up is impossible"};
}

Failure check_state(const State& state, const GameData& data) {
  Failure failure;
  state.visit_fields([&](const Field& field) {
    if (!failure) failure = check_field(field, data, state.units.size());
  });
  if (failure) return failure;
  if (state.nodes.size() != count_of(data.map.nodes) ||
      state.bought.size() != count_of(data.rules.roles) ||
      state.casts.size() != count_of(data.rules.abilities)) {
    return Error{"its tables do not suit its data"};
  }
  for (const Order order : state.queued.order) {
    if (order > Order::kCast || (order == Order::kCast && data.rules.abilities.empty())) {
      return Error{"a queued order is impossible"};
    }
  }
  return check_units(state, data);
}

Failure check_ground(const World& world) {
  const Units& units = world.units;
  bool sound = world.terrain.passable_count() > 0;
  for (Slot u = 0; u < units.size(); ++u) {
    sound &= !units.alive(u) ||
             (world.terrain.passable(units.cell[u]) && world.terrain.passable(units.claim[u]));
  }
  return sound ? Failure() : Error{"a unit stands on impassable ground"};
}

}  // namespace ballorcs
