// The Hollow's block of a map.
#include "data/limits.h"
#include "data/sections.h"

namespace ballorcs {

HollowPlan read_hollow_plan(const Value& value) {
  HollowPlan plan;
  Object object(value);
  plan.cap = object.integer("cap", 0, limits::kUnitsPerSide);
  plan.first_event = object.integer("first_event", 1, limits::kDuration);
  plan.interval = object.integer("interval", kTicksPerSecond, limits::kDuration);
  plan.warning = object.integer("warning", 1, limits::kDuration);
  plan.camp_clearance = object.integer("camp_clearance", 0, 2 * limits::kMapRadius);
  plan.boldness = object.integer_or(0, "boldness", 0, 1000);
  if (plan.warning > std::min(plan.first_event, plan.interval)) {
    value.fail("the warning is longer than first_event or interval");
  }
  int32_t total_weight = 0;
  for (const Calamity kind : {Calamity::kIncursion, Calamity::kEarthquake, Calamity::kFlood}) {
    const Value entry = object.optional(calamity_name(kind));
    if (!entry.present()) continue;
    Object fields(entry);
    CalamityPlan& calamity = plan.calamities[static_cast<size_t>(kind)];
    total_weight += calamity.weight = fields.integer("weight", 0, 1000);
    if (kind == Calamity::kIncursion) {
      calamity.count = fields.integer("count", 1, 10'000);
      continue;
    }
    calamity.radius = fields.integer("radius", 0, limits::kReach);
    calamity.duration = fields.integer("duration", 1, limits::kDuration);
    if (kind == Calamity::kEarthquake) calamity.rubble = fields.integer("rubble", 1, 100);
  }
  if (value.is_object() && total_weight == 0) {
    value.fail("needs an incursion, an earthquake or a flood with some weight");
  }
  return plan;
}

}  // namespace ballorcs
