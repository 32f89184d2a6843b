#include "sim_server.h"

#include <nlohmann/json.hpp>

#include "chronicle.h"
#include "core/hasher.h"
#include "save/snapshot.h"

namespace ballorcs {
namespace {

engine::PackedBytes packed(std::string_view bytes) {
  return engine::PackedBytes(Span<char>(bytes.data(), bytes.size()));
}

}  // namespace

void SimServer::add_data_file(const std::string& path, std::string_view bytes) {
  files_[path] = bytes;
}

Tree SimServer::map_names() { return ballorcs::map_names(files_); }

std::string SimServer::adopt(Result<Match> match, std::optional<Playback> playback) {
  if (!match) return match.error().message;
  match_ = std::move(*match);
  playback_ = std::move(playback);
  match_->keep_events(true);
  if (!playback_) match_->record();
  set_viewer(viewer_);

  selection_sizes_.clear();
  return {};
}

std::string SimServer::start(const std::string& map, const std::string& options) {
  Result<GameDataPtr> data = load_game_data(files_, map);
  return data ? adopt(Match::create(*data, options)) : data.error().message;
}

std::string SimServer::load_save(std::string_view bytes) { return adopt(restore(bytes)); }

std::string SimServer::open_replay(std::string_view bytes) {
  Result<Playback> playback = Playback::open(bytes);
  if (!playback) return playback.error().message;
  Match match = playback->start();
  return adopt(std::move(match), std::move(*playback));
}

engine::PackedBytes SimServer::save() { return packed(match_ ? snapshot(*match_) : ""); }

engine::PackedBytes SimServer::replay() {
  if (!match_) return packed("");
  Result<std::string> bytes = write_replay(*match_);
  return packed(bytes ? *bytes : "");
}

Tree SimServer::limits() {
  return {{"file_bytes", limits::kFileBytes},
          {"archive_bytes", kMostArchiveBytes},
          {"ticks_per_second", kTicksPerSecond},
          {"roles", limits::kRoles}};
}

std::string SimServer::step(int32_t ticks) {
  if (!match_) return kNoMatch;
  match_->forget_reports();
  if (playback_) return cause(playback_->advance(*match_, ticks));
  match_->advance(ticks);
  return {};
}

std::string SimServer::seek(int32_t tick) {
  if (!playback_) return "only a replay can go to another moment";
  const Failure failure = playback_->seek(*match_, tick);
  forget_picture();
  return cause(failure);
}

void SimServer::set_viewer(int32_t viewer) {
  const int players = match_ ? match_->world().map.players() : kMaxPlayers;
  viewer_ = viewer >= 0 && viewer < players ? viewer : kSpectator;
  selection_ = {};
  forget_picture();
}

int32_t SimServer::tick() { return match_ ? match_->world().now() : 0; }

bool SimServer::is_finished() {
  return !match_ || (playback_ ? tick() >= playback_->last_tick() : match_->world().over());
}

std::string SimServer::world_hash() { return match_ ? hash_text(match_->world().hash()) : ""; }

Tree SimServer::describe(const std::string& part) {
  if (!match_) return {};
  if (part == "replay" && playback_) {
    return {{"first_tick", playback_->first_tick()},
            {"last_tick", playback_->last_tick()},
            {"approximate", playback_->approximate()}};
  }
  Result<Tree> tree = describe_part(view(), part);
  return tree ? std::move(*tree) : Tree();
}

Tree SimServer::chronicle() {
  if (!match_ || !is_finished()) return {};
  if (playback_) return ballorcs::chronicle(*playback_);
  Result<std::string> bytes = write_replay(*match_);
  if (!bytes) return {};
  Result<Playback> playback = Playback::open(*bytes);
  return playback ? ballorcs::chronicle(std::move(*playback)) : Tree();
}

}  // namespace ballorcs
