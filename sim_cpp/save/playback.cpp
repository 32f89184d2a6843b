#include "save/playback.h"

#include "core/hasher.h"
#include "rules/tick.h"
#include "save/diff.h"
#include "save/snapshot.h"
#include "save/validate.h"

namespace ballorcs {
namespace {

Error parted(Tick tick, const std::string& how) {
  return {"the replay parts from its recording at tick " + std::to_string(tick) + ": " + how};
}

}  // namespace

Result<Match> Playback::read_snapshot(std::string_view bytes) const {
  Result<ArchiveReader> archive = ArchiveReader::open(bytes, ArchiveKind::kSave);
  if (!archive) return archive.error();
  return read_match(*archive, data_);
}

Result<Playback> Playback::open(std::string_view bytes) {
  Result<ArchiveReader> archive = ArchiveReader::open(bytes, ArchiveKind::kReplay);
  if (!archive) return archive.error();
  Result<GameDataPtr> data = read_game_data(*archive);
  if (!data) return data.error();
  Playback playback;
  playback.data_ = *data;
  playback.approximate_ = archive->rules_version() != kRulesVersion;
  Recording& recording = playback.recording_;
  recording.visit_fields([&](const Field& field) { archive->read(field); });
  const std::map<std::string, std::string_view> snapshots = archive->take_bytes("snapshot/");
  Failure failure = archive->finish();
  recording.visit_fields([&](const Field& field) {
    if (!failure) failure = check_field(field, **data, 0);
  });
  if (failure) return *failure;

  const Error disordered{"the replay is damaged: its snapshots, hashes and commands disagree"};
  for (size_t number = 0; number < snapshots.size(); ++number) {
    const auto found = snapshots.find(std::to_string(number));
    if (found == snapshots.end()) return disordered;
    Result<Match> match = playback.read_snapshot(found->second);
    if (!match) return Error{"snapshot " + found->first + ": " + match.error().message};
    if (number == 0 && (failure = check_commands(recording.commands, match->world())))
      return *failure;
    if (number > 0 && match->world().now() < playback.last_tick()) return disordered;
    recording.snapshots.push_back({match->world().now(), std::string(found->second)});
  }
  if (snapshots.size() < 2 ||
      count_of(recording.hashes.world) != playback.last_tick() - playback.first_tick()) {
    return disordered;
  }
  return playback;
}

Match Playback::load(size_t snapshot) {
  // Playback::open has read each of them once, so this cannot fail.
  Match match = std::move(*read_snapshot(recording_.snapshots[snapshot].bytes));
  match.become_replay();
  next_snapshot_ = snapshot + 1;
  const CommandList& commands = recording_.commands;
  const bool is_last = next_snapshot_ == recording_.snapshots.size();
  next_command_ = is_last ? commands.size() : 0;
  while (next_command_ < commands.size() && commands[next_command_].tick < match.world().now()) {
    ++next_command_;
  }
  return match;
}

Match Playback::start() {
  return load(first_tick() == last_tick() ? recording_.snapshots.size() - 1 : 0);
}

Failure Playback::send_due(Match& match) {
  const CommandList& commands = recording_.commands;
  const Tick now = match.world().now();
  for (; next_command_ < commands.size() && commands[next_command_].tick <= now; ++next_command_) {
    const Failure failure = match.submit(commands[next_command_]);
    if (failure && !approximate_) return parted(now, failure->message);
  }
  return {};
}

Failure Playback::tick(Match& match) {
  if (Failure failure = send_due(match)) return failure;
  if (match.world().over() && !approximate_) return parted(match.world().now(), "it ends early");
  match.advance(1);
  const World& world = match.world();
  if (approximate_) {
    const auto& snapshots = recording_.snapshots;
    if (world.over() || world.now() >= snapshots[next_snapshot_].tick) {
      const bool ends = snapshots[next_snapshot_].tick == last_tick();
      match.replace_world(load(ends ? snapshots.size() - 1 : next_snapshot_));
    }
    return {};
  }
  const uint64_t recorded = recording_.hashes.world[world.now() - first_tick() - 1];
  if (check_hashes_ && world.hash() != recorded) {
    return parted(world.now(),
                  "the hash is " + hash_text(world.hash()) + ", not " + hash_text(recorded));
  }
  return world.now() == last_tick() ? finish(match) : Failure();
}

// A sandbox may have had units placed after its last tick.
Failure Playback::finish(Match& match) {
  if (Failure failure = send_due(match)) return failure;
  if (!check_hashes_) return {};
  const std::optional<Difference> difference =
      first_difference(match.world(), load(recording_.snapshots.size() - 1).world());
  return difference ? parted(last_tick(), difference->text()) : Failure();
}

Failure Playback::advance(Match& match, int64_t ticks) {
  for (; ticks > 0 && match.world().now() < last_tick(); --ticks) {
    if (Failure failure = tick(match)) return failure;
  }
  return {};
}

Failure Playback::seek(Match& match, Tick tick) {
  tick = std::clamp(tick, first_tick(), last_tick());
  size_t snapshot = recording_.snapshots.size() - 1;
  while (recording_.snapshots[snapshot].tick > tick) --snapshot;
  match.replace_world(load(snapshot));
  Failure failure;
  while (!failure && match.world().now() < tick) failure = this->tick(match);
  match.forget_reports();
  return failure;
}

}  // namespace ballorcs
