// tribes.json.
#include "data/limits.h"
#include "data/sections.h"
#include "data/spelling.h"

namespace ballorcs {
namespace {

// Percent.
constexpr int32_t kShiftBand = 15;

void read_signature(Object& object, const std::vector<std::string>& shared, Rules& rules) {
  Tribe& tribe = rules.tribes.back();
  const Value unit = object.optional("unit"), spell = object.optional("spell");
  tribe.spell = spell.choice("ability", names_of(rules.abilities));
  if (!unit.present()) {
    if (spell.present()) spell.fail("there is no unit to cast it");
    return;
  }
  Object fields(unit);
  const Value name = fields.required("name");
  Role role = read_role(name.new_name(), fields, unit, shared, rules);
  role.tribe = count_of(rules.tribes) - 1;
  check_sprout(unit, role, rules);
  grant_ability(spell, tribe.spell, rules, role);
  if (tribe.spell != kNone) rules.abilities[tribe.spell].is_spell = true;
  if (role.summoned) unit.fail("a signature unit cannot be summoned");
  if (name.present() && find_named(rules.roles, role.name) != kNone) {
    name.fail("there is already a role called " + in_quotes(role.name));
  }
  if (count_of(rules.roles) == limits::kRoles) {
    return unit.fail("there are more than the limit of " + std::to_string(limits::kRoles) +
                     " roles");
  }
  tribe.unit = count_of(rules.roles);
  rules.roles.push_back(std::move(role));
}

void read_shift(const Value& value, const Role& role, Stats& stats) {
  if (role.summoned || role.tribe != kNone) return value.fail("only a shared role may be shifted");
  Object object(value);
  const auto shift = [&](const char* key, int32_t& stat, bool allowed) {
    const Value percent = object.optional(key);
    if (!percent.present()) return;
    if (!allowed) return percent.fail("may only be shifted for a fighter");
    stat = percent_of(stat, 100 + percent.integer(-kShiftBand, kShiftBand));
  };
  shift("hp", stats.hp, true);
  shift("cost", stats.cost, true);
  shift("attack", stats.attack, role.stats.fights());
  shift("cooldown", stats.cooldown, role.stats.fights());
}

}  // namespace

void read_tribes(const Value& root, Rules& rules) {
  const std::vector<std::string> shared = names_of(rules.roles);
  std::vector<Value> shifts;
  for (const auto& [name, value] : root.entries(limits::kTribes)) {
    Object object(value);
    read_named(name, object, rules.tribes.emplace_back());
    if (name == "hollow" || name == "none") value.fail("this name is reserved");
    read_signature(object, shared, rules);
    shifts.push_back(object.optional("shifts"));
  }
  for (Role& role : rules.roles) role.against.resize(rules.roles.size(), 100);
  for (size_t i = 0; i < shifts.size(); ++i) {
    std::vector<Stats>& stats = rules.tribes[i].stats;
    for (const Role& role : rules.roles) stats.push_back(role.stats);
    for (const auto& [role, value] : shifts[i].entries("role", names_of(rules.roles))) {
      read_shift(value, rules.roles[role], stats[role]);
    }
  }
}

}  // namespace ballorcs
