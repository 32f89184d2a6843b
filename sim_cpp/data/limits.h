// The most that game data and commands may ask for. docs/modding.md lists these for designers.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ballorcs::limits {

constexpr size_t kFileBytes = 2 << 20;
constexpr int kNesting = 16;
constexpr int kNameLength = 40;
constexpr int kTextLength = 400;
constexpr int kRoles = 64;
constexpr int kAbilities = 64;
constexpr int kAbilitySlots = 5;
constexpr int kTribes = 32;
constexpr int kRaiders = 8;
constexpr int kBiomes = 32;
constexpr int kRobots = 32;
constexpr int kPolicies = 64;
constexpr int kNodes = 1024;
constexpr int kMapRadius = 255;
constexpr int32_t kUnitsPerSide = 100'000;
constexpr int32_t kAmount = 1'000'000;
constexpr int32_t kFood = 1'000'000'000;
constexpr int32_t kDuration = 10'000'000;
// How far from its own hex a unit can pick a target: the reach of the foe index.
constexpr int kReach = 7;
constexpr int kSight = 15;
constexpr int kQueuedOrders = 32;
constexpr int kCommandDelay = 1024;
constexpr int32_t kCoordinate = 100'000;

}  // namespace ballorcs::limits
