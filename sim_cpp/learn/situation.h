// The groups and the places that an agent's observations and actions speak of. They mean the same
// on every map, and from either seat.
#pragma once

#include <array>
#include <optional>

#include "ai/group.h"

namespace ballorcs {

enum class Troop : uint8_t { kArmy, kAfield, kMelee, kRanged, kSupport };
constexpr const char* kTroopNames[] = {"army", "afield", "melee", "ranged", "support"};
constexpr int kTroops = static_cast<int>(std::size(kTroopNames));

enum Landmark { kCamp, kRivalCamp, kDoorstep, kMiddle, kFighter, kThreat, kGatherer, kHollowUnit };
constexpr const char* kLandmarkNames[] = {"camp",    "rival_camp", "doorstep", "middle",
                                          "fighter", "threat",     "gatherer", "hollow"};
constexpr int kLandmarks = static_cast<int>(std::size(kLandmarkNames));
// After the landmarks come nodes, from the viewer's end of the map to the rival's.
constexpr int kNodePlaces = 11;
constexpr int kPlaces = kLandmarks + kNodePlaces;

std::string place_name(int place);
// A bit for each Troop that a unit of Survey::army is in.
unsigned troops_of(const Turn& turn, const SeenUnit& unit);

struct Situation {
  std::array<Group, kTroops> troops;
  // The weakest foe near each, if the troop may attack it.
  std::array<UnitId, kTroops> prey;
  // kNone for one that is not to be had now.
  std::array<Cell, kPlaces> places;

  // After take_survey.
  void assess(Turn& turn);

 private:
  void find_landmarks(Turn& turn);
  void rank_nodes(Turn& turn);

  std::vector<std::pair<int32_t, Cell>> ranked_;
};

}  // namespace ballorcs
