// The ops that are sums of products, and their gradients, which are too.

#include <algorithm>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/products/contraction.h"

namespace phi {
namespace {

using products::Axis;
using products::Contract;
using products::Term;
using Operands = std::vector<const DenseTensor*>;

std::vector<int> RanksOf(const Operands& x) {
  std::vector<int> ranks(x.size());
  std::ranges::transform(x, ranks.begin(), &DenseTensor::rank);
  return ranks;
}

// The operands are converted here, since one that has the dtype must keep its strides.
template <typename DeviceContext>
std::vector<Term> TermsOf(const DeviceContext& ctx, const Operands& x, const Equation& equation,
                          DataType dtype) {
  std::vector<Term> terms;
  terms.reserve(x.size());
  for (size_t i = 0; i < x.size(); ++i) {
    terms.emplace_back(x[i]->dtype() == dtype ? *x[i] : Clone(ctx, *x[i], dtype),
                       equation.inputs[i]);
  }
  return terms;
}

template <typename DeviceContext>
void Evaluate(const DeviceContext& ctx, const Operands& x, const Equation& equation,
              DenseTensor* out) {
  Contract(ctx, TermsOf(ctx, x, equation, out->dtype()), Term(*out, equation.output));
}

// An operand's gradient is the product with `out_grad` in its place.
template <typename DeviceContext>
void Differentiate(const DeviceContext& ctx, const Operands& x, const DenseTensor& out_grad,
                   const Equation& equation, const std::vector<DenseTensor*>& x_grad) {
  for (size_t i = 0; i < x.size(); ++i) {
    if (x_grad[i] == nullptr) continue;
    std::vector<Term> terms = TermsOf(ctx, x, equation, out_grad.dtype());
    terms[i] = Term(out_grad, equation.output);
    const Term target(*x_grad[i], equation.inputs[i]);
    if (target.numel() < x_grad[i]->numel()) Fill(ctx, 0, x_grad[i]);  // It is a diagonal.
    Contract(ctx, std::move(terms), target);
  }
}

Labels Consecutive(int first, int count) {
  Labels labels;
  for (int i = 0; i < count; ++i) labels += static_cast<char>(first + i);
  return labels;
}

// Each axis of a Kronecker product is one of x, and within it one of y.
struct Kronecker {
  static constexpr int kEndOfX = kMaxRank;
  static constexpr int kEndOfY = 2 * kMaxRank;

  static Term X(const DenseTensor& x) { return {x, Consecutive(kEndOfX - x.rank(), x.rank())}; }
  static Term Y(const DenseTensor& y) { return {y, Consecutive(kEndOfY - y.rank(), y.rank())}; }

  static Term Product(const DenseTensor& x, const DenseTensor& y, const DenseTensor& out) {
    std::vector<Axis> axes;
    axes.reserve(kEndOfY);
    for (int i = 1; i <= out.rank(); ++i) {
      const int64_t outer = i <= x.rank() ? x.dims()[x.rank() - i] : 1;
      const int64_t inner = i <= y.rank() ? y.dims()[y.rank() - i] : 1;
      const int64_t stride = out.strides()[out.rank() - i];
      axes.push_back({static_cast<char>(kEndOfX - i), outer, inner * stride});
      axes.push_back({static_cast<char>(kEndOfY - i), inner, stride});
    }
    return {out, axes};
  }
};

// The axes that a trace keeps are labelled from 0, and the diagonal after them.
Term DiagonalOf(const DenseTensor& x, int64_t offset, int axis1, int axis2) {
  const int rows = NormalizeAxis(axis1, x.rank());
  const int columns = NormalizeAxis(axis2, x.rank());
  const Shape strides = x.strides();
  std::vector<Axis> axes;
  axes.reserve(x.rank());
  const auto append = [&](int64_t size, int64_t stride) {
    axes.push_back({static_cast<char>(axes.size()), size, stride});
  };
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (axis != rows && axis != columns) append(x.dims()[axis], strides[axis]);
  }
  const int64_t top = std::max<int64_t>(-offset, 0);
  const int64_t left = std::max<int64_t>(offset, 0);
  const int64_t length = std::min(x.dims()[rows] - top, x.dims()[columns] - left);
  append(std::max<int64_t>(length, 0), strides[rows] + strides[columns]);
  return {x, axes, length > 0 ? top * strides[rows] + left * strides[columns] : 0};
}

}  // namespace

template <typename T, typename DeviceContext>
void DotKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
               DenseTensor* out) {
  const Labels labels = Consecutive(0, x.rank());
  Evaluate(ctx, {&x, &y}, {{labels, labels}, Consecutive(0, out->rank())}, out);
}

template <typename T, typename DeviceContext>
void EinsumKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x,
                  const std::string& equation, DenseTensor* out) {
  Evaluate(ctx, x, Equation::Parse(equation, RanksOf(x)), out);
}

template <typename T, typename DeviceContext>
void EinsumGradKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x,
                      const DenseTensor& out_grad, const std::string& equation,
                      std::vector<DenseTensor*> x_grad) {  // NOLINT(*-unnecessary-value-param)
  Differentiate(ctx, x, out_grad, Equation::Parse(equation, RanksOf(x)), x_grad);
}

template <typename T, typename DeviceContext>
void MultiDotKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x,
                    DenseTensor* out) {
  Evaluate(ctx, x, Equation::Chain(RanksOf(x)), out);
}

template <typename T, typename DeviceContext>
void MultiDotGradKernel(const DeviceContext& ctx, const std::vector<const DenseTensor*>& x,
                        const DenseTensor& out_grad,
                        std::vector<DenseTensor*> x_grad) {  // NOLINT(*-unnecessary-value-param)
  Differentiate(ctx, x, out_grad, Equation::Chain(RanksOf(x)), x_grad);
}

template <typename T, typename DeviceContext>
void KronKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                DenseTensor* out) {
  Contract(ctx, {Kronecker::X(x), Kronecker::Y(y)}, Kronecker::Product(x, y, *out));
}

template <typename T, typename DeviceContext>
void KronGradKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor& y,
                    const DenseTensor& out_grad, DenseTensor* x_grad, DenseTensor* y_grad) {
  const Term product = Kronecker::Product(x, y, out_grad);
  if (x_grad != nullptr) Contract(ctx, {product, Kronecker::Y(y)}, Kronecker::X(*x_grad));
  if (y_grad != nullptr) Contract(ctx, {product, Kronecker::X(x)}, Kronecker::Y(*y_grad));
}

template <typename T, typename DeviceContext>
void TraceKernel(const DeviceContext& ctx, const DenseTensor& x, int offset, int axis1, int axis2,
                 DenseTensor* out) {
  Contract(ctx, {DiagonalOf(x, offset, axis1, axis2)}, Term(*out, Consecutive(0, out->rank())));
}

template <typename T, typename DeviceContext>
void TraceGradKernel(const DeviceContext& ctx, const DenseTensor& out_grad, int offset, int axis1,
                     int axis2, DenseTensor* x_grad) {
  Fill(ctx, 0, x_grad);
  Contract(ctx, {Term(out_grad, Consecutive(0, out_grad.rank()))},
           DiagonalOf(*x_grad, offset, axis1, axis2));
}

}  // namespace phi
