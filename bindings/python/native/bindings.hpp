// The parts of `outflank._core`. The package beside this folder gives them their public face.
#pragma once

#include <nanobind/nanobind.h>

namespace outflank::python {

namespace nb = nanobind;

void bind_game(nb::module_& module);
void bind_reader(nb::module_& module);
void bind_engine(nb::module_& module);
void bind_boards(nb::module_& module);
void bind_searches(nb::module_& module);

}  // namespace outflank::python
