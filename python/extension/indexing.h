#pragma once

#include "phi/api/tensor.h"
#include "python/extension/errors.h"

namespace phi::python {

/// Adds NumPy's basic indexing, which gives views, and iteration over the first axis.
void BindIndexing(nb::class_<Tensor>& type);

}  // namespace phi::python
