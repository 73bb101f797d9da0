#pragma once

// What `phiops._testing` rests on.

#include <cstddef>
#include <cstdint>

#include "phi/api/context.h"
#include "python/extension/errors.h"

namespace phi::python {

/// A context on the stream of `plain`, whose new memory on the CPU and on `gpu` is all 0xFF bytes.
Context Poisoned(const Context& plain, Place gpu, size_t most_bytes = SIZE_MAX);
bool IsPoisoned(const Context& context);

void BindTesting(nb::module_& module);

}  // namespace phi::python
