#pragma once

// Sparse tensors as the archives of scipy.sparse.save_npz: an .npy member for each array.

#include "phi/api/tensor.h"
#include "phi/io/atomic_file.h"
#include "phi/io/numpy/zip_reader.h"

namespace phi::io::numpy {

Tensor ReadSparseNpz(const ZipReader& archive);

/// An error if SciPy has no form for the sparse `x`.
void RequireFitsSparseNpz(const Tensor& x);

/// `x` is on the CPU, and fits.
void WriteSparseNpz(const Tensor& x, AtomicFile& file);

}  // namespace phi::io::numpy
