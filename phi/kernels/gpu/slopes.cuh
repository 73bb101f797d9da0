#pragma once

// An optimiser's way through its gradient.

#include <cstdint>

#include "phi/gpu_kernel.h"
#include "phi/kernels/gpu/pack_loop.cuh"

namespace phi::gpu {

/// An array of any floating dtype. All threads take the same branch, which costs less than a kernel
/// for each pair of dtypes would.
class Floats {
 public:
  explicit Floats(const DenseTensor& x) : data_(x.bytes()), dtype_(x.dtype()) {}

  template <typename C, int N>
  __device__ Pack<C, N> Load(int64_t first) const {
    const auto load = [&]<typename T>(T) {
      return ConvertEach<C>(gpu::Load<N>(static_cast<const T*>(data_) + first));
    };
    if (dtype_ == DataType::FLOAT32) return load(float{});
    if (dtype_ == DataType::FLOAT64) return load(double{});
    return dtype_ == DataType::FLOAT16 ? load(float16{}) : load(bfloat16{});
  }

  template <typename C>
  __device__ C OnlyElement() const {
    return Load<C, 1>(0)[0];
  }

 private:
  const void* data_;
  DataType dtype_;
};

/// No pack crosses the end of a row.
template <typename C>
struct SlopeLoop {
  PackLoop<kPackSize<C>> loop;
  Floats values;
  /// Null for a dense gradient. A lazy loop is over the values, and this is the row of each entry.
  /// Any other is over the weights, and this is the entry of each row, counted from 1, or 0 if it
  /// has none.
  const int64_t* map;
  Divider width;
  bool is_lazy;

  /// Calls `body(first, slopes)` with packs of the gradient and the position of their first weight.
  template <typename Body>
  __device__ void Run(const Body& body) const {
    loop.Run([&]<int N>(int64_t at, Width<N>) {
      int64_t first = at;
      int64_t stored = at;
      if (map != nullptr) {
        const auto [line, column] = width.Divide(at);
        const int64_t mapped = map[line] * width.divisor() + column;
        first = is_lazy ? mapped : at;
        stored = is_lazy ? at : mapped - width.divisor();
      }
      body(first, stored >= 0 ? values.Load<C, N>(stored) : Pack<C, N>{});
    });
  }
};

}  // namespace phi::gpu
