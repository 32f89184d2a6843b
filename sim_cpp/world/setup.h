// Who plays, and with which seeds. A match is a pure function of its data, set-up and commands.
#pragma once

#include "data/game_data.h"
#include "world/state.h"

namespace ballorcs {

struct Setup {
  // All different. The last is the Hollow's.
  PerSide<uint64_t> seed{};
  // The Hollow's frame, +1 or -1.
  int8_t orientation = 1;
  PerSide<uint8_t> team{0, 1, 2, 3, 4};
  // An index into Rules::tribes, or kNone for a side that plays the plain shared roles.
  PerSide<int8_t> tribe{kNone, kNone, kNone, kNone, kNone};
  // An index into Rules::robots and on into GameData::policies; kNone if it is played from outside.
  PerSide<int8_t> robot{kNone, kNone, kNone, kNone, kNone};
  // The only fighter that the robot buys, or kNone.
  PerSide<int8_t> robot_role{kNone, kNone, kNone, kNone, kNone};
  Tick command_delay = 0;
  uint8_t fog = 1;
  uint8_t sandbox = 0;

  template <class Visit>
  void columns(Visit&& visit) {
    using namespace domain;
    visit("seed", seed, kAny);
    visit("orientation", orientation, range(-1, 1));
    visit("team", team, range(0, kHollow));
    visit("tribe", tribe, range(kNone, limits::kTribes - 1));
    visit("robot", robot, range(kNone, limits::kRobots + limits::kPolicies - 1));
    visit("robot_role", robot_role, range(kNone, limits::kRoles - 1));
    visit("command_delay", command_delay, range(0, limits::kCommandDelay));
    visit("fog", fog, kFlag);
    visit("sandbox", sandbox, kFlag);
  }
};

// From a JSON object of seed, tribes, bots, teams, command_delay, fog, sandbox and mirrored; all
// optional.
Result<Setup> read_setup(const GameData& data, std::string_view options);

// Such as "greedy", "spam:slinger" or "spam:slinger:hard". Empty for a side with no robot.
std::string robot_name(const GameData& data, const Setup& setup, Side side);

}  // namespace ballorcs
