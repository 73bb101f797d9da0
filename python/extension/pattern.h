#pragma once

// A sparse pattern apart from any values, so that another library's indices need one check only.

#include "python/extension/errors.h"

namespace phi::python {

void BindPattern(nb::module_& module);

}  // namespace phi::python
