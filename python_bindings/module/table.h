// Many matches that agents play, stepped together on threads, into NumPy's buffers.
#pragma once

#include "convert.h"

namespace ballorcs::python {

void bind_table(py::module_& module);

}  // namespace ballorcs::python
