#include "batch.h"

#include "core/hasher.h"
#include "match.h"
#include "observer.h"
#include "rules/ending.h"

namespace ballorcs::python {

namespace {

struct Played {
  Progress progress;
  uint64_t hash = 0;
  int64_t unit_ticks = 0;
  Story story;
  Details details;
};

Result<Played> play(const GameDataPtr& data, const std::string& setup, Watch watch) {
  Result<Match> match = Match::create(data, setup);
  if (!match) return match.error();
  const World& world = match->world();
  if (world.setup.sandbox) return Error{"a sandbox match never ends"};
  std::optional<Observer> observer;
  if (watch != Watch::kResult) {
    match->keep_events_for_spectator();
    observer.emplace(world, watch == Watch::kDetails);
  }
  Played played;
  while (!world.over()) {
    match->forget_reports();
    match->advance(1);
    played.unit_ticks += world.living();
    if (observer) observer->after_tick();
  }
  played.progress = world.progress;
  played.hash = world.hash();
  if (observer) played.story = observer->story(), played.details = observer->take_details();
  return played;
}

py::object unless_none(int32_t value) {
  return value == kNone ? py::object(py::none()) : py::int_(value);
}

py::array_t<int64_t> table(const std::vector<int64_t>& values, int columns) {
  return py::array_t<int64_t>({count_of(values) / columns, columns}, values.data());
}

py::tuple to_row(const Played& played, Watch watch, int players) {
  const auto& [progress, hash, unit_ticks, story, details] = played;
  const auto after_result = [&, end = progress, text = hash_text(hash)](auto... more) -> py::tuple {
    return py::make_tuple(unless_none(end.winner), outcome_name(end.outcome), end.tick, text,
                          more...);
  };
  if (watch == Watch::kResult) return after_result(unit_ticks);
  if (watch == Watch::kStory) {
    return after_result(unless_none(story.contact), unless_none(story.winner_low),
                        story.last_losses, story.last_losses_to_hollow, int{story.hollow_took_last},
                        story.nodes_eaten, story.units_hollowed);
  }
  return after_result(table(details.values, players), table(details.deaths, 3),
                      table(details.roles, Details::kRoleColumns), table(details.casts, 1));
}

}  // namespace

py::list play_batch(const GameDataPtr& data, const std::vector<std::string>& setups, int64_t first,
                    Watch watch) {
  std::vector<Played> all;
  {
    const py::gil_scoped_release unlocked;
    for (const std::string& setup : setups) {
      Result<Played> played = play(data, setup, watch);
      if (!played) {
        throw BadInput("match " + std::to_string(first + count_of(all)) + ": " +
                       played.error().message);
      }
      all.push_back(std::move(*played));
    }
  }
  py::list rows;
  for (const Played& played : all) rows.append(to_row(played, watch, data->map.players()));
  return rows;
}

}  // namespace ballorcs::python
