// Between the sim's values and Python's. This is the only layer that throws.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>

#include "view/describe.h"

namespace ballorcs::python {

namespace py = pybind11;

// Becomes ballorcs.Error.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Becomes ballorcs.Desync.
struct Desync : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class Exception = BadInput>
void require(const Failure& failure) {
  if (failure) throw Exception(failure->message);
}

template <class T>
T unwrap(Result<T> result) {
  if (!result) throw BadInput(result.error().message);
  return std::move(*result);
}

py::object to_python(const Tree& tree);

// id, side, role, x, y, q, r and hp.
py::tuple unit_columns(const View& view);
// id, form, full hp and the bits of the statuses.
py::tuple condition_columns(const View& view);
// id, order, goal q and goal r, for the units whose orders the viewer may know.
py::tuple order_columns(const View& view);
// A copy of every hashed field, by name.
py::dict state_columns(const State& state);

}  // namespace ballorcs::python
