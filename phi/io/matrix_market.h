#pragma once

#include <filesystem>

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi::io {

/// Reads a Matrix Market file, plain or gzipped, on the current context's threads.
///
/// A "coordinate" file gives a COO matrix with its entries in the file's order; the indices are
/// int32 if the sizes and nnz fit, else int64. An "array" file gives a dense matrix. Symmetric,
/// skew-symmetric and Hermitian matrices come back whole, and a vector as one column.
///
/// The default dtype is the file's: float64 for real and pattern, int64 for integer, complex128 for
/// complex. A floating dtype rounds, and overflows to infinity. Any other loss is an error.
///
/// A fault in the file throws an `Error` that reads `FILE:LINE: cause`. Memory follows what the
/// file holds, never what its header claims.
PHI_API Tensor read_matrix_market(const std::filesystem::path& path,
                                  DataType dtype = DataType::UNDEFINED);

/// Writes a dense matrix as an "array" file, or the stored entries of a sparse one as a
/// "coordinate" file, gzipped if the name ends in ".gz". Read with the same dtype, the numbers come
/// back exactly.
///
/// The write is atomic: if it fails, what was at `path` is untouched. An existing file keeps its
/// permissions, and a symbolic link is written through.
PHI_API void write_matrix_market(const std::filesystem::path& path, const Tensor& matrix);

}  // namespace phi::io
