// What the selection would do with an ability aimed at a point. The preview shows this plan and
// the click sends it, so the two cannot disagree.
#pragma once

#include "ground_plane.h"
#include "pointing.h"
#include "view/describe.h"

namespace ballorcs {

struct CastPlan {
  // Lacks its units, which are in `casters`.
  Command command;
  std::vector<UnitId> casters;
  // The one that would do best: accepting if any does, and then nearest. kNoUnit if none has it.
  UnitId lead = kNoUnit;
  Reason lead_reason = Reason::kLacksAbility;
};

CastPlan plan_cast(const View& view, const Selection& selection, int ability,
                   const Pointer& pointer, bool single);
Tree describe_plan(const View& view, const CastPlan& plan);

}  // namespace ballorcs
