// The spatial index: who is in each hex, and who takes up room there. Derived, never saved.
// The order of a hex's units is arbitrary, so no result may depend on it.
#pragma once

#include "world/foe_map.h"
#include "world/state.h"

namespace ballorcs {

class Index {
 public:
  // `hostile` has, for each side, the sides that it fights; it is empty for a side not in play.
  void reset(const Grid& grid, const PerSide<SideMask>& hostile, int32_t slots) {
    hostile_ = hostile;
    sites_.assign(grid.size(), Site{});
    links_.assign(slots, Link{});
    for (int side = 0; side < kSides; ++side) {
      if (hostile[side] != 0) foes_[side].reset(grid);
    }
  }

  void add_slot() { links_.emplace_back(); }
  void reserve(size_t slots) { links_.reserve(slots); }
  // Empties every hex's list, ahead of linking the units again under their new slots.
  void unlink_all(const std::vector<Cell>& occupied) {
    for (const Cell cell : occupied) sites_[cell].first = kNoSlot;
    links_.resize(occupied.size());
  }

  void link(Slot u, Cell cell) {
    const Slot next = sites_[cell].first;
    links_[u] = {kNoSlot, next};
    if (next != kNoSlot) links_[next].previous = u;
    sites_[cell].first = u;
  }

  void unlink(Slot u, Cell cell) {
    const Link link = links_[u];
    (link.previous == kNoSlot ? sites_[cell].first : links_[link.previous].next) = link.next;
    if (link.next != kNoSlot) links_[link.next].previous = link.previous;
  }

  // Makes a unit in this hex a target for its foes, or no longer one.
  void expose(Side side, Cell cell) {
    if (sites_[cell].exposed[side]++ == 0) toggle_exposed(side, cell);
  }
  void conceal(Side side, Cell cell) {
    if (--sites_[cell].exposed[side] == 0) toggle_exposed(side, cell);
  }

  void claim(Side side, Cell cell, int spot) {
    Site& site = sites_[cell];
    ++site.load;
    ++site.claims[side];
    site.holders |= mask_of(side);
    site.spots |= static_cast<uint16_t>(1 << spot);
  }

  void release(Side side, Cell cell, int spot) {
    Site& site = sites_[cell];
    --site.load;
    site.holders &= static_cast<SideMask>(~((--site.claims[side] == 0) << side));
    site.spots &= static_cast<uint16_t>(~(1 << spot));
  }

  void add_resting(Cell cell, int change) {
    sites_[cell].resting = static_cast<uint16_t>(sites_[cell].resting + change);
  }
  bool any_resting(Cell cell) const { return sites_[cell].resting != 0; }

  // How many units take up room in the hex.
  int32_t load(Cell cell) const { return sites_[cell].load; }
  int taken_spots(Cell cell) const { return sites_[cell].spots & ((1 << kSpots) - 1); }
  bool held_against(Side side, Cell cell) const {
    return (sites_[cell].holders & hostile_[side]) != 0;
  }
  bool has_exposed(Side side, Cell cell) const {
    return (sites_[cell].exposed_sides & mask_of(side)) != 0;
  }
  bool occupied(Cell cell) const { return sites_[cell].first != kNoSlot; }
  Slot any_unit(Cell cell) const { return sites_[cell].first; }
  const FoeMap& foes_of(Side side) const { return foes_[side]; }

  // The visitor may unlink the unit that it is given, but no other.
  template <class Visit>
  void for_units(Cell cell, Visit&& visit) const {
    for (Slot u = sites_[cell].first, next; u != kNoSlot; u = next) {
      next = links_[u].next;
      visit(u);
    }
  }

 private:
  struct Site {
    Slot first = kNoSlot;
    uint16_t load = 0;
    uint16_t spots = 0;
    uint16_t resting = 0;
    SideMask holders = 0, exposed_sides = 0;
    PerSide<uint16_t> claims{}, exposed{};
  };

  struct Link {
    Slot previous = kNoSlot, next = kNoSlot;
  };

  void toggle_exposed(Side side, Cell cell) {
    const int others = sites_[cell].exposed_sides & ~mask_of(side);
    sites_[cell].exposed_sides ^= mask_of(side);
    for_bits(hostile_[side], [&](int watcher) {
      if ((others & hostile_[watcher]) == 0) foes_[watcher].toggle(cell);
    });
  }

  PerSide<SideMask> hostile_{};
  std::vector<Site> sites_;
  std::vector<Link> links_;
  PerSide<FoeMap> foes_;
};

}  // namespace ballorcs
