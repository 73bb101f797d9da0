#include <concepts>
#include <cstdlib>
#include <optional>

#include "phi/kernel.h"
#include "phi/kernels/decompositions/solvers.h"
#include "phi/kernels/matmul.h"

namespace phi {
namespace {

template <typename DeviceContext>
DenseTensor Inverted(const DeviceContext& ctx, const DenseTensor& x) {
  if constexpr (std::same_as<DeviceContext, CPUContext>) {
    DenseTensor inverse = ctx.Empty(x.dims(), x.dtype());
    linalg::Invert(ctx, x, &inverse);
    return inverse;
  } else {
    Fail("a negative n needs the inverse of x, which only the CPU computes");
  }
}

// By repeated squaring. `n` is not 0.
template <typename DeviceContext>
DenseTensor Power(const DeviceContext& ctx, const DenseTensor& x, int64_t n) {
  const auto product = [&](const DenseTensor& a, const DenseTensor& b) {
    DenseTensor result = ctx.Empty(x.dims(), x.dtype());
    MultiplyMatrices(ctx, a, b, false, false, &result);
    return result;
  };
  DenseTensor square = n < 0 ? Inverted(ctx, x) : x;
  std::optional<DenseTensor> power;
  for (n = std::abs(n); n > 1; n /= 2) {
    if (n % 2 == 1) power = power ? product(*power, square) : square;
    square = product(square, square);
  }
  return power ? product(*power, square) : square;
}

}  // namespace

template <typename T, typename DeviceContext>
void MatrixPowerKernel(const DeviceContext& ctx, const DenseTensor& x, int n, DenseTensor* out) {
  if (x.numel() == 0) return;
  if (n != 0) return Copy(ctx, Power(ctx, x, n), out);
  const int64_t size = x.dims().back();
  DenseTensor diagonals = out->Strided({x.numel() / size / size, size}, {size * size, size + 1});
  Fill(ctx, 0, out);
  Fill(ctx, 1, &diagonals);
}

// The top right of a function of [[x', g], [0, x']] is its gradient: see Higham, "Functions of
// Matrices", section 3.2.
template <typename T, typename DeviceContext>
void MatrixPowerGradKernel(const DeviceContext& ctx, const DenseTensor& x,
                           const DenseTensor& out_grad, int n, DenseTensor* x_grad) {
  if (x.numel() == 0 || n == 0) return Fill(ctx, 0, x_grad);
  const int64_t size = x.dims().back();
  Shape dims = x.dims();
  dims[x.rank() - 2] = dims[x.rank() - 1] = 2 * size;
  const auto quarter = [&](const DenseTensor& whole, int64_t row, int64_t column) {
    return whole.Strided(x.dims(), whole.strides(), (2 * size * row + column) * size);
  };
  DenseTensor blocks = ctx.Empty(dims, x.dtype());
  const auto set = [&](int64_t row, int64_t column, const DenseTensor& value) {
    DenseTensor target = quarter(blocks, row, column);
    Copy(ctx, value, &target);
  };
  Fill(ctx, 0, &blocks);
  set(0, 0, MatrixTransposed(x));
  set(0, 1, out_grad);
  set(1, 1, MatrixTransposed(x));
  Copy(ctx, quarter(Power(ctx, blocks, n), 0, 1), x_grad);
}

}  // namespace phi
