#pragma once

// Running kernels on the OpenMP threads of another library. Its idle threads spin, so a pool of our
// own beside them would have to fight them for the processors.

#include "python/extension/errors.h"

namespace phi::python {

void BindOpenMp(nb::module_& module);

}  // namespace phi::python
