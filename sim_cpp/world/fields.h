// State is declared once. A table lists its columns in `columns(visit)`, and that list drives the
// hash, the snapshot, the checks on a loaded file, the diff, and adding and sweeping rows.
#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "core/fixed.h"
#include "core/ids.h"
#include "data/limits.h"

namespace ballorcs {

// The values that a column may hold. Some depend on the match.
struct Domain {
  enum Kind { kRange, kCell, kSlot, kRole, kAbility, kSide, kPlayer } kind;
  int64_t least = 0, most = 0;
};

namespace domain {

constexpr Domain range(int64_t least, int64_t most) { return {Domain::kRange, least, most}; }
template <class Enum>
constexpr Domain up_to(Enum last) {
  return range(0, static_cast<int64_t>(last));
}

constexpr Domain kAny = range(INT64_MIN, INT64_MAX);
constexpr Domain kFlag = range(0, 1);
constexpr Domain kCount = range(0, INT32_MAX);
constexpr Domain kTally = range(0, INT64_MAX / 2);
constexpr Domain kDeadline = range(0, kNever);
constexpr Domain kMoment = range(0, kLastTick);
constexpr Domain kCell{Domain::kCell};
constexpr Domain kSlot{Domain::kSlot};
constexpr Domain kRole{Domain::kRole};
constexpr Domain kAbility{Domain::kAbility};
constexpr Domain kSide{Domain::kSide};
constexpr Domain kPlayer{Domain::kPlayer};

}  // namespace domain

// One column of integers, with its type erased.
struct Field {
  std::string_view table, name;
  Domain domain;
  size_t width;
  bool is_signed;
  void* data;
  size_t count;
  // Null for a column of fixed length. Returns the new data.
  void* (*resize)(void* column, size_t count);
  void* column;

  size_t bytes() const { return width * count; }
  int64_t at(size_t index) const;
};

using FieldVisitor = std::function<void(const Field&)>;

namespace detail {

template <class T>
constexpr bool is_signed_field() {
  if constexpr (std::is_enum_v<T>) return std::is_signed_v<std::underlying_type_t<T>>;
  return std::is_same_v<T, Fixed> || std::is_signed_v<T>;
}

template <class T>
Field erase(T* data, size_t count) {
  static_assert(std::has_unique_object_representations_v<T> && !std::is_same_v<T, bool>);
  return {{}, {}, {}, sizeof(T), is_signed_field<T>(), data, count, nullptr, nullptr};
}

template <class T>
Field erase(T& scalar) {
  return erase(&scalar, 1);
}

template <class T, size_t kCount>
Field erase(std::array<T, kCount>& column) {
  return erase(column.data(), kCount);
}

template <class T>
Field erase(std::vector<T>& column) {
  Field field = erase(column.data(), column.size());
  field.column = &column;
  field.resize = [](void* erased, size_t count) -> void* {
    auto& typed = *static_cast<std::vector<T>*>(erased);
    typed.resize(count);
    return typed.data();
  };
  return field;
}

}  // namespace detail

// Only a visitor that was given a mutable table may write through a Field.
template <class Table>
void visit_table(std::string_view table_name, const Table& table, const FieldVisitor& visit) {
  const_cast<Table&>(table).columns([&](std::string_view name, auto& column, Domain domain) {
    Field field = detail::erase(column);
    field.table = table_name;
    field.name = name;
    field.domain = domain;
    visit(field);
  });
}

// For the tables whose columns are all vectors.
template <class Table>
void resize_rows(Table& table, size_t rows) {
  table.columns([&](std::string_view, auto& column, Domain) { column.resize(rows); });
}

template <class Table>
void reserve_rows(Table& table, size_t rows) {
  table.columns([&](std::string_view, auto& column, Domain) { column.reserve(rows); });
}

// Appends a row of zeros and returns its index.
template <class Table>
int32_t add_row(Table& table) {
  table.columns([](std::string_view, auto& column, Domain) { column.emplace_back(); });
  return table.size() - 1;
}

template <class Table>
void erase_row(Table& table, int32_t row) {
  table.columns(
      [&](std::string_view, auto& column, Domain) { column.erase(column.begin() + row); });
}

// `rows` must ascend.
template <class Table>
void keep_rows(Table& table, const std::vector<int32_t>& rows) {
  table.columns([&](std::string_view, auto& column, Domain) {
    auto* values = column.data();
    const int32_t* kept = rows.data();
    for (size_t i = 0, count = rows.size(); i < count; ++i) values[i] = values[kept[i]];
    column.resize(rows.size());
  });
}

}  // namespace ballorcs
