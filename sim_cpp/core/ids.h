// The small integer types that name things, and their limits.
#pragma once

#include <cstdint>

namespace ballorcs {

using Tick = int32_t;
constexpr Tick kTicksPerSecond = 16;
constexpr Tick kTicksPerMinute = 60 * kTicksPerSecond;
constexpr Tick kNever = INT32_MAX;
// Two years of play. Any deadline added to it still fits a Tick.
constexpr Tick kLastTick = 1'000'000'000;

// Players are sides 0 to 3. Sides 0 and 1 sit opposite each other, and so do 2 and 3.
using Side = uint8_t;
using SideMask = uint8_t;
constexpr int kMaxPlayers = 4;
constexpr Side kHollow = 4;
constexpr int kSides = 5;

constexpr SideMask mask_of(int side) { return static_cast<SideMask>(1 << side); }
// Outside the sim the Hollow is side -1.
constexpr int public_side(Side side) { return side == kHollow ? -1 : side; }

// A birth side and a serial. It is never reused, and a new owner does not change it.
using UnitId = int32_t;
constexpr UnitId kNoUnit = -1;
constexpr int32_t kMaxSerial = (1 << 28) - 1;
constexpr UnitId make_id(Side birth_side, int32_t serial) { return serial * 8 + birth_side; }
constexpr Side birth_side_of(UnitId id) { return static_cast<Side>(id & 7); }
constexpr int32_t serial_of(UnitId id) { return id / 8; }

// A row of the unit table. Rows move when the dead are swept out, so only ids leave the sim.
using Slot = int32_t;
constexpr Slot kNoSlot = -1;

// An index into a Grid.
using Cell = int32_t;

using RoleId = uint8_t;

// For a name or an index that refers to nothing.
constexpr int kNone = -1;

}  // namespace ballorcs
