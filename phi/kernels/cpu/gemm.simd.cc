// Eigen's product, built for each ISA in a namespace of its own so that the builds share no symbol.

#include "phi/kernels/cpu/gemm.h"

#define PHI_PASTE(a, b) a##b
#define PHI_JOIN(a, b) PHI_PASTE(a, b)
#define Eigen PHI_JOIN(PhiEigen, PHI_ISA)
#define EIGEN_DONT_PARALLELIZE
#define EIGEN_NO_DEBUG
#include <Eigen/Core>

namespace phi::cpu {
namespace {

template <typename T, int order>
using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, order>;

template <typename Plain>
using View = Eigen::Map<Plain, Eigen::Unaligned, Eigen::OuterStride<>>;

template <typename T, typename Visitor>
void VisitView(const GemmOperand<T>& operand, int64_t rows, int64_t columns, const Visitor& visit) {
  const Eigen::OuterStride<> leading(operand.leading);
  if (operand.column_major) {
    visit(View<const Matrix<T, Eigen::ColMajor>>(operand.data, rows, columns, leading));
  } else {
    visit(View<const Matrix<T, Eigen::RowMajor>>(operand.data, rows, columns, leading));
  }
}

}  // namespace

template <Isa isa, typename T>
void RunGemm(const Gemm<T>& gemm) {
  View<Matrix<T, Eigen::RowMajor>> c(gemm.c, gemm.m, gemm.n, Eigen::OuterStride<>(gemm.c_leading));
  VisitView(gemm.a, gemm.m, gemm.k, [&](const auto& a) {
    VisitView(gemm.b, gemm.k, gemm.n, [&](const auto& b) { c.noalias() = a * b; });
  });
}

template void RunGemm<Isa::PHI_ISA>(const Gemm<float>&);
template void RunGemm<Isa::PHI_ISA>(const Gemm<double>&);

}  // namespace phi::cpu
