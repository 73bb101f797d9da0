// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/sparse/cpu/coalesce.cc"

#include "phi/kernel.h"

template void phi::sparse::CoalesceCooKernel<bool, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCooKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCooTensor&, phi::SparseCooTensor*);

template void phi::sparse::CoalesceCsrKernel<bool, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<uint8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<int8_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<int16_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<int32_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<int64_t, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<phi::complex64, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);

template void phi::sparse::CoalesceCsrKernel<phi::complex128, phi::CPUContext>(
    const phi::CPUContext&, const phi::SparseCsrTensor&, phi::SparseCsrTensor*);
