// The ground as it is now, cell by cell. Derived, never saved.
#pragma once

#include "data/game_data.h"

namespace ballorcs {

class Terrain {
 public:
  static constexpr int32_t kMostCost = 16;

  void reset(const GameData& data) {
    ground_.assign(data.map.grid.size(), Ground{});
    for (const Cell cell : data.map.grid.cells()) {
      const Biome& biome = data.rules.biomes[data.map.biome[cell]];
      const auto cost = static_cast<uint8_t>(divide_rounded(400, biome.speed));
      ground_[cell] = {static_cast<uint16_t>(biome.speed), cost, biome.passage};
    }
  }

  Passage passage(Cell cell) const { return ground_[cell].passage; }
  bool passable(Cell cell) const { return passage(cell) == Passage::kLand; }
  // Percent.
  int32_t speed(Cell cell) const { return ground_[cell].speed; }
  // What crossing the hex adds to a path: 4 at full speed, and at most kMostCost.
  int32_t cost(Cell cell) const { return ground_[cell].cost; }

 private:
  struct Ground {
    uint16_t speed = 100;
    uint8_t cost = 0;
    Passage passage = Passage::kBlocked;
  };

  std::vector<Ground> ground_;
};

}  // namespace ballorcs
