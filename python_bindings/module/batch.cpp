#include "batch.h"

#include "core/hasher.h"
#include "match.h"
#include "rules/ending.h"

namespace ballorcs::python {
namespace {

struct Played {
  Progress progress;
  uint64_t hash;
  int64_t unit_ticks;
};

Result<Played> play(const GameDataPtr& data, const std::string& setup) {
  Result<Match> match = Match::create(data, setup);
  if (!match) return match.error();
  const World& world = match->world();
  if (world.setup.sandbox) return Error{"a sandbox match never ends"};
  int64_t unit_ticks = 0;
  while (!world.over()) {
    match->forget_reports();
    match->advance(1);
    unit_ticks += world.living();
  }
  return Played{world.progress, world.hash(), unit_ticks};
}

}  // namespace

py::list play_batch(const GameDataPtr& data, const std::vector<std::string>& setups,
                    int64_t first) {
  std::vector<Played> all;
  {
    const py::gil_scoped_release unlocked;
    for (const std::string& setup : setups) {
      Result<Played> played = play(data, setup);
      if (!played) {
        throw BadInput("match " + std::to_string(first + count_of(all)) + ": " +
                       played.error().message);
      }
      all.push_back(*played);
    }
  }
  py::list rows;
  for (const auto& [progress, hash, unit_ticks] : all) {
    rows.append(py::make_tuple(
        progress.winner == kNone ? py::object(py::none()) : py::int_(progress.winner),
        outcome_name(progress.outcome), progress.tick, hash_text(hash), unit_ticks));
  }
  return rows;
}

}  // namespace ballorcs::python
