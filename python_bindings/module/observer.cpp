#include "observer.h"

#include <algorithm>
#include <numeric>

#include "rules/ending.h"

namespace ballorcs::python {

namespace {
constexpr int32_t kWhole = 1000;
}

Observer::Observer(const World& world, bool detailed) : world_(world), detailed_(detailed) {
  lowest_share_.fill(kWhole);
  if (detailed) details_.roles.resize(world.rules.roles.size() * Details::kRoleColumns);
  weigh_armies();
}

void Observer::after_tick() {
  for (const Event& event : world_.events) {
    if (event.kind == EventKind::kHit) note_hit(event);
    if (event.kind == EventKind::kTurn) note_loss(event.tick, event.other, false);
    if (event.kind == EventKind::kDeath) {
      note_loss(event.tick, event.subject, (event.detail & mask_of(kHollow)) != 0);
    }
  }
  if (world_.now() % kTicksPerSecond == 0) weigh_armies();
}

void Observer::weigh_armies() {
  if (contact_ == kNone && !detailed_) return;
  const PerSide<int64_t> values = army_values(world_);
  const int players = world_.map.players();
  if (detailed_) details_.values.insert(details_.values.end(), &values[0], &values[players]);
  const int64_t total = std::accumulate(&values[0], &values[players], int64_t{0});
  for (int side = 0; side < players && total > 0 && contact_ != kNone; ++side) {
    lowest_share_[side] =
        std::min(lowest_share_[side], static_cast<int32_t>(values[side] * kWhole / total));
  }
}

void Observer::note_hit(const Event& hit) {
  const bool by_side = hit.subject.side != kHollow, on_side = hit.other.side != kHollow;
  if (contact_ == kNone && by_side && on_side) contact_ = hit.tick;
  if (!detailed_) return;
  if (by_side) tally(hit.subject.role, Details::kDealt) += hit.detail;
  if (on_side) tally(hit.other.role, Details::kTaken) += hit.detail;
}

void Observer::note_loss(Tick tick, const Party& lost, bool to_hollow) {
  if (lost.side == kHollow || world_.rules.roles[lost.role].summoned) return;
  const int32_t value = world_.stats(birth_side_of(lost.unit), lost.role).cost;
  losses_.push_back({tick, lost.side, value, to_hollow});
  if (!detailed_) return;
  const Hex hex = world_.grid.hex(lost.cell);
  details_.deaths.insert(details_.deaths.end(), {hex.q, hex.r, to_hollow});
  ++tally(lost.role, Details::kDied);
}

int64_t& Observer::tally(RoleId role, Details::RoleColumn column) {
  return details_.roles[role * Details::kRoleColumns + column];
}

Story Observer::story() const {
  const Progress& end = world_.progress;
  Story story;
  story.contact = contact_;
  story.nodes_eaten = world_.omen.nodes_eaten;
  for (const int64_t count : world_.sides.hollowed) story.units_hollowed += count;
  if (end.winner == kNone) return story;
  if (contact_ != kNone) story.winner_low = lowest_share_[end.winner];
  Tick last = kNone;
  for (auto loss = losses_.rbegin(); loss != losses_.rend(); ++loss) {
    if (!world_.hostile(loss->side, end.winner)) continue;
    // Several may fall on the last tick, and their order means nothing.
    last = std::max(last, loss->tick);
    story.hollow_took_last |=
        loss->to_hollow && loss->tick == last && world_.census.orcs[loss->side] == 0;
    if (loss->tick < end.tick - kTicksPerMinute) continue;
    story.last_losses += loss->value;
    story.last_losses_to_hollow += loss->to_hollow ? loss->value : 0;
  }
  return story;
}

Details Observer::take_details() {
  details_.casts.resize(world_.rules.abilities.size());
  for (Side side = 0; side < world_.map.players() && detailed_; ++side) {
    for (RoleId role = 0; role < world_.rules.roles.size(); ++role) {
      tally(role, Details::kSpent) +=
          world_.bought.by_side[side][role] * world_.stats(side, role).cost;
    }
    for (size_t ability = 0; ability < details_.casts.size(); ++ability) {
      details_.casts[ability] += world_.casts.by_side[side][ability];
    }
  }
  return std::move(details_);
}

}  // namespace ballorcs::python
