// A wall of flame and a barricade. Both are centred on the target, crosswise to the cast.
#include "abilities/areas.h"
#include "rules/patches.h"

namespace ballorcs {
namespace {

template <PatchKind kKind>
bool suits(const World& world, Cell cell) {
  if (!world.terrain.passable(cell)) return false;
  // A barricade buries nobody, and a foe can never block a camp with one.
  return kKind == PatchKind::kFire ||
         (!world.index.occupied(cell) && world.index.load(cell) == 0 && !world.map.is_spawn(cell));
}

template <PatchKind kKind>
void apply(World& world, const Cast& cast) {
  for_area(world, cast, [&](Cell cell) {
    if (!suits<kKind>(world, cell)) return;
    lay_patch(world, {cell, kKind, cast.side, cast.ability->duration, cast.ability->amount});
  });
}

template <PatchKind kKind>
Reason check(const World& world, const Cast& cast) {
  if (cast.cell == cast.from) return Reason::kTooClose;
  bool any = false;
  for_area(world, cast, [&](Cell cell) { any |= suits<kKind>(world, cell); });
  return any ? Reason::kAccepted : Reason::kBadGround;
}

bool aim_through_foes(const World& world, Cast& cast) {
  return aim_at_foes(world, cast, 2, 4, head_count(world, cast.side, 1, -1));
}

constexpr Parameter kFireNumbers[] = {parameter::kRange, parameter::kRadius, parameter::kDuration,
                                      parameter::amount("damage")};
constexpr Parameter kBarricadeNumbers[] = {parameter::kRange, parameter::kRadius,
                                           parameter::kDuration};

}  // namespace

extern const Mechanic kFire{"fire",
                            Aim::kHex,
                            kFireNumbers,
                            apply<PatchKind::kFire>,
                            aim_through_foes,
                            check<PatchKind::kFire>,
                            true,
                            Shape::kWall};
extern const Mechanic kBarricade{"barricade",
                                 Aim::kHex,
                                 kBarricadeNumbers,
                                 apply<PatchKind::kBarricade>,
                                 aim_before_foes,
                                 check<PatchKind::kBarricade>,
                                 true,
                                 Shape::kWall};

}  // namespace ballorcs
