#pragma once

#include "python/extension/errors.h"

namespace phi::python {

/// Adds `Function`, the one type of callable that serves every op of the registry.
void BindFunction(nb::module_& module);

}  // namespace phi::python
