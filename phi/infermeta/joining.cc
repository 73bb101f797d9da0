#include "phi/infermeta/joining.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "phi/infermeta/axis.h"
#include "phi/infermeta/rearranging.h"
#include "phi/infermeta/rules.h"
#include "phi/infermeta/shape.h"

namespace phi {
namespace {

// An empty tensor can be cut into any number of parts, and each takes memory.
void RequireFewParts(int64_t count) {
  constexpr int64_t kMostParts = int64_t{1} << 20;
  Require(count <= kMostParts, "there would be ", count, " parts, and there may be ", kMostParts);
}

Dims JoinedDims(const std::vector<MetaTensor>& parts, const Scalar& listed_axis) {
  Require(!parts.empty(), "x must hold at least one tensor");
  Dims dims = parts[0].dims();
  const int axis = AxisOf(listed_axis, dims.size());
  for (size_t item = 1; item < parts.size(); ++item) {
    const Dims& part = parts[item].dims();
    Require(part.size() == dims.size(), "the tensors of x must have the same rank");
    for (int i = 0; i < dims.size(); ++i) {
      dims.set(i, i == axis ? dims[i] + part[i]
                            : Unify(dims[i], part[i],
                                    "the tensors of x may differ only on the joined axis"));
    }
  }
  return dims;
}

void ShareDtypeAndLayout(const std::vector<MetaTensor>& parts, MetaTensor* out) {
  out->set_dtype(parts[0].dtype());
  for (const MetaTensor& part : parts) {
    out->set_dtype(PromoteTypes(out->dtype(), part.dtype()));
    out->set_layout(CommonLayout(out->layout(), part.layout()));
  }
}

// The shape that all the parts, of which there is at least one, must have.
Dims CommonDims(const std::vector<MetaTensor>& parts) {
  Dims dims = parts[0].dims();
  for (const MetaTensor& part : parts) {
    if (part.dims() == dims) continue;
    dims = Unify(dims, part.dims(), Concat("the tensors of ", part.name(), " must have one shape"));
  }
  return dims;
}

void ShareFirstLod(const std::vector<MetaTensor>& parts, MetaTensor* out) {
  for (const MetaTensor& part : parts) {
    if (out->lod().empty()) out->share_lod(part);
  }
}

void AppendGrads(const std::vector<MetaTensor>& parts, DataType dtype, MetaTensorList* grads) {
  for (const MetaTensor& part : parts) {
    MetaTensor grad = grads->append();
    grad.share_meta(part);
    grad.set_dtype(dtype);
  }
}

}  // namespace

void StackRows(const std::vector<MetaTensor>& parts, MetaTensor* out) {
  const std::string all = Concat("the tensors of ", parts[0].name());
  const std::string rule = all + " must have rows of the same shape";
  RequireRank(parts[0], 1, kMaxRank);
  Dims dims = parts[0].dims();
  Dim rows = 0;
  for (const MetaTensor& part : parts) {
    Require(part.lod().depth() == parts[0].lod().depth(), all, " must have equally deep LoDs");
    Require(part.rank() == dims.size(), rule);
    for (int i = 1; i < dims.size(); ++i) dims.set(i, Unify(dims[i], part.dims()[i], rule));
    rows = rows + part.dims()[0];
  }
  dims.set(0, rows);
  out->set_dims(dims);
  ShareDtypeAndLayout(parts, out);
}

LoD JoinedLod(const std::vector<MetaTensor>& parts) {
  const int depth = parts[0].lod().depth();
  const auto differs = [&](const MetaTensor& part) { return part.lod().depth() != depth; };
  if (depth == 0 || std::ranges::any_of(parts, differs)) return {};
  LoD::Levels levels(depth, {0});
  for (const MetaTensor& part : parts) {
    for (int level = 0; level < depth; ++level) {
      const std::vector<int64_t>& offsets = part.lod().levels()[level];
      if (offsets.empty()) return LoD::OfDepth(depth);
      const int64_t base = levels[level].back();
      for (size_t i = 1; i < offsets.size(); ++i) levels[level].push_back(base + offsets[i]);
    }
  }
  return LoD(std::move(levels));
}

void ConcatInferMeta(const std::vector<MetaTensor>& x, const Scalar& axis, MetaTensor* out) {
  out->set_dims(JoinedDims(x, axis));
  ShareDtypeAndLayout(x, out);
  ShareFirstLod(x, out);
  if (AxisOf(axis, out->rank()) == 0) out->set_lod(JoinedLod(x));
}

void ConcatGradInferMeta(const std::vector<MetaTensor>& x, const MetaTensor& out_grad,
                         const Scalar& axis, MetaTensorList* x_grad) {
  Unify(out_grad.dims(), JoinedDims(x, axis), "out_grad must have the shape of x when joined");
  AppendGrads(x, out_grad.dtype(), x_grad);
}

void SplitInferMeta(const MetaTensor& x, const IntArray& sections, const Scalar& axis,
                    MetaTensorList* out) {
  const int split_axis = AxisOf(axis, x.rank());
  const Dim size = x.dims()[split_axis];
  Require(!sections.empty(), "sections must hold at least one size");
  int64_t given = 0;
  bool has_rest = false;
  for (const int64_t section : sections) {
    Require(section >= -1, "sections holds ", section, ", and may hold no negative size but -1");
    Require(section >= 0 || !std::exchange(has_rest, true), "sections may hold -1 only once");
    given = CheckedAdd(given, std::max<int64_t>(section, 0));
  }
  const std::string rule = Concat("the sections [", Join(sections),
                                  "] must add up to the size of x on axis ", split_axis);
  Require(Dim(given) <= size, rule);
  if (!has_rest) Unify(size, given, rule);
  for (const int64_t section : sections) {
    Dims dims = x.dims();
    dims.set(split_axis, section >= 0 ? Dim(section) : size - given);
    MetaTensor part = out->append();
    InferRearranged(x, dims, split_axis != 0, &part);
  }
}

void SplitWithNumInferMeta(const MetaTensor& x, int num, const Scalar& axis, MetaTensorList* out) {
  const int split_axis = AxisOf(axis, x.rank());
  Require(num > 0, "num is ", num, " and must be positive");
  Dims dims = x.dims();
  dims.set(split_axis, dims[split_axis] / num);
  Unify(dims[split_axis] * num, x.dims()[split_axis],
        Concat("num is ", num, " and must divide the size of x on axis ", split_axis));
  RequireFewParts(num);
  for (int item = 0; item < num; ++item) {
    MetaTensor part = out->append();
    InferRearranged(x, dims, split_axis != 0, &part);
  }
}

void StackInferMeta(const std::vector<MetaTensor>& x, int axis, MetaTensor* out) {
  Require(!x.empty(), "x must hold at least one tensor");
  const int new_axis = NormalizeAxis(axis, x[0].rank() + 1);
  out->set_dims(WithAxis(CommonDims(x), new_axis, std::ssize(x)));
  out->set_dtype(x[0].dtype());
  for (const MetaTensor& part : x) out->set_dtype(CommonDtype(*out, part));
  if (new_axis != 0) ShareFirstLod(x, out);
}

void UnstackInferMeta(const MetaTensor& x, int axis, int num, MetaTensorList* out) {
  const int split_axis = NormalizeAxis(axis, x.rank());
  Dim count = x.dims()[split_axis];
  if (num != 0) {
    const std::string rule = Concat("num is ", num, " and must be 0 or the size on that axis");
    Require(num > 0, rule);
    count = Unify(count, num, rule);
  }
  Require(count.known().has_value(), "the results cannot be counted while the size of ", x.name(),
          " on axis ", split_axis, " is unknown");
  RequireFewParts(count.value());
  const Dims dims = WithoutAxes(x.dims(), split_axis);
  for (int64_t item = 0; item < count.value(); ++item) {
    MetaTensor part = out->append();
    InferRearranged(x, dims, split_axis != 0, &part);
  }
}

void UnbindInferMeta(const MetaTensor& input, int axis, MetaTensorList* out) {
  UnstackInferMeta(input, axis, 0, out);
}

void UnstackGradInferMeta(const MetaTensor& x, const std::vector<MetaTensor>& out_grad, int axis,
                          MetaTensor* x_grad) {
  const int split_axis = NormalizeAxis(axis, x.rank());
  const char* rule = "out_grad must hold a tensor like each slice of x";
  Unify(x.dims()[split_axis], std::ssize(out_grad), rule);
  if (!out_grad.empty()) Unify(CommonDims(out_grad), WithoutAxes(x.dims(), split_axis), rule);
  x_grad->share_meta(x);
}

void AddNInferMeta(const std::vector<MetaTensor>& inputs, MetaTensor* out) {
  Require(!inputs.empty(), "inputs must hold at least one tensor");
  out->set_dims(CommonDims(inputs));
  ShareDtypeAndLayout(inputs, out);
  ShareFirstLod(inputs, out);
}

void AddNGradInferMeta(const std::vector<MetaTensor>& inputs, const MetaTensor& out_grad,
                       MetaTensorList* inputs_grad) {
  for (const MetaTensor& input : inputs) {
    Unify(out_grad.dims(), input.dims(), "out_grad must have the shape of each input");
  }
  AppendGrads(inputs, out_grad.dtype(), inputs_grad);
}

}  // namespace phi
