// The readers of single files, which game_data.cpp calls in order.
#pragma once

#include "data/map.h"
#include "data/reader.h"

namespace ballorcs {

void read_named(const std::string& name, Object& object, Named& named);

// An object of role names and numbers, as one number for each role.
std::vector<int32_t> read_per_role(const Value& value, const std::vector<std::string>& roles,
                                   int32_t fallback, int32_t least, int32_t most);

void read_general(const Value& root, Rules& rules);
void read_biomes(const Value& root, Rules& rules);
void read_roles(const Value& root, Rules& rules);
void read_robots(const Value& root, Rules& rules);
Map read_map(const std::string& name, const Value& root, const Rules& rules,
             const Problems& problems);

}  // namespace ballorcs
