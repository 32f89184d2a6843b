#include "chronicle.h"

#include <nlohmann/json.hpp>

namespace ballorcs {

Tree chronicle(Playback playback) {
  constexpr Tick kSamples = 120;
  playback.check_hashes(false);
  Match match = playback.start();
  const Tick stride = std::max(1, (playback.last_tick() - playback.first_tick()) / kSamples);
  std::vector<Tick> ticks;
  std::vector<std::vector<int64_t>> army(match.world().map.players()), food(army.size());
  do {
    const View& view = match.view(kSpectator);
    ticks.push_back(view.now());
    for (Side side = 0; side < army.size(); ++side) {
      army[side].push_back(view.army_value(side));
      food[side].push_back(view.side(side)->gathered);
    }
    match.forget_reports();
  } while (ticks.back() < playback.last_tick() && !playback.advance(match, stride));
  return {{"ticks", ticks},
          {"army", army},
          {"food", food},
          {"sides", *describe_part(match.view(kSpectator), "sides")}};
}

}  // namespace ballorcs
