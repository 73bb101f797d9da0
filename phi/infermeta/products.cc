#include "phi/infermeta/products.h"

#include <algorithm>
#include <array>
#include <vector>

#include "phi/infermeta/equation.h"
#include "phi/infermeta/result_shape.h"
#include "phi/infermeta/rules.h"

namespace phi {
namespace {

std::vector<int> RanksOf(const std::vector<MetaTensor>& tensors) {
  std::vector<int> ranks(tensors.size());
  std::ranges::transform(tensors, ranks.begin(), &MetaTensor::rank);
  return ranks;
}

// `join(label, a, b)` gives the size of a label that two operands have.
template <typename Join>
void InferContraction(const std::vector<MetaTensor>& x, const Equation& equation, const Join& join,
                      MetaTensor* out) {
  std::vector<Dim> sizes(kNumLabels, 1);
  std::array<bool, kNumLabels> seen{};
  DataType dtype = x.front().dtype();
  for (size_t i = 0; i < x.size(); ++i) {
    dtype = PromoteTypes(dtype, x[i].dtype());
    const Labels& labels = equation.inputs[i];
    for (int axis = 0; axis < x[i].rank(); ++axis) {
      const auto label = static_cast<size_t>(labels[axis]);
      const Dim size = x[i].dims()[axis];
      if (const auto first = static_cast<int>(labels.find(labels[axis])); first < axis) {
        Unify(x[i].dims()[first], size, "axes of one operand that share a label must be equal");
      } else {
        sizes[label] = seen[label] ? join(labels[axis], sizes[label], size) : size;
      }
      seen[label] = true;
    }
  }
  Dims dims;
  for (const char label : equation.output) dims.push_back(sizes[static_cast<size_t>(label)]);
  out->set_dims(dims);
  out->set_dtype(dtype);
}

}  // namespace

void BmmInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  RequireRank(x, 3);
  RequireRank(y, 3);
  const Dim batch = Unify(x.dims()[0], y.dims()[0], "x and y must hold as many matrices");
  Unify(x.dims()[2], y.dims()[1], "the last size of x must equal the last but one of y");
  out->set_dims({batch, x.dims()[1], y.dims()[2]});
  out->set_dtype(CommonDtype(x, y));
}

void DotInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  RequireRank(x, 1, 2);
  out->set_dims(Unify(x.dims(), y.dims(), "x and y must have one shape").slice(0, x.rank() - 1));
  out->set_dtype(CommonDtype(x, y));
}

void EinsumInferMeta(const std::vector<MetaTensor>& x, const std::string& equation,
                     MetaTensor* out) {
  const auto broadcast = [](char label, Dim a, Dim b) {
    const int64_t first = a.known().value_or(1);
    const int64_t second = b.known().value_or(1);
    if (first != second && first != 1 && second != 1) {
      Fail("the sizes ", a, " and ", b, " of the label ", NameOfLabel(label), " do not broadcast");
    }
    return Broadcast(a, b);
  };
  InferContraction(x, Equation::Parse(equation, RanksOf(x)), broadcast, out);
}

void MultiDotInferMeta(const std::vector<MetaTensor>& x, MetaTensor* out) {
  const auto unify = [](char /*label*/, Dim a, Dim b) {
    return Unify(a, b, "the last size of each tensor must equal the first of the next");
  };
  InferContraction(x, Equation::Chain(RanksOf(x)), unify, out);
}

void EinsumGradInferMeta(const std::vector<MetaTensor>& x, const MetaTensor& out_grad,
                         const std::string& equation, MetaTensorList* x_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { EinsumInferMeta(x, equation, out); });
  for (const MetaTensor& operand : x) x_grad->append().share_meta(operand);
}

void MultiDotGradInferMeta(const std::vector<MetaTensor>& x, const MetaTensor& out_grad,
                           MetaTensorList* x_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { MultiDotInferMeta(x, out); });
  for (const MetaTensor& operand : x) x_grad->append().share_meta(operand);
}

void KronInferMeta(const MetaTensor& x, const MetaTensor& y, MetaTensor* out) {
  const auto size = [](const MetaTensor& factor, int from_end) {
    return from_end <= factor.rank() ? factor.dims()[factor.rank() - from_end] : Dim(1);
  };
  Dims dims;
  for (int i = std::max(x.rank(), y.rank()); i > 0; --i) dims.push_back(size(x, i) * size(y, i));
  out->set_dims(dims);
  out->set_dtype(CommonDtype(x, y));
}

void KronGradInferMeta(const MetaTensor& x, const MetaTensor& y, const MetaTensor& out_grad,
                       MetaTensor* x_grad, MetaTensor* y_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { KronInferMeta(x, y, out); });
  x_grad->share_meta(x);
  y_grad->share_meta(y);
}

void TraceInferMeta(const MetaTensor& x, int axis1, int axis2, MetaTensor* out) {
  RequireRank(x, 2, kMaxRank);
  const int first = NormalizeAxis(axis1, x.rank());
  const int second = NormalizeAxis(axis2, x.rank());
  Require(first != second, "axis1 and axis2 must differ");
  Dims dims;
  for (int axis = 0; axis < x.rank(); ++axis) {
    if (axis != first && axis != second) dims.push_back(x.dims()[axis]);
  }
  out->set_dims(dims);
  out->set_dtype(x.dtype());
}

void TraceGradInferMeta(const MetaTensor& x, const MetaTensor& out_grad, int axis1, int axis2,
                        MetaTensor* x_grad) {
  RequireShapeOfResult(out_grad, [&](MetaTensor* out) { TraceInferMeta(x, axis1, axis2, out); });
  x_grad->share_meta(x);
  x_grad->set_dtype(out_grad.dtype());
}

void CrossInferMeta(const MetaTensor& x, const MetaTensor& y, int axis, MetaTensor* out) {
  RequireRank(x, 1, kMaxRank);
  const Dims dims = Unify(x.dims(), y.dims(), "x and y must have one shape");
  if (const int along = CrossAxis(dims, axis); along >= 0) {
    Unify(dims[along], 3, "the axis must have size 3");
  }
  out->set_dims(dims);
  out->set_dtype(CommonDtype(x, y));
}

}  // namespace phi
