#pragma once

#include <filesystem>

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi::io {

/// Reads a file of `numpy.save` or `scipy.sparse.save_npz`, told apart by content and not by name.
///
/// An .npy file gives a contiguous dense tensor. An .npz file gives CSR if it holds a csr matrix,
/// and COO if it holds a coo, csc, bsr or dia one, or a csr vector; its checksums and indices are
/// checked. A dtype that phi lacks is refused, and nothing is ever unpickled.
///
/// A fault in the file throws an `Error` that reads `FILE: cause`. Memory follows what the file
/// holds, never what a header claims.
PHI_API Tensor load(const std::filesystem::path& path);

/// Writes a dense tensor as .npy, for `numpy.load`, or a sparse one as .npz, for
/// `scipy.sparse.load_npz`. The name is used as given, and refused if its suffix stands for another
/// format.
///
/// `load` gives back the same tensor, so what the format cannot hold is refused: bfloat16, a dense
/// tensor's LoD or layout tag, sparse float16, COO with dense axes, and batched CSR.
///
/// The write is atomic: if it fails, what was at `path` is untouched. An existing file keeps its
/// permissions, and a symbolic link is written through.
PHI_API void save(const std::filesystem::path& path, const Tensor& tensor);

}  // namespace phi::io
