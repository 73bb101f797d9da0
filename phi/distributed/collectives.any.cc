// Each kernel runs its own InferMeta, within `Ring::Agree`: a rank that were refused any earlier
// would leave the others waiting. For the same reason the specs give every dtype a kernel.

#include <functional>
#include <string>

#include "phi/api/context.h"
#include "phi/distributed/rings.h"
#include "phi/distributed/transport.h"
#include "phi/kernel.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/filling.h"
#include "phi/program/program.h"

namespace phi::distributed {
namespace {

int RanksFor(int ring_id, int nranks) {
  const int size = world_size(ring_id);
  Require(nranks == 0 || nranks == size, "nranks is ", nranks, " and the ring has ", size,
          " ranks; it must be that, or 0");
  return size;
}

// Each rank's share of the rows of x.
Dim ShareOf(const MetaTensor& x, int ranks) {
  RequireRank(x, 1, kMaxRank);
  const Dim share = x.dims()[0] / ranks;
  Unify(share * ranks, x.dims()[0], Concat("the first size of x must be a multiple of ", ranks));
  return share;
}

void RequireSummable(const MetaTensor& x) {
  Require(x.dtype() != DataType::BOOL, "x is bool, which has only a maximum and a minimum");
}

void DescribeRows(const MetaTensor& x, Dim rows, MetaTensor* out) {
  Dims dims = x.dims();
  dims.set(0, rows);
  out->set_dims(dims);
  out->set_dtype(x.dtype());
  out->set_layout(x.layout());
}

Tensor Converted(const Tensor& x, DataType dtype) {
  return x.dtype() == dtype ? x : cast(x, dtype);
}

// `infer(x, out)` is the op's InferMeta, and `transfer(ring, x, out)` works on CPU tensors of
// `dtype`. With one rank, every collective is a copy.
void RunCollective(const std::string& call, const DenseTensor& x, int ring_id, DataType dtype,
                   FunctionRef<void(const MetaTensor&, MetaTensor*)> infer,
                   FunctionRef<void(Ring&, const Tensor&, Tensor&)> transfer, DenseTensor* out) {
  const EagerScope eager;
  const std::shared_ptr<Ring> ring = Ring::Find(ring_id);
  DenseTensorMeta meta;
  Tensor source;
  Tensor result;
  ring->Agree(Concat(call, " on ", x.dtype(), ' ', x.dims()), [&] {
    MetaTensor inferred(&meta, "out");
    infer(MetaTensor(x.meta(), "x"), &inferred);
    if (ring->size() == 1) return;
    source = Converted(Tensor(x).to(CPUPlace()), dtype);
    result = empty(meta.dims.sizes(), dtype);
  });
  if (ring->size() == 1) {
    result = Tensor(x).clone();
  } else {
    transfer(*ring, source, result);
  }
  *out = Converted(result, x.dtype()).to(x.place()).as<DenseTensor>();
  out->mutable_meta().layout = meta.layout;
  out->mutable_meta().lod = meta.lod;
}

}  // namespace

void AllReduceInferMeta(const MetaTensor& x, int ring_id, int reduce_type, MetaTensor* out) {
  using enum ReduceType;
  world_size(ring_id);
  Require(reduce_type >= 0 && reduce_type <= static_cast<int>(kAverage), "reduce_type is ",
          reduce_type, " and must be 0 (sum), 1 (max), 2 (min), 3 (product) or 4 (average)");
  const auto type = static_cast<ReduceType>(reduce_type);
  if (type == kMax || type == kMin) {
    Require(KindOf(x.dtype()) != NumberKind::kComplex, "x is ", x.dtype(), ", which has no order");
  } else {
    RequireSummable(x);
    Require(type != kAverage || KindOf(x.dtype()) >= NumberKind::kFloating, "x is ", x.dtype(),
            ", and an average needs a floating or complex dtype");
  }
  out->share_meta(x);
}

void AllGatherInferMeta(const MetaTensor& x, int ring_id, int nranks, MetaTensor* out) {
  RequireRank(x, 1, kMaxRank);
  DescribeRows(x, x.dims()[0] * RanksFor(ring_id, nranks), out);
}

void ReduceScatterInferMeta(const MetaTensor& x, int ring_id, int nranks, MetaTensor* out) {
  RequireSummable(x);
  DescribeRows(x, ShareOf(x, RanksFor(ring_id, nranks)), out);
}

void AllToAllInferMeta(const MetaTensor& x, int ring_id, MetaTensor* out) {
  ShareOf(x, world_size(ring_id));
  DescribeRows(x, x.dims()[0], out);
}

void BroadcastInferMeta(const MetaTensor& x, int ring_id, int root, MetaTensor* out) {
  const int size = world_size(ring_id);
  Require(root >= 0 && root < size, "root is ", root, " and the ranks are 0 to ", size - 1);
  out->share_meta(x);
}

void BarrierInferMeta(const MetaTensor& x, int ring_id, MetaTensor* out) {
  world_size(ring_id);
  if (x) return out->share_meta(x);
  CreateInferMeta({0}, DataType::FLOAT32, out);
}

template <typename T, typename DeviceContext>
void AllReduceKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int ring_id,
                     int reduce_type, DenseTensor* out) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    AllReduceInferMeta(input, ring_id, reduce_type, result);
  };
  const auto transfer = [&](Ring& ring, const Tensor& source, Tensor& result) {
    const auto type = static_cast<ReduceType>(reduce_type);
    transport::AllReduce(ring, type, source, result);
    if (type == ReduceType::kAverage) divide_(result, full({}, ring.size(), result.dtype()));
  };
  RunCollective(Concat("all_reduce with reduce_type ", reduce_type), x, ring_id,
                ComputeType(x.dtype()), infer, transfer, out);
}

template <typename T, typename DeviceContext>
void AllGatherKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int ring_id, int nranks,
                     DenseTensor* out) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    AllGatherInferMeta(input, ring_id, nranks, result);
  };
  RunCollective("all_gather", x, ring_id, x.dtype(), infer, std::ref(transport::AllGather), out);
}

template <typename T, typename DeviceContext>
void ReduceScatterKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int ring_id,
                         int nranks, DenseTensor* out) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    ReduceScatterInferMeta(input, ring_id, nranks, result);
  };
  RunCollective("reduce_scatter", x, ring_id, ComputeType(x.dtype()), infer,
                std::ref(transport::ReduceScatter), out);
}

template <typename T, typename DeviceContext>
void AllToAllKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int ring_id,
                    DenseTensor* out) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    AllToAllInferMeta(input, ring_id, result);
  };
  RunCollective("all_to_all", x, ring_id, x.dtype(), infer, std::ref(transport::AllToAll), out);
}

template <typename T, typename DeviceContext>
void BroadcastKernel(const DeviceContext& /*ctx*/, const DenseTensor& x, int ring_id, int root,
                     DenseTensor* out) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    BroadcastInferMeta(input, ring_id, root, result);
  };
  const auto transfer = [&](Ring& ring, const Tensor& source, Tensor& result) {
    transport::Broadcast(ring, root, source, result);
  };
  RunCollective(Concat("broadcast from ", root), x, ring_id, x.dtype(), infer, transfer, out);
}

template <typename T, typename DeviceContext>
void BroadcastGradKernel(const DeviceContext& /*ctx*/, const DenseTensor& out_grad, int ring_id,
                         int root, DenseTensor* x_grad) {
  const auto infer = [&](const MetaTensor& input, MetaTensor* result) {
    RequireSummable(input);
    BroadcastInferMeta(input, ring_id, root, result);
  };
  const auto transfer = [&](Ring& ring, const Tensor& source, Tensor& result) {
    transport::SumOnto(ring, root, source, result);
    if (ring.rank() != root) result = zeros_like(result);
  };
  RunCollective(Concat("broadcast_grad to ", root), out_grad, ring_id,
                ComputeType(out_grad.dtype()), infer, transfer, x_grad);
}

template <typename T, typename DeviceContext>
void BarrierKernel(const DeviceContext& ctx, const DenseTensor* x, int ring_id, DenseTensor* out) {
  Ring::Find(ring_id)->Agree("barrier", [&] {
    if (ctx.place().is_gpu()) Context::current().synchronize();
    const EagerScope eager;
    *out = x != nullptr ? Tensor(*x).clone().as<DenseTensor>() : ctx.Empty({0}, DataType::FLOAT32);
  });
}

}  // namespace phi::distributed
