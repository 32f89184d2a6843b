// The eyes and hands of a fight in which each unit is an agent.
#pragma once

#include "convert.h"

namespace ballorcs::python {

void bind_brawl(py::module_& module);

}  // namespace ballorcs::python
