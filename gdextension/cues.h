// What has just happened, as far as the player may know it: for effects, sounds and alerts.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ground_plane.h"
#include "view/describe.h"

namespace ballorcs {

struct Cue {
  // "blow", "shot", "harvest", "drain", or the name of an event, a calamity or a mechanic.
  std::string_view name;
  Tick tick;
  Side side;
  Vec from, to;
  // In hexes.
  int32_t radius = 0;
  // There may be thousands of its kind in a tick, and it must not crowd out the rest.
  bool common = false;
};

// Nothing if the fog hides where it lands.
std::optional<Cue> cue_of(const View& view, const Event& event);
// The nodes that are being worked or drained give one now and then. `since` is the last tick asked.
std::vector<Cue> node_cues(const View& view, Tick since);

// Sums up a step, however many events it had.
class News {
 public:
  void hear(const Cue& cue);
  // For an event that the viewer should be told of wherever it is looking.
  void watch(const View& view, const Event& event, const Window& window);
  // `heard` and `alerts`: each has, by name, a `count` and the place of the last, `at`.
  Tree take();

 private:
  struct Item {
    std::string_view name;
    int32_t count;
    Vec at;
  };

  static void add(std::vector<Item>& items, std::string_view name, Vec at);

  std::vector<Item> heard_, alerts_;
};

}  // namespace ballorcs
