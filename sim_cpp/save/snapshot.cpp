#include "save/snapshot.h"

#include "learn/seating.h"
#include "rules/execute.h"
#include "rules/tick.h"
#include "save/validate.h"

namespace ballorcs {
namespace {

constexpr const char* kDataPrefix = "data/";
constexpr size_t kBytesBesideState = 256 << 10;

}  // namespace

void write_game_data(ArchiveWriter& archive, const GameData& data) {
  for (const auto& [path, bytes] : data.files) archive.add_bytes(kDataPrefix + path, bytes);
}

Result<GameDataPtr> read_game_data(ArchiveReader& archive) {
  Files files;
  for (const auto& [path, bytes] : archive.take_bytes(kDataPrefix)) files[path] = bytes;
  const std::vector<std::string> maps = map_names(files);
  if (maps.size() != 1) return Error{"its game data must have exactly one map"};
  Result<GameDataPtr> data = load_game_data(files, maps[0]);
  if (!data) return Error{"its game data is broken: " + data.error().message};
  return (*data)->policies.empty() ? *data : carrying(**data, (*data)->policies);
}

void write_match(ArchiveWriter& archive, const Match& match) {
  const FieldVisitor add = [&](const Field& field) { archive.add(field); };
  visit_table("setup", match.world().setup, add);
  match.world().visit_fields(add);
  match.inputs().visit_fields(add);
}

Failure check_commands(const CommandList& commands, const World& world) {
  if (!commands.is_consistent()) return Error{"its commands do not match their units"};
  for (int32_t row = 0; row < commands.size(); ++row) {
    if (const Failure failure = malformed(world, commands[row])) {
      return Error{"command " + std::to_string(row) + ": " + failure->message};
    }
  }
  return {};
}

Result<Match> read_match(ArchiveReader& archive, const GameDataPtr& data) {
  Setup setup;
  State state;
  Inputs inputs(*data);
  const FieldVisitor read = [&](const Field& field) { archive.read(field); };
  visit_table("setup", setup, read);
  state.visit_fields(read);
  inputs.visit_fields(read);
  Failure failure = archive.finish();
  if (!failure) failure = check_setup(setup, *data);
  if (!failure) failure = check_policies(*data, setup);
  if (!failure) failure = check_state(state, *data);
  inputs.visit_fields([&](const Field& field) {
    if (!failure) failure = check_field(field, *data, 0);
  });
  if (!failure && !inputs.robots.suit(*data)) failure = Error{"its robots do not suit its data"};
  if (failure) return *failure;
  auto world = std::make_unique<World>(data, setup, std::move(state));
  if ((failure = check_ground(*world))) return *failure;
  if ((failure = check_commands(inputs.pending, *world))) return *failure;
  return Match(std::move(world), std::move(inputs));
}

std::string snapshot(const Match& match) {
  size_t bytes = kBytesBesideState;
  match.world().visit_fields([&](const Field& field) { bytes += field.bytes(); });
  ArchiveWriter archive(bytes);
  write_game_data(archive, *match.world().data);
  write_match(archive, match);
  return archive.finish(ArchiveKind::kSave, kRulesVersion);
}

Result<Match> restore(std::string_view bytes) {
  Result<ArchiveReader> archive = ArchiveReader::open(bytes, ArchiveKind::kSave);
  if (!archive) return archive.error();
  Result<GameDataPtr> data = read_game_data(*archive);
  if (!data) return data.error();
  return read_match(*archive, *data);
}

}  // namespace ballorcs
