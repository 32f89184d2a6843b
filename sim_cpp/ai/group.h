// A part of a robot's army, and marching it somewhere together.
#pragma once

#include "ai/turn.h"

namespace ballorcs {

// An order is not renewed for a goal that has moved by less.
constexpr int32_t kGoalSlack = 2;

struct Group {
  int32_t count = 0, fighters = 0;
  int64_t value = 0;
  int64_t x = 0, y = 0;

  void add(const SeenUnit& unit) {
    ++count;
    value += unit.body().cost;
    if (!unit.body().fights()) return;
    ++fighters;
    x += unit.position().x.raw;
    y += unit.position().y.raw;
  }

  // Of its fighters, of whom it must have one.
  Hex middle(int frame) const {
    return hex_at(raw_vec(static_cast<int32_t>(x / fighters), static_cast<int32_t>(y / fighters)),
                  frame);
  }
};

// `group` has counted the units of Survey::army that `is_member` accepts. `kind` is a move or an
// attack-move, and goes only to those who need it.
template <class IsMember>
void march(Turn& turn, const Group& group, IsMember&& is_member, CommandKind kind, Cell goal) {
  const Order order = kind == CommandKind::kMove ? Order::kMove : Order::kAttackMove;
  const Grid& grid = turn.view.grid();
  const auto follows = [&](const SeenUnit& unit) {
    return order == Order::kAttackMove && group.fighters > 0 && !unit.body().fights();
  };
  const auto needs_order = [&](const SeenUnit& unit) {
    if (!is_member(unit) || follows(unit)) return false;
    if (order == Order::kAttackMove && unit.gait() == Gait::kFighting) return false;
    const bool wrong_kind =
        (unit.order() == Order::kMove) != (order == Order::kMove) && unit.order() != Order::kIdle;
    // Nothing less than the camp itself will do for a siege.
    const int32_t slack = goal == turn.camp(turn.survey.rival) ? 0 : kGoalSlack;
    return wrong_kind || grid.distance(unit.goal(), goal) > slack;
  };
  turn.order(turn.survey.army, needs_order, kind, goal);
  if (group.fighters == 0) return;
  // Those who cannot fight keep to the middle of those who can.
  const Cell middle = grid.nearest_cell(group.middle(turn.view.frame()), turn.view.frame());
  const auto strays = [&](const SeenUnit& unit) {
    return is_member(unit) && follows(unit) && grid.distance(unit.goal(), middle) > 1;
  };
  turn.order(turn.survey.army, strays, kind, middle);
}

}  // namespace ballorcs
