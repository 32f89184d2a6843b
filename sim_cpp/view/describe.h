// What a view shows, as plain trees. Python turns them into dicts and Godot into Dictionaries.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "rules/command.h"
#include "view/view.h"

namespace ballorcs {

using Tree = nlohmann::ordered_json;

// One of map, setup, roles, abilities, tribes, robots, result, sides, nodes, patches, warning,
// shop, refusals and events. The roles are the viewer's own, or side 0's for the spectator. The
// shop needs a viewer who is a side.
Result<Tree> describe_part(const View& view, std::string_view part);

Tree describe_commands(const Rules& rules, const CommandList& commands);

const char* order_name(Order order);

}  // namespace ballorcs
