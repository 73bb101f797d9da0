#pragma once

// A LoD lives on the host, so that is where kernels of either back end work out what goes where.
// These carry the small arrays that they need for it, and those that come of it.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>

#include "phi/backends/copy.h"
#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sequence/gpu/offsets.h"

namespace phi {

template <typename Values, typename T>
void WriteFromHost(const CPUContext& /*ctx*/, const Values& values, T* target) {
  std::ranges::copy(values, target);
}

template <typename Values, typename T>
void WriteFromHost(const GPUContext& ctx, const Values& values, T* target) {
  ctx.Upload(target, values.data(), values.size() * sizeof(T));
}

/// A copy that the context's loops can read.
template <typename DeviceContext, typename Values, typename T = typename Values::value_type>
Buffer<T> FromHost(const DeviceContext& ctx, const Values& values) {
  if (values.empty()) return {};
  const Buffer<T> copy = ctx.template Scratch<T>(std::ssize(values));
  WriteFromHost(ctx, values, copy.data());
  return copy;
}

/// The elements of `x` as `T`. On a GPU this waits, so it is for values that decide a size.
template <typename T = int64_t>
ScratchVector<T> ToHost(const CPUContext& ctx, const DenseTensor& x) {
  const DenseTensor wide = Contiguous(ctx, x, kDataTypeOf<T>);
  return {wide.data<T>(), wide.data<T>() + wide.numel(), ctx};
}

template <typename T = int64_t>
ScratchVector<T> ToHost(const GPUContext& ctx, const DenseTensor& x) {
  ScratchVector<T> values(x.numel(), ctx);
  ctx.Download(values.data(), Contiguous(ctx, x, kDataTypeOf<T>).bytes(),
               values.size() * sizeof(T));
  return values;
}

/// One level of a LoD, where the context's loops can read it while the result and the LoD live.
inline std::span<const int64_t> OffsetsFor(const CPUContext& /*ctx*/, const LoD& lod, int level) {
  return lod.levels()[level];
}

inline Buffer<int64_t> OffsetsFor(const GPUContext& ctx, const LoD& lod, int level) {
  return DeviceOffsets(ctx, lod, level);
}

}  // namespace phi
