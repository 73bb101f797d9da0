#include "phi/kernels/gates/swiglu.h"

#include "phi/backends/gpu/divider.h"
#include "phi/backends/gpu/primitives.cuh"
#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/pack_loop.cuh"

namespace phi::gates {
namespace {

// Values that are packed beside their gates are aligned only if the width is whole packs, and so no
// pack spans two rows.
template <typename T>
struct Gated {
  Gated(const PairLayout& layout, const Pairs& pairs)
      : gate(pairs.x.data<T>()),
        value(layout.Values<T>(pairs)),
        width(layout.width),
        step(layout.step()) {}

  __device__ int64_t PairOf(int64_t result) const {
    const auto [row, column] = width.Divide(result);
    return row * step + column;
  }

  const T* gate;
  const T* value;
  gpu::Divider width;
  int64_t step;
};

template <int N, typename T>
__device__ gpu::Pack<Compute<T>, N> Read(const T* first) {
  return gpu::ConvertEach<Compute<T>>(gpu::Load<N>(first));
}

template <typename T>
__global__ void Forward(gpu::PackLoop<gpu::kPackSize<T>> loop, Gated<T> in, T* out) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    const int64_t pair = in.PairOf(first);
    const auto x = Read<N>(in.gate + pair);
    auto y = Read<N>(in.value + pair);
#pragma unroll
    for (int i = 0; i < N; ++i) y[i] *= x[i] * gpu::primitives::Sigmoid(x[i]);
    gpu::Store(gpu::ConvertEach<T>(y), out + first);
  });
}

template <typename T>
__global__ void Backward(gpu::PackLoop<gpu::kPackSize<T>> loop, Gated<T> in, const T* out_grad,
                         T* gate_grad, T* value_grad) {
  loop.Run([&]<int N>(int64_t first, gpu::Width<N>) {
    const int64_t pair = in.PairOf(first);
    const auto x = Read<N>(in.gate + pair);
    auto of_gate = Read<N>(in.value + pair);
    auto of_value = Read<N>(out_grad + first);
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const Compute<T> opening = gpu::primitives::Sigmoid(x[i]);
      const Compute<T> silu = x[i] * opening;
      of_gate[i] *= of_value[i] * std::fma(x[i] - silu, opening, opening);
      of_value[i] *= silu;
    }
    if (gate_grad != nullptr) gpu::Store(gpu::ConvertEach<T>(of_gate), gate_grad + pair);
    if (value_grad != nullptr) gpu::Store(gpu::ConvertEach<T>(of_value), value_grad + pair);
  });
}

}  // namespace

void Swiglu(const GPUContext& ctx, const Pairs& pairs, DenseTensor* out) {
  VisitFloatingType(out->dtype(), [&]<typename T>(T) {
    const Gated<T> in(PairLayout(pairs, *out), pairs);
    const gpu::PackLoop<gpu::kPackSize<T>> loop(out->numel(), in.gate, in.value, out->data<T>());
    gpu::launch(ctx, loop.grid(ctx), Forward<T>, loop, in, out->data<T>());
  });
}

void SwigluGrad(const GPUContext& ctx, const Pairs& pairs, const DenseTensor& out_grad,
                DenseTensor* x_grad, DenseTensor* y_grad) {
  const PairLayout layout(pairs, out_grad);
  const DataType dtype = out_grad.dtype();
  const Pairs results{StandIn(ctx, x_grad, dtype), StandIn(ctx, y_grad, dtype)};
  VisitFloatingType(dtype, [&]<typename T>(T) {
    const Gated<T> in(layout, pairs);
    T* gate_grad = DataOrNull<T>(results.x);
    T* value_grad = layout.Values<T>(results);
    const gpu::PackLoop<gpu::kPackSize<T>> loop(out_grad.numel(), in.gate, in.value,
                                                out_grad.data<T>(), gate_grad, value_grad);
    gpu::launch(ctx, loop.grid(ctx), Backward<T>, loop, in, out_grad.data<T>(), gate_grad,
                value_grad);
  });
}

}  // namespace phi::gates
