// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/cpu/add_n.cc"

#include "phi/kernel.h"

template void phi::AddNKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);

template void phi::AddNKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const std::vector<const phi::DenseTensor*>&, phi::DenseTensor*);
