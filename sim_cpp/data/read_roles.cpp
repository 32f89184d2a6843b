// roles.json.
#include "data/limits.h"
#include "data/sections.h"

namespace ballorcs {
namespace {

Stats read_stats(Object& object, const Value& role) {
  Stats stats;
  stats.cost = object.integer("cost", 1, 10'000);
  stats.hp = object.integer("hp", 1, limits::kAmount);
  stats.speed = object.integer("speed", 10, 800);
  stats.sight = object.integer_or(5, "sight", 1, limits::kSight);
  stats.gather = object.integer_or(0, "gather", 0, 10'000);
  stats.attack = object.integer_or(0, "attack", 0, 10'000);
  stats.cooldown = object.integer_or(kTicksPerSecond, "cooldown", 1, 10'000);
  stats.range = object.integer_or(stats.fights() ? 1 : 0, "range", 1, limits::kReach);
  if (stats.range > stats.sight) role.fail("its range is longer than its sight");
  if (stats.fights() && stats.gathers()) role.fail("a role may attack or gather, but not both");
  return stats;
}

}  // namespace

void read_roles(const Value& root, Rules& rules) {
  const auto entries = root.entries(limits::kRoles);
  std::vector<std::string> names;
  for (const auto& entry : entries) names.push_back(entry.first);
  for (const auto& [name, value] : entries) {
    Object object(value);
    Role& role = rules.roles.emplace_back();
    read_named(name, object, role);
    role.stats = read_stats(object, value);
    role.against = read_per_role(object.optional("against"), names, 100, 1, 1000);
    rules.longest_range = std::max(rules.longest_range, role.stats.range);
    rules.longest_sight = std::max(rules.longest_sight, role.stats.sight);
  }
  if (root.is_object() && entries.empty()) root.fail("there is no role");
}

}  // namespace ballorcs
