#include "cast_plan.h"

#include <nlohmann/json.hpp>

namespace ballorcs {

CastPlan plan_cast(const View& view, const Selection& selection, int ability,
                   const Pointer& pointer, bool single) {
  CastPlan plan;
  Command& command = plan.command;
  command.kind = CommandKind::kCast;
  command.what = ability;
  command.hex = hex_at(pointer.ground, 1);
  if (view.rules().abilities[ability].mechanic->aim == Aim::kUnit) {
    command.target = pointer.foe(view);
  }
  std::pair<int, int64_t> best{INT32_MAX, 0};
  selection.for_each(view, [&](const SeenUnit& unit) {
    if (view.rules().roles[unit.role()].slot_of(ability) == kNone) return;
    plan.casters.push_back(unit.id());
    const Reason reason = view.may_cast(command, unit.id());
    const bool unready = reason == Reason::kCoolingDown || reason == Reason::kFrozen;
    const std::pair rank{(reason != Reason::kAccepted) + unready,
                         length_squared(unit.position() - pointer.ground)};
    if (rank < best) best = rank, plan.lead = unit.id(), plan.lead_reason = reason;
  });
  // Only one unit can cast a spell or win a body, so it is the best placed that does.
  const bool only_one =
      single || command.target != kNoUnit || view.rules().abilities[ability].is_spell;
  if (only_one && plan.lead != kNoUnit) plan.casters = {plan.lead};
  return plan;
}

Tree describe_plan(const View& view, const CastPlan& plan) {
  Tree tree{{"refusal", reason_text(plan.lead_reason)}, {"area", Tree::array()}};
  if (plan.lead == kNoUnit) return tree;
  const Command& command = plan.command;
  tree["caster"] = point_tree(view.grid().centre(view.unit(plan.lead)->cell()));
  Hex hex = command.hex;
  if (const std::optional<SeenUnit> target = view.unit(command.target)) {
    hex = target->hex();
    if (const auto price = view.redeem_price(command.what, command.target)) tree["price"] = *price;
  }
  for (const Cell cell : view.cast_area(plan.lead, command.what, hex)) {
    tree["area"].push_back(point_tree(view.grid().centre(cell)));
  }
  return tree;
}

}  // namespace ballorcs
