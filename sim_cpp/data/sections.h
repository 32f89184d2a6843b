// The readers of single files, which game_data.cpp calls in order.
#pragma once

#include "data/map.h"
#include "data/reader.h"

namespace ballorcs {

void read_named(const std::string& name, Object& object, Named& named);

// An object of role names and numbers, as one number for each role.
std::vector<int32_t> read_per_role(const Value& value, const std::vector<std::string>& roles,
                                   int32_t fallback, int32_t least, int32_t most);

// `roles` are the names that it may use.
Role read_role(const std::string& name, Object& object, const Value& place,
               const std::vector<std::string>& roles, const Rules& rules);
void grant_ability(const Value& place, int index, const Rules& rules, Role& role);
void check_sprout(const Value& place, const Role& role, const Rules& rules);
// Leaves the epicentres to be worked out.
HollowPlan read_hollow_plan(const Value& value);

void read_general(const Value& root, Rules& rules);
void read_abilities(const Value& root, Rules& rules);
void read_tribes(const Value& root, Rules& rules);
void read_biomes(const Value& root, Rules& rules);
void read_roles(const Value& root, Rules& rules);
void read_robots(const Value& root, Rules& rules);
Map read_map(const std::string& name, const Value& root, const Rules& rules,
             const Problems& problems);

}  // namespace ballorcs
