// A robot's abilities. It knows none by name: each mechanic says when it is worth casting.
#include "ai/turn.h"

namespace ballorcs {
namespace {

void send_cast(Turn& turn, const SeenUnit& unit, int ability, const Aiming& aiming) {
  const UnitId id = unit.id();
  turn.send(CommandKind::kCast, {&id, 1}, aiming.cell, ability, aiming.target);
}

// Redeem spends food, so the robot decides on that itself.
bool leaves_to_autocast(const Ability& ability) {
  return can_autocast(ability) && ability.mechanic->aim != Aim::kUnit;
}

void set_autocasts(Turn& turn) {
  const Rules& rules = turn.view.rules();
  for (int ability = 0; ability < count_of(rules.abilities); ++ability) {
    if (leaves_to_autocast(rules.abilities[ability]) && turn.style.uses(ability))
      set_autocast(turn, ability, true);
  }
}

}  // namespace

void set_autocast(Turn& turn, int ability, bool on) {
  std::vector<UnitId>& selection = turn.survey.selection;
  selection.clear();
  turn.for_own([&](const SeenUnit& unit) {
    if (turn.view.rules().roles[unit.role()].slot_of(ability) != kNone)
      selection.push_back(unit.id());
  });
  const CommandKind kind = on ? CommandKind::kAutocastOn : CommandKind::kAutocastOff;
  turn.send(kind, selection, turn.camp(turn.side()), ability);
}

void cast_abilities(Turn& turn) {
  if (!turn.style.casts) return;
  if (!std::exchange(turn.memory.plan.has_set_autocasts, 1)) set_autocasts(turn);
  const View& view = turn.view;
  const Rules& rules = view.rules();
  // A spell is kept for a rival, since it is long in coming back.
  bool spell_is_off =
      std::none_of(turn.survey.foes.begin(), turn.survey.foes.end(), is_rival_fighter);
  bool redeeming = false;
  turn.for_own([&](const SeenUnit& unit) { redeeming |= unit.order() == Order::kChannel; });
  turn.for_own([&](const SeenUnit& unit) {
    if (unit.order() == Order::kChannel) return;
    const Role& role = rules.roles[unit.role()];
    if ((role.tribe == kNone && turn.survey.foes.empty()) || !has_cause_to_cast(view, unit)) return;
    // Its best abilities come last in its list, and it casts one at a time.
    for (auto index = role.abilities.rbegin(); index != role.abilities.rend(); ++index) {
      if (!turn.style.uses(*index)) continue;
      const Ability& ability = rules.abilities[*index];
      const bool on_unit = ability.mechanic->aim == Aim::kUnit;
      if (leaves_to_autocast(ability) || (ability.is_spell && spell_is_off) ||
          (on_unit && redeeming))
        continue;
      const std::optional<Aiming> aiming = view.suggest(unit, *index);
      if (!aiming) continue;
      send_cast(turn, unit, *index, *aiming);
      spell_is_off |= ability.is_spell;
      redeeming |= on_unit;
      if (on_unit) turn.survey.busy = unit.id();
      return;
    }
  });
  turn.survey.saving = redeeming;
}

}  // namespace ballorcs
