// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/cpu/to_dense.cc"

#include "phi/kernel.h"

template void phi::sparse::CooToDenseKernel<bool, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CooToDenseKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<bool, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);

template void phi::sparse::CsrToDenseKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::DenseTensor*);
