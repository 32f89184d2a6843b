// Which rows of the unit table a view shows, and copying them out.
#include "core/compaction.h"
#include "view/view.h"

namespace ballorcs {
namespace {

// Few enough for the buffers to stay in the nearest cache.
constexpr int32_t kChunkRows = 2048;

}  // namespace

uint64_t View::seen_rows(Slot first) const {
  const Units& units = world_->units;
  const int32_t size = std::min(kBlockRows, units.size() - first);
  const uint64_t living = ~rows_below(units.hp, first, 1) & ~uint64_t{0} >> (kBlockRows - size);
  if (!fogged_) return living;
  // A unit sees its own hex, so the viewer's own need no test of their own.
  const Cell* cells = &units.cell[first];
  uint64_t in_sight = 0;
  for (int32_t i = size; i-- > 0;) in_sight += in_sight + visibility_.has(grid().hex(cells[i]));
  return living & in_sight;
}

uint64_t View::own_rows(Slot first) const {
  const Units& units = world_->units;
  uint64_t own = 0;
  for (int32_t i = std::min(kBlockRows, units.size() - first); i-- > 0;)
    own += own + (units.side[first + i] == viewer_);
  return own & ~rows_below(units.hp, first, 1);
}

int32_t View::count_units() const {
  if (!fogged_) return world_->living();
  int32_t count = 0;
  for_units([&](const SeenUnit&) { ++count; });
  return count;
}

BALLORCS_WIDE void View::copy_units(const UnitColumns& to) const {
  const Units& units = world_->units;
  const Grid::Decoder decode = grid().decoder();
  std::array<Fixed, kChunkRows> places;
  for (int32_t first = 0, row = 0; first < units.size(); first += kChunkRows) {
    const int32_t rows = std::min(kChunkRows, units.size() - first);
    uint8_t seen[kChunkRows / 8];
    for (int32_t i = 0; i < rows; i += kBlockRows) store_word(seen + i / 8, seen_rows(first + i));
    const int32_t count = count_flags(seen, rows);
    const auto copy = [&](const auto& column, auto* out) {
      copy_flagged(&column[first], seen, count, out);
    };
    const auto widen = [&](const std::vector<Fixed>& column, int64_t* out) {
      copy(column, places.data());
      for (int32_t i = 0; i < count; ++i) out[i] = places[i].raw;
    };
    copy(units.id, to.id + row);
    copy(units.role, reinterpret_cast<RoleId*>(to.role + row));
    copy(units.hp, to.hp + row);
    widen(units.x, to.x + row);
    widen(units.y, to.y + row);
    int8_t* const side = to.side + row;
    copy(units.side, reinterpret_cast<Side*>(side));
    for (int32_t i = 0; i < count; ++i) side[i] = static_cast<int8_t>(public_side(side[i]));
    int32_t *const q = to.q + row, *const r = to.r + row;
    copy(units.cell, r);
    for (int32_t i = 0; i < count; ++i) {
      const Hex hex = decode(r[i]);
      q[i] = hex.q, r[i] = hex.r;
    }
    row += count;
  }
}

}  // namespace ballorcs
