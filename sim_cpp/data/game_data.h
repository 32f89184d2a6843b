// The loader. It takes bytes, because a host may keep its files where C++ cannot open them.
#pragma once

#include <map>
#include <memory>

#include "data/map.h"
#include "data/policy.h"
#include "data/reader.h"

namespace ballorcs {

// Contents by path within the data folder, such as "roles.json" or "maps/long_war.json".
using Files = std::map<std::string, std::string>;

// The rules and one map.
struct GameData {
  // The files that were read, but for policies that do not play. Saves and replays carry them.
  Files files;
  Rules rules;
  Map map;
  // By name. As robots, they are numbered on from those of the rules.
  std::vector<PolicyPtr> policies;

  // Null for kNone, and for a robot of the rules.
  PolicyPtr policy_of(int robot) const {
    const int index = robot - count_of(rules.robots);
    return index >= 0 ? policies[index] : nullptr;
  }
};

using GameDataPtr = std::shared_ptr<const GameData>;

Result<GameDataPtr> load_game_data(const Files& files, std::string_view map_name);

// The same data with only these policies, and with their files among its own.
GameDataPtr carrying(const GameData& data, std::vector<PolicyPtr> policies);
// Every mistake in the rules and in all of the maps.
Problems check_game_data(const Files& files);

std::vector<std::string> map_names(const Files& files);

}  // namespace ballorcs
