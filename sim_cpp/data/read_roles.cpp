// roles.json, and the signature units of tribes.json.
#include "abilities/mechanic.h"
#include "data/limits.h"
#include "data/sections.h"

namespace ballorcs {
namespace {

Stats read_stats(Object& object, const Value& place, bool summoned) {
  Stats stats;
  stats.cost = summoned ? 0 : object.integer("cost", 1, 10'000);
  stats.hp = object.integer("hp", 1, limits::kAmount);
  stats.speed = object.integer("speed", 10, 800);
  stats.sight = object.integer_or(5, "sight", 1, limits::kSight);
  stats.gather = object.integer_or(0, "gather", 0, 10'000);
  stats.attack = object.integer_or(0, "attack", 0, 10'000);
  stats.cooldown = object.integer_or(kTicksPerSecond, "cooldown", 1, 10'000);
  stats.range = object.integer_or(stats.fights() ? 1 : 0, "range", 1, limits::kReach);
  if (stats.range > stats.sight) place.fail("its range is longer than its sight");
  if (stats.fights() && stats.gathers()) place.fail("a role may attack or gather, but not both");
  return stats;
}

Traits read_traits(Object& object, const std::vector<std::string>& roles) {
  Traits traits;
  if (const Value value = object.optional("aura"); value.present()) {
    Object aura(value);
    traits.aura_radius = aura.integer("radius", 0, limits::kReach);
    traits.aura_heal = aura.integer("heal", 1, 10'000);
  }
  if (const Value value = object.optional("sprout"); value.present()) {
    Object sprout(value);
    traits.sprout_role =
        static_cast<RoleId>(std::max(0, sprout.required("role").choice("role", roles)));
    traits.sprout_interval = sprout.integer("interval", kTicksPerSecond, limits::kDuration);
  }
  traits.blast_radius = object.integer_or(0, "blast_radius", 1, limits::kReach);
  traits.mimic_reach = object.integer_or(0, "mimic_reach", 1, limits::kReach);
  traits.lifetime = object.integer_or(0, "lifetime", 1, limits::kDuration);
  return traits;
}

}  // namespace

void grant_ability(const Value& place, int index, const Rules& rules, Role& role) {
  if (index == kNone) return;
  const Ability& ability = rules.abilities[index];
  if (role.slot_of(index) != kNone) return place.fail(role.name + " already has " + ability.name);
  if (count_of(role.abilities) == limits::kAbilitySlots) {
    return place.fail("a role may have at most " + std::to_string(limits::kAbilitySlots) +
                      " abilities, counting those that everyone has");
  }
  role.abilities.push_back(index);
  role.places[index] = static_cast<int8_t>(role.abilities.size());
  if (!ability.mechanic || !ability.mechanic->status) return;
  int32_t& percent = role.boost[static_cast<size_t>(*ability.mechanic->status)];
  if (percent != 0) place.fail(role.name + " already has an ability with this one's mechanic");
  percent = ability.percent;
}

Role read_role(const std::string& name, Object& object, const Value& place,
               const std::vector<std::string>& roles, const Rules& rules) {
  Role role;
  read_named(name, object, role);
  role.summoned = object.flag_or(false, "summoned");
  role.stats = read_stats(object, place, role.summoned);
  role.traits = read_traits(object, roles);
  role.against = read_per_role(object.optional("against"), roles, 100, 1, 1000);
  for (int index = 0; index < count_of(rules.abilities); ++index) {
    if (rules.abilities[index].everyone) grant_ability(place, index, rules, role);
  }
  for (const Value& ability : object.optional("abilities").list(0, limits::kAbilities)) {
    grant_ability(ability, ability.choice("ability", names_of(rules.abilities)), rules, role);
  }
  if (role.traits.blast_radius > 0 && role.traits.blast_radius < role.stats.range) {
    place.fail("its blast_radius is shorter than its range");
  }
  return role;
}

// Otherwise sprouts would multiply without bound.
void check_sprout(const Value& place, const Role& role, const Rules& rules) {
  if (role.traits.sprout_interval == 0) return;
  const Role& sprout = rules.roles[role.traits.sprout_role];
  if (!sprout.summoned || sprout.traits.lifetime == 0 || sprout.traits.sprout_interval > 0) {
    place.fail("sprout.role must be summoned, have a lifetime and not sprout, and " + sprout.name +
               " does not qualify");
  }
}

void read_roles(const Value& root, Rules& rules) {
  const auto entries = root.entries(limits::kRoles);
  std::vector<std::string> names;
  for (const auto& entry : entries) names.push_back(entry.first);
  for (const auto& [name, value] : entries) {
    Object object(value);
    rules.roles.push_back(read_role(name, object, value, names, rules));
  }
  for (size_t i = 0; i < entries.size(); ++i)
    check_sprout(entries[i].second, rules.roles[i], rules);
  const auto for_sale = [](const Role& role) { return !role.summoned; };
  if (root.is_object() && std::none_of(rules.roles.begin(), rules.roles.end(), for_sale)) {
    root.fail("there is no role to buy");
  }
}

}  // namespace ballorcs
