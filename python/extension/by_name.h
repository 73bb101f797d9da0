#pragma once

#include "python/extension/errors.h"

namespace phi::python {

/// Adds what takes an op's name: `schema`, `infer` and `vjp`, with what they take and give.
void BindByName(nb::module_& module);

}  // namespace phi::python
