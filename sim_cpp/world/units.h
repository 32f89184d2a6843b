// The unit table: a column for each field, and a row for each unit, in order of birth.
// A dead unit keeps its row, with no hp, until enough have died to be worth sweeping out.
#pragma once

#include "core/span.h"
#include "data/ability.h"
#include "world/fields.h"

namespace ballorcs {

enum class Order : uint8_t {
  kIdle,
  kHold,
  kMove,
  kAttackMove,
  kAttack,
  // An idle fighter that has left its post to close on a foe, or is walking back.
  kGuard,
  // A queued cast whose turn has come.
  kCast,
  kChannel,
  // The only order that the Hollow has.
  kSeek,
};
constexpr Order kLastOrder = Order::kSeek;

// Whether the unit has nowhere that it was told to go.
constexpr bool stays_put(Order order) {
  return order == Order::kIdle || order == Order::kHold || order == Order::kGuard;
}

// What a unit's feet are doing. From kResting on, it has settled where it stands.
enum class Gait : uint8_t { kWalking, kWaiting, kResting, kFighting, kGathering };
constexpr bool rests(Gait gait) { return gait == Gait::kResting || gait == Gait::kGathering; }

// A hex has seven places to stand: 0 is its centre, and 1 to 6 follow kDirections.
constexpr int kSpots = 7;
// For a unit squeezed into a hex whose spots are all taken.
constexpr uint8_t kNoSpot = 7;

struct Units {
  std::vector<UnitId> id;
  std::vector<Side> side;
  std::vector<RoleId> role;
  // The role whose attack, speed and sight it has: another than its own when mimicking or hollowed.
  std::vector<RoleId> form;
  std::vector<int32_t> hp;
  // When it was born or last changed sides.
  std::vector<Tick> joined_at;

  std::vector<Fixed> x, y;
  std::vector<Fixed> vx, vy;  // A tick.
  // The hex that it is in.
  std::vector<Cell> cell;
  // The hex in which it takes up room: the next one, from the moment it sets out for it.
  std::vector<Cell> claim;
  std::vector<uint8_t> spot;
  std::vector<Gait> gait;
  // The offset from its cell to the one that it came from, so that it does not step straight back.
  std::vector<int16_t> came_from;
  // The distance by which its strides have been rounded to whole ticks, made up in the next.
  std::vector<int16_t> stride_debt;
  std::vector<Tick> arrive_at;
  // Movement ignores it until then.
  std::vector<Tick> wake_at;

  std::vector<Order> order;
  // It keeps this after arriving, which tells latecomers that they have reached the crowd.
  std::vector<Cell> goal;
  std::vector<Slot> target;
  // While it looks for a way round: the path distance to beat. Negative inside a friendly crowd.
  std::vector<int32_t> detour;
  // Where it last came to rest, and so where its leash is tied.
  std::vector<Cell> post;

  // Combat ignores it until then.
  std::vector<Tick> ready_at;
  // Having been hit, it looks further for foes until then.
  std::vector<Tick> alarmed_until;

  // The timers ignore it until then.
  std::vector<Tick> timer_at;
  // A bit for each Status.
  std::vector<uint8_t> statuses;
  std::vector<Tick> frozen_until;
  // A column, and a bit of `autocast`, for each place in its role's list of abilities.
  std::array<std::vector<Tick>, limits::kAbilitySlots> ability_ready_at;
  std::vector<uint8_t> autocast;
  // The ability of a cast or channel order.
  std::vector<uint8_t> ability;
  std::vector<Tick> channel_until;

  template <class Visit>
  void columns(Visit&& visit) {
    using namespace domain;
    constexpr Domain kPlace = range(-(1 << 21), 1 << 21);
    constexpr Domain kStride = range(-3 * Fixed::kOne, 3 * Fixed::kOne);
    visit("id", id, kCount);
    visit("side", side, kSide);
    visit("role", role, kRole);
    visit("form", form, kRole);
    visit("hp", hp, range(0, 2 * limits::kAmount));
    visit("joined_at", joined_at, kMoment);
    visit("x", x, kPlace);
    visit("y", y, kPlace);
    visit("vx", vx, kStride);
    visit("vy", vy, kStride);
    visit("cell", cell, kCell);
    visit("claim", claim, kCell);
    visit("spot", spot, up_to(kNoSpot));
    visit("gait", gait, up_to(Gait::kGathering));
    visit("came_from", came_from, kAny);
    visit("stride_debt", stride_debt, kStride);
    visit("arrive_at", arrive_at, kDeadline);
    visit("wake_at", wake_at, kDeadline);
    visit("order", order, up_to(kLastOrder));
    visit("goal", goal, kCell);
    visit("target", target, kSlot);
    visit("detour", detour, range(-UINT16_MAX, UINT16_MAX));
    visit("post", post, kCell);
    visit("ready_at", ready_at, kDeadline);
    visit("alarmed_until", alarmed_until, kDeadline);
    visit("timer_at", timer_at, kDeadline);
    visit("statuses", statuses, range(0, 2 * bit_of(Status::kFrozen) - 1));
    visit("frozen_until", frozen_until, kDeadline);
    static_assert(limits::kAbilitySlots == 5);
    visit("ability0_ready_at", ability_ready_at[0], kDeadline);
    visit("ability1_ready_at", ability_ready_at[1], kDeadline);
    visit("ability2_ready_at", ability_ready_at[2], kDeadline);
    visit("ability3_ready_at", ability_ready_at[3], kDeadline);
    visit("ability4_ready_at", ability_ready_at[4], kDeadline);
    visit("autocast", autocast, range(0, (1 << limits::kAbilitySlots) - 1));
    visit("ability", ability, kAbility);
    visit("channel_until", channel_until, kDeadline);
  }

  int32_t size() const { return count_of(id); }
  bool alive(Slot u) const { return u != kNoSlot && hp[u] > 0; }
  bool has(Slot u, Status status) const { return (statuses[u] & bit_of(status)) != 0; }
  bool settled(Slot u) const { return gait[u] >= Gait::kResting; }
  Vec position(Slot u) const { return {x[u], y[u]}; }
  Vec velocity(Slot u) const { return {vx[u], vy[u]}; }
  void set_position(Slot u, Vec to) { x[u] = to.x, y[u] = to.y; }
  void set_velocity(Slot u, Vec to) { vx[u] = to.x, vy[u] = to.y; }
};

}  // namespace ballorcs
