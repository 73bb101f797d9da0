// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/indexing/cpu/ids.cc"

#include "phi/kernel.h"

template void phi::OneHotKernel<void, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, phi::DenseTensor*);

template void phi::ShardIndexKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, int, phi::DenseTensor*);

template void phi::ShardIndexKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, int, int, int, int, phi::DenseTensor*);
