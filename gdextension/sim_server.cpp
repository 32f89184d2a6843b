#include "sim_server.h"

#include <nlohmann/json.hpp>

#include "cast_plan.h"
#include "core/hasher.h"
#include "save/snapshot.h"

namespace ballorcs {
namespace {

constexpr const char* kNoMatch = "no match is loaded";
constexpr size_t kRememberedCommands = 64;

engine::PackedBytes packed(std::string_view bytes) {
  return engine::PackedBytes(Span<char>(bytes.data(), bytes.size()));
}

std::string cause(const Failure& failure) { return failure ? failure->message : ""; }

}  // namespace

void SimServer::add_data_file(const std::string& path, std::string_view bytes) {
  files_[path] = bytes;
}

std::string SimServer::adopt(Result<Match> match, std::optional<Playback> playback) {
  if (!match) return match.error().message;
  match_ = std::move(*match);
  playback_ = std::move(playback);
  match_->keep_events(true);
  if (!playback_) match_->record();
  set_viewer(viewer_);
  units_ = {};
  effects_ = {};
  ground_ = {};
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
  Failure failure;
  if (playback_) {
    failure = playback_->advance(*match_, ticks);
  } else {
    match_->advance(ticks);
  }
  for (const Event& event : view().events()) {
    units_.note(event);
    effects_.note(view(), event);
  }
  return cause(failure);
}

std::string SimServer::send(const std::string& kind, Span<UnitId> units, engine::Vector2i hex,
                            UnitId target, const std::string& what, int32_t count, bool queued) {
  if (!match_) return kNoMatch;
  Result<Command> command = named_command(match_->world().rules, kind, what);
  if (!command) return command.error().message;
  command->units = units;
  command->hex = {hex.x, hex.y};
  command->target = target;
  command->count = count;
  command->queued = queued;
  return send_as_viewer(*command);
}

std::string SimServer::send_as_viewer(Command command) {
  if (playback_ || viewer_ == kSpectator) return "a spectator gives no commands";
  command.side = viewer_;
  selection_sizes_[match_->inputs().next_sequence[viewer_]] = count_of(command.units);
  if (selection_sizes_.size() > kRememberedCommands)
    selection_sizes_.erase(selection_sizes_.begin());
  return cause(match_->send(command));
}

Tree SimServer::selection_readiness() {
  return match_ ? describe_readiness(view(), selection_) : Tree();
}

Tree SimServer::preview_cast(int32_t ability, engine::Vector2 ground, engine::Vector2 body) {
  if (!has_ability(ability)) return {};
  return describe_plan(
      view(), plan_cast(view(), selection_, ability, from_plane(ground), from_plane(body), true));
}

std::string SimServer::cast(int32_t ability, engine::Vector2 ground, engine::Vector2 body,
                            bool single, bool queued) {
  if (!has_ability(ability)) return reason_text(Reason::kUnknownAbility);
  CastPlan plan =
      plan_cast(view(), selection_, ability, from_plane(ground), from_plane(body), single);
  if (plan.casters.empty()) return reason_text(plan.lead_reason);
  plan.command.units = plan.casters;
  plan.command.queued = queued;
  return send_as_viewer(plan.command);
}

// Some of a mixed selection refusing is no news, as long as one unit accepted.
std::string SimServer::refusal() {
  if (!match_) return {};
  for (const Refusal& refusal : view().refusals()) {
    const auto sent = selection_sizes_.find(refusal.sequence);
    if (refusal.unit == kNoUnit || refusal.sequence == kNone ||
        (sent != selection_sizes_.end() && --sent->second == 0)) {
      return reason_text(refusal.reason);
    }
  }
  return {};
}

void SimServer::set_viewer(int32_t viewer) {
  const int players = match_ ? match_->world().map.players() : kMaxPlayers;
  viewer_ = viewer >= 0 && viewer < players ? viewer : kSpectator;
  selection_.clear();
}

int32_t SimServer::tick() { return match_ ? match_->world().now() : 0; }

bool SimServer::is_finished() {
  return !match_ || (playback_ ? tick() >= playback_->last_tick() : match_->world().over());
}

std::string SimServer::world_hash() { return match_ ? hash_text(match_->world().hash()) : ""; }

Tree SimServer::describe(const std::string& part) {
  if (!match_) return {};
  if (part == "approximate") return playback_ && playback_->approximate();
  Result<Tree> tree = describe_part(view(), part);
  return tree ? std::move(*tree) : Tree();
}

engine::Vector2i SimServer::hex_at(engine::Vector2 point) {
  const Hex hex = ballorcs::hex_at(from_plane(point), 1);
  return {hex.q, hex.r};
}

engine::Vector2 SimServer::hex_centre(engine::Vector2i hex) {
  const auto bounded = [](int32_t value) {
    return std::clamp(value, -limits::kCoordinate, limits::kCoordinate);
  };
  return to_plane(centre_of({bounded(hex.x), bounded(hex.y)}));
}

UnitId SimServer::foe_at(engine::Vector2 point) {
  if (!match_) return kNoUnit;
  return unit_at(view(), from_plane(point), [](const SeenUnit& unit) { return !unit.confides(); });
}

void SimServer::select_at(engine::Vector2 point, bool add) {
  if (!match_) return;
  if (!add) selection_.clear();
  const UnitId id = unit_at(view(), from_plane(point),
                            [&](const SeenUnit& unit) { return unit.side() == viewer_; });
  if (id != kNoUnit) selection_.set(id, !selection_.has(*view().unit(id), viewer_));
}

void SimServer::select_box(engine::Rect2 box, bool add) {
  if (!match_) return;
  if (!add) selection_.clear();
  const Vec least = from_plane(box.position), most = least + from_plane(box.size);
  selection_.add(view(), [&](const SeenUnit& unit) {
    const Vec at = unit.position();
    return at.x.raw >= least.x.raw && at.x.raw <= most.x.raw && at.y.raw >= least.y.raw &&
           at.y.raw <= most.y.raw;
  });
}

void SimServer::select_army() {
  if (!match_) return;
  selection_.clear();
  selection_.add(view(), [](const SeenUnit& unit) { return !unit.body().gathers(); });
}

engine::PackedInts SimServer::selected() {
  std::vector<UnitId> ids;
  if (match_) selection_.for_each(view(), [&](const SeenUnit& unit) { ids.push_back(unit.id()); });
  return engine::PackedInts(ids);
}

engine::PackedInts SimServer::selected_roles() {
  std::vector<int32_t> counts(match_ ? view().rules().roles.size() : 0);
  if (match_) selection_.for_each(view(), [&](const SeenUnit& unit) { ++counts[unit.role()]; });
  return engine::PackedInts(counts);
}

engine::PackedFloats SimServer::unit_instances() {
  return match_ ? units_.build(view(), selection_) : engine::PackedFloats(0);
}

engine::PackedFloats SimServer::effect_instances() { return effects_.build(tick()); }

engine::PackedFloats SimServer::ground_instances(int32_t biome) {
  return match_ ? ballorcs::ground_instances(view(), biome) : engine::PackedFloats(0);
}

engine::PackedFloats SimServer::patch_instances(int32_t kind) {
  return match_ ? ballorcs::patch_instances(view(), kind) : engine::PackedFloats(0);
}

engine::PackedBytes SimServer::ground_image() {
  return match_ ? ground_.build(view()) : packed("");
}

}  // namespace ballorcs
