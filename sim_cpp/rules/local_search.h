// Short breadth-first searches, for what a shared path field cannot know: where the units stand.
#pragma once

#include "world/world.h"

namespace ballorcs {

// Returns a number with which no cell of Scratch::seen is marked.
inline uint32_t begin_search(Scratch& scratch) {
  if (++scratch.search == 0) {
    std::fill(scratch.seen.begin(), scratch.seen.end(), 0);
    ++scratch.search;
  }
  return scratch.search;
}

// The first step of a shortest walk, through cells that `open` allows, to one that `wanted`
// accepts; kNone if there is none among the nearest hundred or so.
template <class Open, class Wanted>
Cell first_step_towards(World& world, Cell start, int frame, Open&& open, Wanted&& wanted) {
  struct Visit {
    Cell cell, first_step;
  };
  constexpr int kMostCells = 128;
  std::array<Visit, kMostCells + 6> queue;
  const uint32_t mark = begin_search(world.scratch);
  uint32_t* seen = world.scratch.seen.data();
  seen[start] = mark;
  queue[0] = {start, kNone};
  for (int head = 0, size = 1; head < size && size <= kMostCells; ++head) {
    for (const int32_t step : world.grid.steps(frame)) {
      const Cell cell = queue[head].cell + step;
      if (std::exchange(seen[cell], mark) == mark || !open(cell)) continue;
      const Cell first_step = head == 0 ? cell : queue[head].first_step;
      if (wanted(cell)) return first_step;
      queue[size++] = {cell, first_step};
    }
  }
  return kNone;
}

}  // namespace ballorcs
