// abilities.json.
#include "abilities/mechanic.h"
#include "data/limits.h"
#include "data/sections.h"

namespace ballorcs {

void read_abilities(const Value& root, Rules& rules) {
  std::vector<std::string> names;
  for (const Mechanic* mechanic : all_mechanics()) names.push_back(mechanic->name);
  for (const auto& [name, value] : root.entries(limits::kAbilities)) {
    Object object(value);
    Ability& ability = rules.abilities.emplace_back();
    read_named(name, object, ability);
    ability.everyone = object.flag_or(false, "everyone");
    ability.cooldown = object.integer("cooldown", 1, limits::kDuration);
    const int index = object.required("mechanic").choice("mechanic", names);
    if (index == kNone) {
      object.ignore_the_rest();
      continue;
    }
    ability.mechanic = all_mechanics()[index];
    for (const Parameter& parameter : ability.mechanic->parameters) {
      ability.*parameter.member = object.integer(parameter.key, parameter.least, parameter.most);
    }
    if (ability.mechanic->status && ability.duration > ability.cooldown) {
      value.fail("its duration is longer than its cooldown");
    }
  }
}

}  // namespace ballorcs
