// What the selection would do with an ability aimed at a point. The preview shows this plan and
// the click sends it, so the two cannot disagree.
#pragma once

#include "ground_plane.h"
#include "selection.h"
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

// `body` is where a unit's feet would be if the pointer is on its body.
CastPlan plan_cast(const View& view, const Selection& selection, int ability, Vec ground, Vec body,
                   bool single);

Tree describe_plan(const View& view, const CastPlan& plan);

// For each ability of the data: how many of the selection have it, are ready and autocast it.
Tree describe_readiness(const View& view, const Selection& selection);

}  // namespace ballorcs
