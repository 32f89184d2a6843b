#include "save/recording.h"

#include "rules/tick.h"
#include "save/snapshot.h"

namespace ballorcs {
namespace {

constexpr size_t kSnapshotBudget = 128 << 20;

std::string bare_snapshot(const Match& match) {
  ArchiveWriter archive;
  write_match(archive, match);
  return archive.finish(ArchiveKind::kSave, kRulesVersion);
}

}  // namespace

void Recording::add_snapshot(const Match& match) {
  snapshots.push_back({match.world().now(), bare_snapshot(match)});
  size_t bytes = 0;
  for (const Snapshot& snapshot : snapshots) bytes += snapshot.bytes.size();
  if (bytes <= kSnapshotBudget) return;
  // A huge or endless match keeps every other one, and takes them half as often.
  for (size_t i = 2; i < snapshots.size(); i += 2) snapshots[i / 2] = std::move(snapshots[i]);
  snapshots.resize((snapshots.size() + 1) / 2);
  snapshot_interval = std::min(2 * snapshot_interval, kLastTick);
}

void Recording::after_tick(const Match& match) {
  hashes.world.push_back(match.world().hash());
  if (match.world().now() - snapshots.back().tick >= snapshot_interval) add_snapshot(match);
}

void Recording::visit_fields(const FieldVisitor& visit) const {
  commands.visit_fields("commands", "command_units", visit);
  visit_table("hashes", hashes, visit);
}

Result<std::string> write_replay(const Match& match) {
  if (!match.recording()) return Error{"the match is not being recorded"};
  const Recording& recording = *match.recording();
  ArchiveWriter archive;
  write_game_data(archive, *match.world().data);
  recording.visit_fields([&](const Field& field) { archive.add(field); });
  size_t number = 0;
  for (const Recording::Snapshot& snapshot : recording.snapshots) {
    archive.add_bytes("snapshot/" + std::to_string(number++), snapshot.bytes);
  }
  archive.add_bytes("snapshot/" + std::to_string(number), bare_snapshot(match));
  std::string bytes = archive.finish(ArchiveKind::kReplay, kRulesVersion);
  if (bytes.size() > kMostArchiveBytes) return Error{"the replay would be larger than 1 GiB"};
  return bytes;
}

}  // namespace ballorcs
