#include "abilities/mechanic.h"

namespace ballorcs {

// clang-format off
#define BALLORCS_MECHANICS(X) \
  X(kHaste) X(kForage) X(kFrenzy) X(kBrace) X(kEvade) X(kLeap) X(kWaveLeap) X(kVolley) \
  X(kMend) X(kRedeem) X(kVines) X(kFire) X(kBarricade) X(kDrag) X(kFreeze) X(kSwap)
// clang-format on

#define BALLORCS_DECLARE(name) extern const Mechanic name;
BALLORCS_MECHANICS(BALLORCS_DECLARE)

Span<const Mechanic*> all_mechanics() {
#define BALLORCS_LIST(name) &name,
  static constexpr const Mechanic* kAll[] = {BALLORCS_MECHANICS(BALLORCS_LIST)};
  return kAll;
}

}  // namespace ballorcs
