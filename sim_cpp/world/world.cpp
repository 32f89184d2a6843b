#include "world/world.h"

namespace ballorcs {
namespace {

// Room for a whole ordinary match is set aside at the start. Larger ones grow as they go.
constexpr int32_t kMostReserved = 4096;

}  // namespace

World::World(GameDataPtr game_data, const Setup& match_setup, State state)
    : State(std::move(state)),
      data(std::move(game_data)),
      rules(data->rules),
      map(data->map),
      grid(map.grid),
      setup(match_setup) {
  for (Side side = 0; side < map.players(); ++side) turns_[sides_in_play_++] = side;
  turns_[sides_in_play_++] = kHollow;
  for (const Side side : turn_order()) {
    frames_[side] = side == kHollow ? setup.orientation : side % 2 == 0 ? 1 : -1;
    for (const Side other : turn_order()) {
      if (setup.team[side] != setup.team[other]) hostile_[side] |= mask_of(other);
    }
    const int tribe = setup.tribe[side];
    for (size_t each = 0; each < rules.roles.size(); ++each) {
      stats_[side][each] =
          tribe == kNone ? rules.roles[each].stats : rules.tribes[tribe].stats[each];
    }
  }
  reserve_slots(std::min(2 * map.players() * map.unit_cap, kMostReserved));
  rebuild_caches();
}

void World::reserve_slots(size_t slots) {
  reserve_rows(units, slots);
  index.reserve(slots);
  scratch.harm.reserve(slots);
  census.first_queued.reserve(slots);
}

Slot World::add_slot() {
  // Doubling, as a vector would, could leave half of a large army's memory unused.
  if (units.id.size() == units.id.capacity()) reserve_slots(units.id.size() * 9 / 8 + 64);
  index.add_slot();
  scratch.harm.emplace_back();
  census.first_queued.push_back(kNone);
  return add_row(units);
}

void World::rebuild_caches() {
  draw_turn_order();
  terrain.reset(*data);
  cover_terrain();
  paths.reset(grid, terrain);
  index.reset(grid, hostile_, units.size());
  scratch.seen.assign(grid.size(), 0);
  scratch.jams.assign(grid.size(), Jam{});
  census.orcs = census.summoned = census.paid_for = {};
  census.income_stale = true;
  for (Slot u = 0; u < units.size(); ++u) {
    if (!units.alive(u)) continue;
    if (!units.has(u, Status::kEvade)) index.expose(units.side[u], units.cell[u]);
    index.claim(units.side[u], units.claim[u], units.spot[u]);
    index.add_resting(units.cell[u], rests(units.gait[u]));
    ++head_count(u);
  }
  for (int32_t row = 0; row < purchases.size(); ++row) {
    census.paid_for[purchases.side[row]] += purchases.count[row];
  }
  rebuild_slots();
}

void World::cover_terrain() {
  census.first_patch_end = kNever;
  for (int32_t row = 0; row < patches.size(); ++row) {
    terrain.cover(patches.cell[row], patches.kind[row]);
    census.first_patch_end = std::min(census.first_patch_end, patches.until[row]);
  }
}

void World::rebuild_slots() {
  index.unlink_all(units.cell);
  for (std::vector<Slot>& roster : census.roster) roster.clear();
  census.dead = 0;
  census.channellers.clear();
  for (Slot u = 0; u < units.size(); ++u) {
    census.roster[birth_side_of(units.id[u])].push_back(u);
    if (units.alive(u)) {
      index.link(u, units.cell[u]);
      if (units.order[u] == Order::kChannel) census.channellers.push_back(u);
    } else {
      ++census.dead;
    }
  }
  scratch.harm.assign(units.size(), Harm{});
  rebuild_queue_links();
}

void World::rebuild_queue_links() {
  census.first_queued.assign(units.size(), kNone);
  census.next_queued.assign(queued.size(), kNone);
  census.used_queued = 0;
  for (int32_t row = queued.size(); row-- > 0;) {
    if (queued.unit[row] == kNoSlot) {
      ++census.used_queued;
    } else {
      census.next_queued[row] = std::exchange(census.first_queued[queued.unit[row]], row);
    }
  }
}

Slot World::find(UnitId id) const {
  if (id < 0 || birth_side_of(id) >= kSides) return kNoSlot;
  const std::vector<Slot>& roster = census.roster[birth_side_of(id)];
  if (roster.empty()) return kNoSlot;
  size_t place = last_found_ + 1;
  if (place >= roster.size() || units.id[roster[place]] != id) {
    // Serials ascend by one or more, which bounds the search from both ends.
    const int32_t last = count_of(roster) - 1;
    const int32_t most = std::clamp(serial_of(id) - serial_of(units.id[roster[0]]), 0, last);
    place = std::clamp(last - (serial_of(units.id[roster[last]]) - serial_of(id)), 0, most);
    // It has no branches, since its turns cannot be predicted.
    for (size_t size = most - place + 1; size > 1; size -= size / 2) {
      place += units.id[roster[place + size / 2]] <= id ? size / 2 : 0;
    }
  }
  last_found_ = place;
  return units.id[roster[place]] == id && units.alive(roster[place]) ? roster[place] : kNoSlot;
}

void sort_by_key(const World& world, std::vector<Slot>& slots) {
  std::sort(slots.begin(), slots.end(),
            [&](Slot a, Slot b) { return world.key(a) < world.key(b); });
}

void World::draw_turn_order() {
  PerSide<uint64_t> lots{};
  const PerSide<Side> in_play = turns_;
  for (size_t i = 0; i < sides_in_play_; ++i) {
    // The complement keeps these apart from the units' keys.
    lots[i] = random_bits(~setup.seed[in_play[i]], static_cast<uint64_t>(now()));
  }
  for (size_t i = 0; i < sides_in_play_; ++i) {
    size_t place = 0;
    for (size_t other = 0; other < sides_in_play_; ++other) place += lots[other] < lots[i];
    turns_[place] = in_play[i];
  }
}

}  // namespace ballorcs
