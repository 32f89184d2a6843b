// Things that files and commands refer to by name.
#pragma once

#include <string>
#include <vector>

#include "core/ids.h"
#include "core/span.h"

namespace ballorcs {

// A `name` is what files and commands call a thing; `title` and `blurb` are shown to players.
struct Named {
  std::string name, title, blurb;
};

template <class T>
std::vector<std::string> names_of(const std::vector<T>& things) {
  std::vector<std::string> names;
  for (const T& thing : things) names.push_back(thing.name);
  return names;
}

template <class T>
int find_named(const std::vector<T>& things, std::string_view name) {
  for (int i = 0; i < count_of(things); ++i) {
    if (things[i].name == name) return i;
  }
  return kNone;
}

}  // namespace ballorcs
