#include <concepts>
#include <cstdint>
#include <type_traits>

#include "phi/kernel.h"
#include "phi/kernels/scan/scan.h"
#include "phi/kernels/write_as.h"

namespace phi {
namespace {

// The type of the rule that serves `T`.
template <typename T>
using Scanned = std::conditional_t<std::integral<T>, int64_t, Compute<T>>;

// An input as `T`, converted if it must be.
template <typename T>
class Operand {
 public:
  Operand(const auto& ctx, const DenseTensor& x) : tensor_(Contiguous(ctx, x, kDataTypeOf<T>)) {}

  const T* data() const { return tensor_.data<T>(); }

 private:
  DenseTensor tensor_;
};

// Scans with the rule `make(elements to write)`, and leaves the result in `out`.
template <typename T>
void ScanInto(const auto& ctx, const scan::Lines& lines, DenseTensor* out,
              FunctionRef<scan::Rule(T*)> make) {
  WriteAs(ctx, kDataTypeOf<T>, out,
          [&](DenseTensor* target) { scan::Scan(ctx, lines, make(target->data<T>())); });
}

template <template <typename> typename Total, typename T>
void Accumulate(const auto& ctx, const DenseTensor& x, const scan::Lines& lines, bool exclusive,
                DenseTensor* out) {
  const Operand<T> terms(ctx, x);
  ScanInto<T>(ctx, lines, out, [&](T* results) {
    return scan::Running<Total, T>{terms.data(), results, exclusive};
  });
}

template <typename T>
void FollowExtreme(const auto& ctx, const DenseTensor& x, int axis, bool least, DenseTensor* out,
                   DenseTensor* indices) {
  const Operand<T> values(ctx, x);
  WriteAs(ctx, DataType::INT64, indices, [&](DenseTensor* wide) {
    ScanInto<T>(ctx, {AxisSplit::Along(x.dims(), axis)}, out, [&](T* extremes) {
      return scan::RunningExtreme<T>{values.data(), extremes, wide->data<int64_t>(), least};
    });
  });
}

template <typename T>
void FindProductSlopes(const auto& ctx, const DenseTensor& x, const DenseTensor& out_grad,
                       const scan::Lines& lines, bool exclusive, DenseTensor* x_grad) {
  const Operand<T> factors(ctx, x);
  const Operand<T> gradients(ctx, out_grad);
  ScanInto<T>(ctx, lines.Backwards(), x_grad, [&](T* slopes) {
    scan::Scan(ctx, lines, scan::Running<scan::Product, T>{factors.data(), slopes, true});
    return scan::ProductSlopes<T>{factors.data(), gradients.data(), slopes, exclusive};
  });
}

template <typename T>
void FindLogSumSlopes(const auto& ctx, const DenseTensor& x, const DenseTensor& out,
                      const DenseTensor& out_grad, const scan::Lines& lines, bool exclusive,
                      DenseTensor* x_grad) {
  const Operand<T> exponents(ctx, x);
  const Operand<T> logs(ctx, out);
  const Operand<T> gradients(ctx, out_grad);
  ScanInto<T>(ctx, lines.Backwards(), x_grad, [&](T* slopes) {
    return scan::LogSumSlopes<T>{exponents.data(), logs.data(), gradients.data(), slopes,
                                 exclusive};
  });
}

template <typename T>
void FindExtremeSlopes(const auto& ctx, const DenseTensor& indices, const DenseTensor& out_grad,
                       int axis, DenseTensor* x_grad) {
  const Operand<int64_t> extremes(ctx, indices);
  const Operand<T> gradients(ctx, out_grad);
  ScanInto<T>(ctx, {AxisSplit::Along(out_grad.dims(), axis), true}, x_grad, [&](T* slopes) {
    return scan::ExtremeSlopes<T>{extremes.data(), gradients.data(), slopes};
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void CumsumKernel(const DeviceContext& ctx, const DenseTensor& x, const Scalar& axis, bool flatten,
                  bool exclusive, bool reverse, DenseTensor* out) {
  using Term = std::conditional_t<std::integral<T> && sizeof(T) <= 4, int32_t, Scanned<T>>;
  const AxisSplit split = AxisSplit::Along(x.dims(), axis.to<int64_t>(), flatten);
  Accumulate<scan::Sum, Term>(ctx, x, {split, reverse}, exclusive, out);
}

template <typename T, typename DeviceContext>
void CumprodKernel(const DeviceContext& ctx, const DenseTensor& x, int dim, bool exclusive,
                   bool reverse, DenseTensor* out) {
  Accumulate<scan::Product, Scanned<T>>(ctx, x, {AxisSplit::Along(x.dims(), dim), reverse},
                                        exclusive, out);
}

template <typename T, typename DeviceContext>
void CumprodGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out_grad,
                       int dim, bool exclusive, bool reverse, DenseTensor* x_grad) {
  FindProductSlopes<Scanned<T>>(ctx, x, out_grad, {AxisSplit::Along(x.dims(), dim), reverse},
                                exclusive, x_grad);
}

template <typename T, typename DeviceContext>
void LogcumsumexpKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, bool flatten,
                        bool exclusive, bool reverse, DenseTensor* out) {
  Accumulate<LogSum, Scanned<T>>(ctx, x, {AxisSplit::Along(x.dims(), axis, flatten), reverse},
                                 exclusive, out);
}

template <typename T, typename DeviceContext>
void LogcumsumexpGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& out,
                            const DenseTensor& out_grad, int axis, bool flatten, bool exclusive,
                            bool reverse, DenseTensor* x_grad) {
  const AxisSplit split = AxisSplit::Along(x.dims(), axis, flatten);
  FindLogSumSlopes<Scanned<T>>(ctx, x, out, out_grad, {split, reverse}, exclusive, x_grad);
}

template <typename T, typename DeviceContext>
void CummaxKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, DenseTensor* out,
                  DenseTensor* indices) {
  FollowExtreme<Scanned<T>>(ctx, x, axis, /*least=*/false, out, indices);
}

template <typename T, typename DeviceContext>
void CumminKernel(const DeviceContext& ctx, const DenseTensor& x, int axis, DenseTensor* out,
                  DenseTensor* indices) {
  FollowExtreme<Scanned<T>>(ctx, x, axis, /*least=*/true, out, indices);
}

template <typename T, typename DeviceContext>
void RunningExtremeGradKernel(const DeviceContext& ctx, const DenseTensor& indices,
                              const DenseTensor& out_grad, int axis, DenseTensor* x_grad) {
  FindExtremeSlopes<Scanned<T>>(ctx, indices, out_grad, axis, x_grad);
}

}  // namespace phi
