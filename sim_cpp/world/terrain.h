// The ground as it is now: the map with the world's patches on it. Derived, never saved.
#pragma once

#include "data/game_data.h"
#include "world/state.h"

namespace ballorcs {

using PathDistance = uint16_t;

class Terrain {
 public:
  static constexpr int32_t kMostCost = 16;
  // A path field has this or more for a hex that is impassable, cut off or not yet worked out.
  static constexpr PathDistance kFar = 0xFF00;

  void reset(const GameData& data) {
    data_ = &data;
    ground_.assign(data.map.grid.size(), Ground{});
    blank_field_.assign(ground_.size(), kFar);
    passable_count_ = 0;
    for (const Cell cell : data.map.grid.cells()) {
      const Biome& biome = data.rules.biomes[data.map.biome[cell]];
      ground_[cell].speed = static_cast<uint16_t>(biome.speed);
      ground_[cell].cost = static_cast<uint8_t>(divide_rounded(400, biome.speed));
      set_passage(cell, biome.passage);
    }
  }

  void cover(Cell cell, PatchKind kind) {
    ground_[cell].patches |= static_cast<uint16_t>(1 << static_cast<int>(kind));
    if (blocks(kind))
      set_passage(cell, kind == PatchKind::kFlood ? Passage::kWater : Passage::kBlocked);
  }

  void uncover(Cell cell) {
    ground_[cell].patches = 0;
    set_passage(cell, data_->rules.biomes[data_->map.biome[cell]].passage);
  }

  Passage passage(Cell cell) const { return ground_[cell].passage; }
  bool passable(Cell cell) const { return passage(cell) == Passage::kLand; }
  int32_t passable_count() const { return passable_count_; }
  bool patched(Cell cell) const { return ground_[cell].patches != 0; }
  bool has(Cell cell, PatchKind kind) const {
    return (ground_[cell].patches >> static_cast<int>(kind) & 1) != 0;
  }
  bool burning(Cell cell) const { return has(cell, PatchKind::kFire); }
  // Percent.
  int32_t speed(Cell cell) const { return ground_[cell].speed; }
  // For each hex, kFar plus what crossing it adds to a path: 4 at full speed, at most kMostCost,
  // and 0 if it is impassable.
  const std::vector<PathDistance>& blank_field() const { return blank_field_; }

 private:
  struct Ground {
    uint16_t speed = 100;
    uint16_t patches = 0;
    uint8_t cost = 0;
    Passage passage = Passage::kBlocked;
  };

  void set_passage(Cell cell, Passage passage) {
    passable_count_ += (passage == Passage::kLand) - passable(cell);
    ground_[cell].passage = passage;
    blank_field_[cell] = kFar + (passable(cell) ? ground_[cell].cost : 0);
  }

  const GameData* data_ = nullptr;
  std::vector<Ground> ground_;
  std::vector<PathDistance> blank_field_;
  int32_t passable_count_ = 0;
};

}  // namespace ballorcs
