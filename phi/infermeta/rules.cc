#include "phi/infermeta/rules.h"

namespace phi {

void RequireRank(const MetaTensor& x, int rank) {
  Require(x.rank() == rank, x.name(), " must have rank ", rank);
}

void RequireRank(const MetaTensor& x, int lowest, int highest) {
  if (x.rank() >= lowest && x.rank() <= highest) return;
  if (highest >= kMaxRank) Fail(x.name(), " must have rank ", lowest, " or more");
  Fail(x.name(), " must have rank ", lowest, highest == lowest + 1 ? " or " : " to ", highest);
}

void RequireDtype(const MetaTensor& x, DataType dtype) {
  Require(x.dtype() == dtype || x.dtype() == DataType::UNDEFINED || dtype == DataType::UNDEFINED,
          x.name(), " must be ", dtype, ", and is ", x.dtype());
}

void RequireIndexDtype(const MetaTensor& x) {
  using enum DataType;
  Require(x.dtype() == INT32 || x.dtype() == INT64 || x.dtype() == UNDEFINED, x.name(),
          " must be int32 or int64, and is ", x.dtype());
}

void InferBroadcast(std::span<const MetaTensor> inputs, MetaTensor* out) {
  out->set_dims(inputs[0].dims());
  out->set_layout(inputs[0].layout());
  for (const MetaTensor& x : inputs.subspan(1)) {
    if (!x.dims().is_concrete() || x.dims().sizes() != out->dims().sizes()) {
      out->set_dims(Broadcast(out->dims(), x.dims()));
    }
    if (x.layout() != out->layout()) out->set_layout(CommonLayout(out->layout(), x.layout()));
  }
  for (const MetaTensor& x : inputs) {
    if (x.lod().empty() || x.rank() != out->rank()) continue;
    if (x.dims()[0] != 1 || out->dims()[0] == 1) return out->share_lod(x);
  }
}

}  // namespace phi
