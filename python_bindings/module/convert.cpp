#include "convert.h"

#include <nlohmann/json.hpp>

#include "save/archive.h"

namespace ballorcs::python {
namespace {

template <class T>
struct Column {
  explicit Column(py::ssize_t size) : array(size), data(array.mutable_data()) {}

  py::array_t<T> array;
  T* data;
};

}  // namespace

py::object to_python(const Tree& tree) {
  if (tree.is_boolean()) return py::bool_(tree.get<bool>());
  if (tree.is_number()) return py::int_(tree.get<int64_t>());
  if (tree.is_string()) return py::str(tree.get_ref<const std::string&>());
  if (tree.is_array()) {
    py::list items;
    for (const Tree& item : tree) items.append(to_python(item));
    // Tuples, so that a hex read from the sim equals the (q, r) that was sent to it.
    return py::tuple(items);
  }
  if (!tree.is_object()) return py::none();
  py::dict members;
  for (const auto& [key, value] : tree.get_ref<const Tree::object_t&>()) {
    members[py::str(key)] = to_python(value);
  }
  return std::move(members);
}

py::tuple unit_columns(const View& view) {
  const int32_t count = view.count_units();
  Column<int32_t> id(count), q(count), r(count), hp(count);
  Column<int8_t> side(count), role(count);
  // Wide, so that squaring a distance in NumPy cannot overflow.
  Column<int64_t> x(count), y(count);
  view.copy_units({id.data, side.data, role.data, x.data, y.data, q.data, r.data, hp.data});
  return py::make_tuple(id.array, side.array, role.array, x.array, y.array, q.array, r.array,
                        hp.array);
}

py::tuple condition_columns(const View& view) {
  const int32_t count = view.count_units();
  Column<int32_t> id(count), full_hp(count);
  Column<int8_t> form(count), statuses(count);
  size_t row = 0;
  view.for_units([&](const SeenUnit& unit) {
    id.data[row] = unit.id();
    form.data[row] = static_cast<int8_t>(unit.form());
    full_hp.data[row] = unit.body().hp;
    statuses.data[row++] = static_cast<int8_t>(unit.statuses());
  });
  return py::make_tuple(id.array, form.array, full_hp.array, statuses.array);
}

py::tuple order_columns(const View& view) {
  int32_t count = 0;
  view.for_units([&](const SeenUnit& unit) { count += unit.confides(); });
  Column<int32_t> id(count), q(count), r(count);
  Column<int8_t> order(count);
  size_t row = 0;
  view.for_units([&](const SeenUnit& unit) {
    if (!unit.confides()) return;
    id.data[row] = unit.id();
    order.data[row] = static_cast<int8_t>(unit.order());
    q.data[row] = view.grid().hex(unit.goal()).q;
    r.data[row++] = view.grid().hex(unit.goal()).r;
  });
  return py::make_tuple(id.array, order.array, q.array, r.array);
}

py::dict state_columns(const State& state) {
  py::dict columns;
  state.visit_fields([&](const Field& field) {
    const py::dtype type((field.is_signed ? "i" : "u") + std::to_string(field.width));
    columns[py::str(field_name(field))] =
        py::array(type, {static_cast<py::ssize_t>(field.count)}, field.data);
  });
  return columns;
}

}  // namespace ballorcs::python
