// sum, mean, max and min.

#include <memory>
#include <utility>

#include "phi/infermeta/reduction.h"
#include "phi/infermeta/sparse_reduction.h"
#include "phi/kernel.h"
#include "phi/kernels/sparse/arithmetic.h"
#include "phi/kernels/sparse/projection.h"
#include "phi/kernels/sparse/runs.h"

namespace phi::sparse {
namespace {

// The ways between the values of a tensor and those of its reduction, which first reduces the dense
// axes within each entry and then each run of entries that meet.
template <typename DeviceContext>
class Reducer {
 public:
  // It borrows `x`, whose values it does not read.
  Reducer(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis, bool keepdim)
      : ctx_(ctx), x_(x), pattern_(x.meta().pattern) {
    const SparseReduction axes(x.meta(), axis, keepdim);
    dense_axes_ = axes.reduced >> x.sparse_dim() << 1;
    if (axes.collapsed.none()) return;
    merge_ = ProjectionOf(ctx, x.pattern(), axes.collapsed, axes.collapsed & axes.dropped);
    pattern_ = merge_->pattern;
    if (x.format() == Format::CSR) pattern_ = CsrPatternOf(ctx, *merge_->pattern);
  }

  // Gives `out` its pattern, and values to fill. Returns whether there are any.
  bool Prepare(SparseTensor* out) const {
    if (merge_)
      out->SetEntries(pattern_, ctx_.Empty(out->ValuesShape(pattern_->nnz()), out->dtype()));
    return out->values().numel() > 0;
  }

  // The values of a tensor that is shaped like the result, at the result's entries.
  DenseTensor ValuesOf(const SparseTensor& reduced) const {
    const Shape kept = KeptShape(pattern_->nnz());
    return ValuesAt(ctx_, reduced, *pattern_).Strided(kept, ContiguousStrides(kept));
  }

  DenseTensor NewReduced(DataType dtype) const {
    return ctx_.Empty(KeptShape(pattern_->nnz()), dtype);
  }

  void Sum(const DenseTensor& values, DenseTensor* sums) const {
    if (IsDense()) return reduction::Sum(ctx_, values, AxesIfDense(), sums);
    const DenseTensor terms = Contiguous(ctx_, values, sums->dtype());
    if (dense_axes_.none()) return SumDuplicates(ctx_, *merge_, terms, sums);
    // A half is rounded once, after both steps.
    DenseTensor of_entries = ctx_.Empty(KeptShape(x_.nnz()), ComputeType(sums->dtype()));
    reduction::Sum(ctx_, terms, dense_axes_, &of_entries);
    DenseTensor merged = ctx_.Empty(sums->dims(), of_entries.dtype());
    SumDuplicates(ctx_, *merge_, of_entries, &merged);
    Copy(ctx_, merged, sums);
  }

  void FindExtreme(Extreme which, DenseTensor values, DenseTensor* extremes) const {
    if (IsDense()) return reduction::FindExtreme(ctx_, which, values, AxesIfDense(), extremes);
    if (dense_axes_.any()) {
      DenseTensor of_entries = ctx_.Empty(KeptShape(x_.nnz()), values.dtype());
      reduction::FindExtreme(ctx_, which, values, dense_axes_, &of_entries);
      values = std::move(of_entries);
    }
    FindExtremes(ctx_, which, *merge_, values, extremes);
  }

  TermCounts Counts() const {
    return {merge_ ? merge_->starts.data() : nullptr,
            x_.ValuesShape(1).numel() / KeptShape(1).numel()};
  }

  // The reduced value of each entry of x, which broadcasts to its block.
  DenseTensor Spread(const DenseTensor& reduced) const {
    if (!merge_) return reduced;
    DenseTensor spread = ctx_.Empty(KeptShape(x_.nnz()), reduced.dtype());
    SpreadSums(ctx_, *merge_, reduced, Duplicates::kEachHoldsAll, &spread);
    return spread;
  }

  void SpreadTo(const DenseTensor& reduced, DenseTensor* values) const {
    if (merge_ && dense_axes_.none() && reduced.dtype() == values->dtype()) {
      return SpreadSums(ctx_, *merge_, reduced, Duplicates::kEachHoldsAll, values);
    }
    Copy(ctx_, Spread(reduced), values);
  }

 private:
  // Whether one dense reduction of the values does it all.
  bool IsDense() const { return !merge_ || pattern_->nnz() == 1; }
  AxisSet AxesIfDense() const { return AxisSet(dense_axes_).set(0, merge_ != nullptr); }

  // The shape of the values of x with `entries` rows, and 1 along the reduced dense axes.
  Shape KeptShape(int64_t entries) const {
    Shape dims = x_.ValuesShape(entries);
    for (int axis = 1; axis < dims.size(); ++axis) {
      if (dense_axes_[axis]) dims[axis] = 1;
    }
    return dims;
  }

  const DeviceContext& ctx_;
  const SparseTensor& x_;
  AxisSet dense_axes_;                  // The reduced ones, as axes of the values.
  std::shared_ptr<const Merge> merge_;  // Null if no sparse axis is reduced.
  std::shared_ptr<const SparsePattern> pattern_;
};

template <typename DeviceContext>
void Sum(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis, bool keepdim,
         SparseTensor* out) {
  const Reducer reducer(ctx, x, axis, keepdim);
  if (reducer.Prepare(out)) reducer.Sum(x.values(), out->mutable_values());
}

template <typename DeviceContext>
void SumGrad(const DeviceContext& ctx, const SparseTensor& out_grad, const IntArray& axis,
             bool keepdim, SparseTensor* x_grad) {
  if (x_grad->values().numel() == 0) return;
  const Reducer reducer(ctx, *x_grad, axis, keepdim);
  reducer.SpreadTo(reducer.ValuesOf(out_grad), x_grad->mutable_values());
}

template <typename DeviceContext>
void Mean(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis, bool keepdim,
          SparseTensor* out) {
  const Reducer reducer(ctx, x, axis, keepdim);
  if (!reducer.Prepare(out)) return;
  const DataType wide = ComputeType(SumDtype(x.dtype()));
  if (wide == DataType::INT64 && x.values().numel() == 0) Fail(reduction::kMeanOfNoIntegers);
  DenseTensor* means = out->mutable_values();
  DenseTensor sums = wide == x.dtype() ? *means : ctx.Empty(means->dims(), wide);
  reducer.Sum(x.values(), &sums);
  DivideByCounts(ctx, reducer.Counts(), &sums);
  if (wide != x.dtype()) Copy(ctx, sums, means);
}

template <typename DeviceContext>
void MeanGrad(const DeviceContext& ctx, const SparseTensor& out_grad, const IntArray& axis,
              bool keepdim, SparseTensor* x_grad) {
  if (x_grad->values().numel() == 0) return;
  const Reducer reducer(ctx, *x_grad, axis, keepdim);
  DenseTensor shares = Clone(ctx, reducer.ValuesOf(out_grad), ComputeType(out_grad.dtype()));
  DivideByCounts(ctx, reducer.Counts(), &shares);
  reducer.SpreadTo(shares, x_grad->mutable_values());
}

template <typename DeviceContext>
void FindExtreme(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis,
                 bool keepdim, int64_t which, SparseTensor* out) {
  const Reducer reducer(ctx, x, axis, keepdim);
  if (!reducer.Prepare(out)) return;
  reducer.FindExtreme(static_cast<Extreme>(which), x.values(), out->mutable_values());
}

// As in `reduction::ExtremeGrad`, ties share evenly, and a NaN extreme gives 0 times infinity.
template <typename DeviceContext>
void ExtremeGrad(const DeviceContext& ctx, const SparseTensor& x, const SparseTensor& out,
                 const SparseTensor& out_grad, const IntArray& axis, bool keepdim,
                 SparseTensor* x_grad) {
  if (x.values().numel() == 0) return;
  const Reducer reducer(ctx, x, axis, keepdim);
  const DataType wide = ComputeType(x.dtype());
  const DenseTensor ties =
      Clone(ctx, MarkEqual(ctx, x.values(), reducer.Spread(reducer.ValuesOf(out))), wide);
  DenseTensor shares = reducer.NewReduced(wide);
  reducer.Sum(ties, &shares);
  Combine(ctx, Arithmetic::kDivide, Contiguous(ctx, reducer.ValuesOf(out_grad), wide), shares,
          &shares);
  DenseTensor grads = wide == x.dtype() ? x_grad->values() : ties;
  Combine(ctx, Arithmetic::kMultiply, ties, reducer.Spread(shares), &grads);
  if (wide != x.dtype()) Copy(ctx, grads, x_grad->mutable_values());
}

}  // namespace

template <typename T, typename DeviceContext>
void SumSparseKernel(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis,
                     bool keepdim, SparseTensor* out) {
  Sum(ctx, x, axis, keepdim, out);
}

template <typename T, typename DeviceContext>
void SumSparseGradKernel(const DeviceContext& ctx, const SparseTensor& out_grad,
                         const IntArray& axis, bool keepdim, SparseTensor* x_grad) {
  SumGrad(ctx, out_grad, axis, keepdim, x_grad);
}

template <typename T, typename DeviceContext>
void MeanSparseKernel(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis,
                      bool keepdim, SparseTensor* out) {
  Mean(ctx, x, axis, keepdim, out);
}

template <typename T, typename DeviceContext>
void MeanSparseGradKernel(const DeviceContext& ctx, const SparseTensor& out_grad,
                          const IntArray& axis, bool keepdim, SparseTensor* x_grad) {
  MeanGrad(ctx, out_grad, axis, keepdim, x_grad);
}

template <typename T, typename DeviceContext>
void ExtremeSparseKernel(const DeviceContext& ctx, const SparseTensor& x, const IntArray& axis,
                         bool keepdim, int64_t which, SparseTensor* out) {
  FindExtreme(ctx, x, axis, keepdim, which, out);
}

template <typename T, typename DeviceContext>
void ExtremeSparseGradKernel(const DeviceContext& ctx, const SparseTensor& x,
                             const SparseTensor& out, const SparseTensor& out_grad,
                             const IntArray& axis, bool keepdim, SparseTensor* x_grad) {
  ExtremeGrad(ctx, x, out, out_grad, axis, keepdim, x_grad);
}

}  // namespace phi::sparse
