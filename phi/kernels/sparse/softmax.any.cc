#include <cstdint>

#include "phi/kernel.h"
#include "phi/kernels/reduction_axes.h"
#include "phi/kernels/sparse/line_softmax.h"

namespace phi::sparse {
namespace {

// Lays out a sparse tensor's values so that each line along an axis is contiguous, in the dtype to
// compute in. Nothing is copied for the rows of a float32 or float64 matrix.
template <typename DeviceContext>
class LineLayout {
 public:
  // `x` has values.
  LineLayout(const DeviceContext& ctx, const SparseTensor& x, int axis)
      : ctx_(ctx), dtype_(IsHalf(x.dtype()) ? DataType::FLOAT32 : x.dtype()) {
    axis = NormalizeAxis(axis, x.rank());
    const bool is_dense = axis >= x.sparse_dim();
    split_ = AxisSplit::At(x.values().dims(), is_dense ? axis - x.sparse_dim() + 1 : 0);
    if (!is_dense && x.sparse_dim() > 1) {
      FindLines(x.pattern(), axis);
      if (split_.inner == 1) return;
    }
    const int64_t lines = starts_.size() == 0 ? 1 : starts_.size() - 1;
    starts_ = ListStarts(ctx, {split_.outer * split_.inner, split_.length, lines, starts_.data()});
  }

  const LineStarts& starts() const { return starts_; }

  DenseTensor Arrange(const DenseTensor& values) const {
    const DenseTensor ordered = order_.size() == 0 ? values : Reordered(values, Toward::kLines);
    return Contiguous(ctx_, AxisLast(ordered), dtype_);
  }

  // Fills `values` with what `compute(DenseTensor* arranged)` writes.
  template <typename Compute>
  void Produce(DenseTensor* values, const Compute& compute) const {
    DenseTensor ordered = order_.size() == 0 ? *values : Like(*values);
    DenseTensor target = AxisLast(ordered);
    if (target.is_contiguous() && target.dtype() == dtype_) {
      compute(&target);
    } else {
      DenseTensor arranged = ctx_.Empty(target.dims(), dtype_);
      compute(&arranged);
      Copy(ctx_, arranged, &target);
    }
    if (order_.size() > 0) Reorder(ctx_, order_.data(), Toward::kEntries, ordered, values);
  }

 private:
  void FindLines(const SparsePattern& pattern, int axis) {
    const Shape& dims = pattern.dims();
    const bool is_last = axis == dims.size() - 1;
    if (is_last && pattern.format() == Format::CSR) {
      starts_ = RowsOf(ctx_, static_cast<const CsrPattern&>(pattern));
    } else if (is_last && axis == 1 && dims[0] <= pattern.nnz()) {
      // Counting rows is quicker than sorting, unless most are empty.
      starts_ = RowsOf(ctx_, *CsrPatternOf(ctx_, static_cast<const CooPattern&>(pattern)));
    } else {
      const AxisSet along = AxisSet().set(axis);
      const auto merge = ProjectionOf(ctx_, pattern, along, along);
      starts_ = merge->starts;
      if (!is_last) order_ = merge->order;
    }
  }

  DenseTensor AxisLast(const DenseTensor& values) const {
    return values.Strided({split_.outer, split_.inner, split_.length},
                          {split_.length * split_.inner, 1, split_.inner});
  }

  DenseTensor Like(const DenseTensor& values) const {
    return ctx_.Empty(values.dims(), values.dtype());
  }

  DenseTensor Reordered(const DenseTensor& values, Toward toward) const {
    DenseTensor result = Like(values);
    Reorder(ctx_, order_.data(), toward, values, &result);
    return result;
  }

  const DeviceContext& ctx_;
  DataType dtype_;
  AxisSplit split_{};
  LineStarts starts_;
  Buffer<int64_t> order_;  // Empty if the entries are in the order of the lines.
};

template <typename DeviceContext>
void Softmax(const DeviceContext& ctx, SoftmaxForm form, const SparseTensor& x, int axis,
             SparseTensor* out) {
  if (x.values().numel() == 0) return;
  const LineLayout layout(ctx, x, axis);
  layout.Produce(out->mutable_values(), [&](DenseTensor* result) {
    SoftmaxOfLines(ctx, layout.starts(), form, 1, layout.Arrange(x.values()), result);
  });
}

template <typename DeviceContext>
void SoftmaxGrad(const DeviceContext& ctx, SoftmaxForm form, const SparseTensor& out,
                 const SparseTensor& out_grad, int axis, SparseTensor* x_grad) {
  if (out.values().numel() == 0) return;
  const LineLayout layout(ctx, out, axis);
  layout.Produce(x_grad->mutable_values(), [&](DenseTensor* result) {
    SoftmaxGradOfLines(ctx, layout.starts(), form, 1, layout.Arrange(out.values()),
                       layout.Arrange(ValuesAt(ctx, out_grad, out.pattern())), result);
  });
}

}  // namespace

template <typename T, typename DeviceContext>
void SoftmaxSparseKernel(const DeviceContext& ctx, const SparseTensor& x, int axis,
                         SparseTensor* out) {
  Softmax(ctx, SoftmaxForm::kPlain, x, axis, out);
}

template <typename T, typename DeviceContext>
void SoftmaxSparseGradKernel(const DeviceContext& ctx, const SparseTensor& out,
                             const SparseTensor& out_grad, int axis, SparseTensor* x_grad) {
  SoftmaxGrad(ctx, SoftmaxForm::kPlain, out, out_grad, axis, x_grad);
}

template <typename T, typename DeviceContext>
void LogSoftmaxSparseKernel(const DeviceContext& ctx, const SparseTensor& x, int axis,
                            SparseTensor* out) {
  Softmax(ctx, SoftmaxForm::kLog, x, axis, out);
}

template <typename T, typename DeviceContext>
void LogSoftmaxSparseGradKernel(const DeviceContext& ctx, const SparseTensor& out,
                                const SparseTensor& out_grad, int axis, SparseTensor* x_grad) {
  SoftmaxGrad(ctx, SoftmaxForm::kLog, out, out_grad, axis, x_grad);
}

}  // namespace phi::sparse
