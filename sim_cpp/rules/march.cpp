#include "rules/march.h"

#include "rules/local_search.h"
#include "rules/stride.h"

namespace ballorcs {
namespace {

// Walkers close ranks to this many a hex, which still leaves a spot for each.
constexpr int32_t kMarchingRoom = 6;
constexpr Tick kBarredPatience = 8;
constexpr int32_t kWaypointSlack = 2;

int32_t errand_of(const Units& units, Slot u, Arrival arrival) {
  return (units.goal[u] * 8 + units.side[u]) * 4 + static_cast<int32_t>(arrival);
}

// The best of the hexes offered to it. Ties go to the first, which is by the unit's frame.
struct Choice {
  Cell cell = kNone;
  int64_t score = INT64_MAX;

  void offer(Cell candidate, int64_t candidate_score) {
    cell = candidate_score < score ? candidate : cell;
    score = std::min(score, candidate_score);
  }
};

class March {
 public:
  March(World& world, Slot u, Arrival arrival, Route route)
      : world_(world),
        units_(world.units),
        u_(u),
        arrival_(arrival),
        aim_(route.aim),
        cell_(units_.cell[u]),
        frame_(world.frame(units_.side[u])),
        field_(route.distances),
        here_(field_[cell_]) {
    // One hex along the straight line. Aiming for it irons out the grid's zigzag.
    const Vec position = units_.position(u);
    wanted_ = position + (world.grid.centre(aim_) - position) / world.grid.distance(cell_, aim_);
  }

  bool advance() {
    if (here_ >= Paths::kFar) return false;
    const int32_t detour = units_.detour[u_];
    if (detour > 0 && here_ >= detour) return go_round_foes();
    if (detour < 0 && world_.index.load(cell_) > world_.rules.hex_room) return find_room_in_crowd();
    units_.detour[u_] = 0;

    Choice roomy, close_ranks;
    std::array<Cell, 6> ahead;
    int open = 0;
    bool aflame = false;
    for_onward([&](Cell next) {
      aflame |= fire_bars(world_, u_, next);
      if (!may_enter(world_, u_, next)) return;
      ahead[open++] = next;
      if (has_room(world_, next)) {
        roomy.offer(next, score(next));
      } else if (world_.index.load(next) < kMarchingRoom) {
        close_ranks.offer(next, score(next));
      }
    });
    if (roomy.cell != kNone) return go(roomy.cell);
    return push_on({ahead.data(), static_cast<size_t>(open)}, close_ranks.cell, aflame);
  }

 private:
  // Calls visit(cell) for the neighbours that are nearer to the goal.
  template <class Visit>
  void for_onward(Visit&& visit) const {
    const std::array<int32_t, 6>& steps = world_.grid.steps(frame_);
    const PathDistance* around = field_ + cell_;
    uint64_t onward = 0;
    for (int i = 6; i-- > 0;) onward += onward + (around[steps[i]] < around[0]);
    for_bits(onward, [&](int i) { visit(cell_ + steps[i]); });
  }

  int64_t score(Cell next) const {
    return (int64_t{field_[next]} << 32) + length_squared(world_.grid.centre(next) - wanted_);
  }

  bool go(Cell next) {
    stride_to(world_, u_, next, wanted_);
    return true;
  }

  bool is_crowd_at_goal(Cell next) const {
    if (!world_.index.any_resting(next)) return false;
    bool found = false;
    world_.index.for_units(next, [&](Slot other) {
      found |= units_.goal[other] == units_.goal[u_] && rests(units_.gait[other]);
    });
    return found;
  }

  // A unit queues only behind those with its own goal. They all walk down one field, so a queue
  // never waits on itself; anyone else is squeezed past.
  Cell squeeze(Span<Cell> ahead) const {
    Choice best;
    for (const Cell next : ahead) {
      int32_t queueing = world_.index.load(next);
      world_.index.for_units(next, [&](Slot other) {
        queueing -= (units_.claim[other] == next) &
                    ((units_.goal[other] != units_.goal[u_]) | units_.settled(other));
      });
      if (queueing < world_.rules.hex_room) best.offer(next, score(next));
    }
    return best.cell;
  }

  // None of the hexes ahead that it may enter has room to spare.
  bool push_on(Span<Cell> ahead, Cell close_ranks, bool aflame) {
    const bool barred = ahead.empty();
    if (barred && aflame) {
      wait(world_, u_, kPatience);
      return true;
    }
    const int32_t hexes_left = world_.grid.distance(cell_, aim_);
    if (barred && hexes_left == 1) return false;
    if (arrival_ == Arrival::kPassing && hexes_left <= kWaypointSlack) return false;
    if (arrival_ == Arrival::kInCrowd && std::any_of(ahead.begin(), ahead.end(), [&](Cell next) {
          return is_crowd_at_goal(next);
        })) {
      units_.detour[u_] = -here_;
      return find_room_in_crowd();
    }
    if (barred) {
      units_.detour[u_] = here_;
      return go_round_foes();
    }
    if (close_ranks != kNone) return go(close_ranks);
    if (const Cell aside = sidestep(); aside != kNone) return go(aside);
    if (const Cell gap = squeeze(ahead); gap != kNone) return go(gap);
    world_.scratch.jams[cell_] = {world_.now(), errand_of(units_, u_, arrival_)};
    wait(world_, u_, kPatience);
    return true;
  }

  // A neighbour that is no further from the goal, and from which there is room to go on.
  Cell sidestep() const {
    Choice aside;
    for (const int32_t step : world_.grid.steps(frame_)) {
      const Cell next = cell_ + step;
      if (field_[next] != here_ || !may_enter(world_, u_, next) || !has_room(world_, next))
        continue;
      for (const int32_t further : world_.grid.steps()) {
        const Cell beyond = next + further;
        if (field_[beyond] < here_ && may_enter(world_, u_, beyond) && has_room(world_, beyond)) {
          aside.offer(next, score(next));
        }
      }
    }
    return aside.cell;
  }

  bool find_room_in_crowd() {
    const int32_t edge = -units_.detour[u_];
    const Cell next = first_step_towards(
        world_, cell_, frame_,
        [&](Cell cell) { return field_[cell] <= edge && may_enter(world_, u_, cell); },
        [&](Cell cell) { return field_[cell] < edge && has_room(world_, cell); });
    if (next == kNone) units_.detour[u_] = 0;
    return next != kNone && go(next);
  }

  bool go_round_foes() {
    const int32_t record = units_.detour[u_];
    const Cell next = first_step_towards(
        world_, cell_, frame_, [&](Cell cell) { return may_enter(world_, u_, cell); },
        [&](Cell cell) { return field_[cell] < record; });
    if (next != kNone && world_.index.load(next) < kSpots) return go(next);
    if (next == kNone) {
      units_.detour[u_] = 0;
      // Foes stand on the goal itself, and this is as near as anyone can get.
      if (world_.index.held_against(units_.side[u_], aim_)) return false;
    }
    wait(world_, u_, kBarredPatience);
    // Two detours that meet head on must not wait for each other for ever.
    return next == kNone || random_below(world_.key(u_), world_.now(), 2) == 0 || go(next);
  }

  World& world_;
  Units& units_;
  const Slot u_;
  const Arrival arrival_;
  const Cell aim_, cell_;
  const int frame_;
  const PathDistance* const field_;
  const int32_t here_;
  Vec wanted_;
};

}  // namespace

bool march(World& world, Slot u, Arrival arrival) {
  const Units& units = world.units;
  if (units.goal[u] == units.cell[u]) return false;
  // The units of a hex look at the way ahead together, so what one has found holds for the rest.
  const Jam& jam = world.scratch.jams[units.cell[u]];
  if (jam.tick == world.now() && jam.errand == errand_of(units, u, arrival) &&
      units.detour[u] == 0) {
    wait(world, u, kPatience);
    return true;
  }
  const Route route = world.paths.route(units.cell[u], units.goal[u], std::abs(units.detour[u]),
                                        world.frame(units.side[u]));
  return route.aim != units.cell[u] && March(world, u, arrival, route).advance();
}

}  // namespace ballorcs
