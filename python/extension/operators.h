#pragma once

#include <nanobind/nanobind.h>

namespace phi::python {

/// The type slots of a tensor's operators, which CPython calls with no dispatch in between.
const PyType_Slot* OperatorSlots();

}  // namespace phi::python
