#include "save/diff.h"

#include <cstring>

#include "save/archive.h"

namespace ballorcs {
namespace {

std::vector<Field> fields_of(const State& state) {
  std::vector<Field> fields;
  state.visit_fields([&](const Field& field) { fields.push_back(field); });
  return fields;
}

// The length of the two columns' common beginning.
size_t rows_alike(const Field& left, const Field& right) {
  const size_t count = std::min(left.count, right.count);
  if (count == 0 || std::memcmp(left.data, right.data, count * left.width) == 0) return count;
  size_t row = 0;
  while (left.at(row) == right.at(row)) ++row;
  return row;
}

}  // namespace

std::string Difference::text() const {
  const std::string values = std::to_string(left) + " against " + std::to_string(right);
  if (row == kNone) return field + " has " + values + " rows";
  if (unit != kNoUnit) return field + " of unit " + std::to_string(unit) + " is " + values;
  return field + "[" + std::to_string(row) + "] is " + values;
}

std::optional<Difference> first_difference(const State& left, const State& right) {
  const std::vector<Field> lefts = fields_of(left), rights = fields_of(right);
  const Field* a = nullptr;
  const Field* b = nullptr;
  size_t first_row = SIZE_MAX;
  for (size_t i = 0; i < lefts.size() && (!a || lefts[i].table == a->table); ++i) {
    const size_t row = rows_alike(lefts[i], rights[i]);
    if (row < std::max(lefts[i].count, rights[i].count) && row < first_row) {
      first_row = row, a = &lefts[i], b = &rights[i];
    }
  }
  if (!a) return {};
  const Tick tick = left.progress.tick;
  if (first_row == std::min(a->count, b->count)) {
    return Difference{tick,
                      field_name(*a),
                      kNone,
                      kNoUnit,
                      static_cast<int64_t>(a->count),
                      static_cast<int64_t>(b->count)};
  }
  const UnitId unit = a->table == "units" ? left.units.id[first_row] : kNoUnit;
  return Difference{tick, field_name(*a),   static_cast<int32_t>(first_row),
                    unit, a->at(first_row), b->at(first_row)};
}

}  // namespace ballorcs
