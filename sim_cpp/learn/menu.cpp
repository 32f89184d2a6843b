#include "learn/menu.h"

#include "abilities/mechanic.h"
#include "learn/situation.h"

namespace ballorcs {
namespace {

// As with Shift in the shop.
constexpr int32_t kBulk = 5;

}  // namespace

Menu::Menu(const Rules& rules) {
  int head = 0;
  const auto begin_head = [&] {
    starts[head++] = count_of(choices);
    choices.emplace_back();
  };
  begin_head();
  for (int ability = 0; ability < count_of(rules.abilities); ++ability) {
    choices.push_back({Deed::kCast, ability});
    if (!can_autocast(rules.abilities[ability])) continue;
    for (const Deed deed : {Deed::kAutocastOn, Deed::kAutocastOff})
      choices.push_back({deed, ability});
  }
  begin_head();
  for (int troop = 0; troop < kTroops; ++troop) {
    for (const Deed deed : {Deed::kAttackMove, Deed::kMove}) {
      for (int place = 0; place < kPlaces; ++place) choices.push_back({deed, place, troop});
    }
    for (const Deed deed : {Deed::kAttack, Deed::kHold, Deed::kStop})
      choices.push_back({deed, kNone, troop});
  }
  begin_head();
  for (const Deed deed : {Deed::kSpread, Deed::kFlee}) choices.push_back({deed});
  for (int place = kLandmarks; place < kPlaces; ++place) choices.push_back({Deed::kGather, place});
  begin_head();
  for (int role = 0; role < count_of(rules.roles); ++role) {
    if (rules.roles[role].summoned) continue;
    for (const int32_t count : {1, kBulk}) choices.push_back({Deed::kBuy, role, count});
  }
  starts[head] = count_of(choices);
}

std::string Menu::name(const Rules& rules, int index) const {
  const Choice& choice = choices[index];
  const auto troop = [&](const std::string& verb) {
    return kTroopNames[choice.whom] + (" " + verb);
  };
  switch (choice.deed) {
    case Deed::kNothing: break;
    case Deed::kCast: return "cast " + rules.abilities[choice.what].name;
    case Deed::kAutocastOn: return "autocast_on " + rules.abilities[choice.what].name;
    case Deed::kAutocastOff: return "autocast_off " + rules.abilities[choice.what].name;
    case Deed::kAttackMove: return troop("attack_move " + place_name(choice.what));
    case Deed::kMove: return troop("move " + place_name(choice.what));
    case Deed::kAttack: return troop("attack");
    case Deed::kHold: return troop("hold");
    case Deed::kStop: return troop("stop");
    case Deed::kSpread: return "spread";
    case Deed::kFlee: return "flee";
    case Deed::kGather: return "gather " + place_name(choice.what);
    case Deed::kBuy:
      return "buy " + rules.roles[choice.what].name + " " + std::to_string(choice.whom);
  }
  return "nothing";
}

}  // namespace ballorcs
