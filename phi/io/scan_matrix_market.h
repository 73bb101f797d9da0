#pragma once

#include <filesystem>

#include "phi/api/tensor.h"
#include "phi/core/export.h"
#include "phi/core/function_ref.h"

namespace phi::io {

/// Reads a "coordinate" file as `read_matrix_market` does, but holds only a few megabytes of it at
/// a time. `visit` gets each stretch of entries as a COO matrix of the whole shape, which is
/// returned. A fault in the file is found only on reaching it.
PHI_API Shape scan_matrix_market(const std::filesystem::path& path, DataType dtype,
                                 FunctionRef<void(const Tensor&)> visit);

}  // namespace phi::io
