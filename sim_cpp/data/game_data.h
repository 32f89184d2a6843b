// The loader. It takes bytes, because a host may keep its files where C++ cannot open them.
#pragma once

#include <map>
#include <memory>

#include "data/map.h"
#include "data/reader.h"

namespace ballorcs {

// Contents by path within the data folder, such as "roles.json" or "maps/long_war.json".
using Files = std::map<std::string, std::string>;

// The rules and one map.
struct GameData {
  // Exactly the files that were read. Saves and replays carry them.
  Files files;
  Rules rules;
  Map map;
};

using GameDataPtr = std::shared_ptr<const GameData>;

Result<GameDataPtr> load_game_data(const Files& files, std::string_view map_name);

// Every mistake in the rules and in all of the maps.
Problems check_game_data(const Files& files);

std::vector<std::string> map_names(const Files& files);

}  // namespace ballorcs
