// Which rows of the unit table a view shows, and copying them out.
#include "view/view.h"

namespace ballorcs {
namespace {

constexpr int32_t kRun = 8;

// Values pass through a local array, so that the compiler knows that a store changes no input.
template <int32_t kCount, class T, class Read>
inline void copy_run(T* to, Read&& read) {
  T values[kCount];
  for (int32_t i = 0; i < kCount; ++i) values[i] = static_cast<T>(read(i));
  std::memcpy(to, values, sizeof values);
}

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

int32_t View::count_units() const {
  if (!fogged_) return world_->living();
  int32_t count = 0;
  for_units([&](const SeenUnit&) { ++count; });
  return count;
}

BALLORCS_WIDE void View::copy_units(const UnitColumns& columns) const {
  const Units& units = world_->units;
  const UnitColumns to = columns;
  const Grid::Decoder decode = grid().decoder();
  const auto *id = units.id.data(), *hp = units.hp.data(), *cell = units.cell.data();
  const auto *side = units.side.data(), *role = units.role.data();
  const auto *x = units.x.data(), *y = units.y.data();
  const auto copy = [=](auto count, int32_t row, Slot u) {
    copy_run<count>(to.id + row, [&](int i) { return id[u + i]; });
    copy_run<count>(to.side + row, [&](int i) { return public_side(side[u + i]); });
    copy_run<count>(to.role + row, [&](int i) { return role[u + i]; });
    copy_run<count>(to.x + row, [&](int i) { return x[u + i].raw; });
    copy_run<count>(to.y + row, [&](int i) { return y[u + i].raw; });
    copy_run<count>(to.q + row, [&](int i) { return decode(cell[u + i]).q; });
    copy_run<count>(to.r + row, [&](int i) { return decode(cell[u + i]).r; });
    copy_run<count>(to.hp + row, [&](int i) { return hp[u + i]; });
  };
  const int32_t total = count_units();
  for (int32_t first = 0, row = 0; row < total; first += kBlockRows) {
    for (uint64_t seen = seen_rows(first); seen != 0;) {
      const int start = lowest_bit(seen);
      int32_t length = 1;
      if (row + kRun <= total) {
        // A whole run is copied however few of it are wanted, and the next overwrites the rest.
        copy(std::integral_constant<int32_t, kRun>(), row, first + start);
        length = lowest_bit(~(seen >> start) | 1 << kRun);
      } else {
        copy(std::integral_constant<int32_t, 1>(), row, first + start);
      }
      row += length;
      seen &= ~(((uint64_t{1} << length) - 1) << start);
    }
  }
}

}  // namespace ballorcs
