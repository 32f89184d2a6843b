// The Hollow's events. Each draw depends on its seed and a tick alone, so play cannot change them.
#include "hollow/hollow.h"
#include "rules/events.h"
#include "rules/lifecycle.h"
#include "rules/patches.h"

namespace ballorcs {
namespace {

// Boldness never takes an event beyond this percentage of its first strength.
constexpr int64_t kMostBold = 1000;

enum Draw { kDelay, kKind, kPlace, kFirstRubble };

int32_t draw(const World& world, Tick tick, int which, int32_t bound) {
  return random_below(random_bits(scramble(world.setup.seed[kHollow]), tick), which, bound);
}

// 100 at the start of the match.
int32_t boldness_at(const HollowPlan& plan, Tick tick) {
  return static_cast<int32_t>(
      std::min(100 + int64_t{plan.boldness} * tick / kTicksPerMinute, kMostBold));
}

void fire(World& world, const HollowPlan& plan) {
  const Omen& omen = world.omen;
  const CalamityPlan& calamity = plan.calamities[static_cast<size_t>(omen.kind)];
  const int frame = world.frame(kHollow);
  ++world.omen.fired[static_cast<size_t>(omen.kind)];
  report_to_all(world, EventKind::kCalamity, omen.cell, static_cast<int32_t>(omen.kind));
  if (omen.kind == Calamity::kIncursion) {
    const int32_t count =
        std::min(percent_of(calamity.count, boldness_at(plan, world.now())), hollow_room(world));
    const auto open = [&](Cell cell) { return world.terrain.passable(cell); };
    if (count > 0) {
      place_units(world, kHollow, world.rules.hollow.role,
                  world.grid.nearest_where(omen.cell, frame, open), count);
    }
    return;
  }
  int which = kFirstRubble;
  world.grid.for_disc(omen.cell, calamity.radius, frame, [&](Cell cell) {
    const int node = world.map.node_at[cell];
    if (omen.kind == Calamity::kFlood) {
      lay_patch(world, {cell, PatchKind::kFlood, kHollow, calamity.duration});
      if (node != kNone) spend_node(world, node);
    } else if (draw(world, world.now(), which++, 100) < calamity.rubble && node == kNone) {
      lay_patch(world, {cell, PatchKind::kRubble, kHollow, calamity.duration});
    }
  });
  evict_from_patches(world);
}

}  // namespace

void foretell(World& world, Tick previous) {
  if (!world.map.hollow) return;
  const HollowPlan& plan = *world.map.hollow;
  Omen& omen = world.omen;
  // From three quarters of the interval to five quarters, and shorter as it grows bolder.
  const int64_t wait = int64_t{plan.interval} * (75 + draw(world, previous, kDelay, 51)) /
                       ((100 + boldness_at(plan, previous)) / 2);
  omen.fires_at = previous == 0 ? plan.first_event
                                : previous + std::max(static_cast<Tick>(wait), plan.warning + 1);

  int32_t total_weight = 0;
  for (const CalamityPlan& calamity : plan.calamities) total_weight += calamity.weight;
  int32_t lot = draw(world, previous, kKind, total_weight);
  size_t kind = 0;
  while ((lot -= plan.calamities[kind].weight) >= 0) ++kind;
  omen.kind = static_cast<Calamity>(kind);

  const int32_t count = count_of(plan.epicentres);
  const int32_t place = draw(world, previous, kPlace, count);
  omen.cell = plan.epicentres[world.frame(kHollow) > 0 ? place : count - 1 - place];
}

void run_omen(World& world) {
  if (!world.map.hollow) return;
  const Omen& omen = world.omen;
  if (world.now() == omen.fires_at - world.map.hollow->warning) {
    report_to_all(world, EventKind::kWarning, omen.cell, static_cast<int32_t>(omen.kind));
  }
  if (world.now() < omen.fires_at) return;
  fire(world, *world.map.hollow);
  foretell(world, world.now());
}

}  // namespace ballorcs
