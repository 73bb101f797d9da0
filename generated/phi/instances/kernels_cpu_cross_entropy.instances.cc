// Generated from the op specs. Do not edit.
//
// Compiles a source file with what the specs ask of it. An error below the includes means that a
// function's signature is not the one that its spec entry gives, which is the one shown.

#include "phi/kernels/cpu/cross_entropy.cc"

#include "phi/kernel.h"

template void phi::CrossEntropyWithSoftmaxKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool, int, int,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool, int, int,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool, int, int,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&, bool, bool, int, int,
    phi::DenseTensor*, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxGradKernel<phi::float16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, bool, int, int, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxGradKernel<phi::bfloat16, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, bool, int, int, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxGradKernel<float, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, bool, int, int, phi::DenseTensor*);

template void phi::CrossEntropyWithSoftmaxGradKernel<double, phi::CPUContext>(
    const phi::CPUContext&, const phi::DenseTensor&, const phi::DenseTensor&,
    const phi::DenseTensor&, const phi::DenseTensor*, bool, bool, int, int, phi::DenseTensor*);
