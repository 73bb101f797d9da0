#pragma once

// Memory that is shared with other libraries.

#include <string_view>

#include "phi/api/tensor.h"
#include "python/extension/errors.h"

namespace phi::python {

/// An error from `function` if `x` is sparse or a placeholder.
void RequireDenseElements(const Tensor& x, std::string_view function);

/// An array over the elements of `x`, which it keeps alive.
nb::object ToNumPy(const Tensor& x, std::string_view function);

void BindDlpack(nb::module_& module, nb::class_<Tensor>& type);

}  // namespace phi::python
