// A save: the game data, the set-up, the world, and the unhashed robots and pending commands.
#pragma once

#include "match.h"
#include "save/archive.h"

namespace ballorcs {

std::string snapshot(const Match& match);
Result<Match> restore(std::string_view bytes);

void write_game_data(ArchiveWriter& archive, const GameData& data);
Result<GameDataPtr> read_game_data(ArchiveReader& archive);

// Everything but the game data.
void write_match(ArchiveWriter& archive, const Match& match);
Result<Match> read_match(ArchiveReader& archive, const GameDataPtr& data);

// For a list that was read from a file.
Failure check_commands(const CommandList& commands, const World& world);

}  // namespace ballorcs
