// Haste, forage, frenzy, brace and evade: a status on the caster for a while. Its effect lies with
// the rule that it bends, which asks World::boost.
#include "abilities/areas.h"
#include "rules/timers.h"

namespace ballorcs {
namespace {

constexpr int32_t kChargeDistance = 4;

void start(World& world, const Cast& cast) {
  set_status(world, cast.caster, *cast.ability->mechanic->status, true);
  wake_timer(world, cast.caster, world.now() + cast.ability->duration);
}

bool was_just_hit(const World& world, Cast& cast) {
  return world.units.alarmed_until[cast.caster] > world.now();
}

// To close the last hexes to a foe, or to get away from one.
bool is_rushing(const World& world, Cast& cast) {
  const Units& units = world.units;
  const Stats& stats = world.stats(cast.caster);
  if (units.gait[cast.caster] != Gait::kWalking) return false;
  const int32_t reach = std::min(kChargeDistance, stats.sight);
  const int32_t away = nearest_foe(world, cast, reach);
  return away <= reach &&
         (units.order[cast.caster] == Order::kMove || (stats.range == 1 && away > 1));
}

bool is_gathering(const World& world, Cast& cast) {
  return world.units.gait[cast.caster] == Gait::kGathering;
}

bool has_foe_in_range(const World& world, Cast& cast) {
  return world.units.order[cast.caster] != Order::kMove &&
         world.index.foes_of(cast.side).any_within(cast.from, world.stats(cast.caster).range);
}

constexpr Parameter kFaster[] = {parameter::kDuration, {"percent", &Ability::percent, 100, 400}};
constexpr Parameter kLess[] = {parameter::kDuration, {"percent", &Ability::percent, 1, 100}};
constexpr Parameter kTimed[] = {parameter::kDuration};

constexpr Mechanic boost(const char* name, Status status, Span<Parameter> parameters,
                         bool (*suggest)(const World&, Cast&)) {
  return {name, Aim::kSelf, parameters, start, suggest, nullptr, true, Shape::kDisc, status};
}

}  // namespace

extern const Mechanic kHaste = boost("haste", Status::kHaste, kFaster, is_rushing);
extern const Mechanic kForage = boost("forage", Status::kForage, kFaster, is_gathering);
extern const Mechanic kFrenzy = boost("frenzy", Status::kFrenzy, kFaster, has_foe_in_range);
extern const Mechanic kBrace = boost("brace", Status::kBrace, kLess, was_just_hit);
extern const Mechanic kEvade = boost("evade", Status::kEvade, kTimed, was_just_hit);

}  // namespace ballorcs
