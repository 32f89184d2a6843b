// An ability is a mechanic, which is code, and numbers, which are data.
#pragma once

#include "data/named.h"

namespace ballorcs {

struct Mechanic;

// Lasting states of a unit. All but the last are started by one of its own abilities.
enum class Status : uint8_t { kHaste, kForage, kFrenzy, kBrace, kEvade, kFrozen };
constexpr int kBoosts = static_cast<int>(Status::kFrozen);
constexpr uint8_t bit_of(Status status) {
  return static_cast<uint8_t>(1 << static_cast<int>(status));
}

// Each mechanic lists which of the numbers it has, and what the file calls them.
struct Ability : Named {
  const Mechanic* mechanic = nullptr;
  // Every role has it.
  bool everyone = false;
  // It is a tribe's spell, whose cooldown is shared by the whole side.
  bool is_spell = false;
  Tick cooldown = 1;

  // In hexes; 0 for any distance.
  int32_t range = 0;
  int32_t radius = 0;
  // The most units in a squad.
  int32_t limit = 0;
  Tick duration = 0;
  int32_t amount = 0;
  int32_t percent = 100;

  // Redeem's prices, as percentages of the unit's cost, and its guards.
  int32_t price = 0, price_growth = 0, price_ceiling = 0, rival_price = 0;
  int32_t rival_hp = 0;
  Tick rival_wait = 0;
};

}  // namespace ballorcs
