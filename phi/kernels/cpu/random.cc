#include "phi/kernels/cpu/random.h"

#include <bit>
#include <cmath>
#include <string>

#include "phi/kernel.h"
#include "phi/kernels/cpu/compute_block.h"

namespace phi {
namespace {

static_assert(cpu::kBlockSize <= cpu::kMaxDraw);

constexpr int64_t kDrawGrain = 8;
constexpr int64_t kScaleGrain = 32;

/// Keeps the ops independent of each other when they are given the same seed.
enum class Stream : uint8_t { kUniform, kGaussian, kDropout };

/// The counters of one call, whose `numel` elements each take the bits of one `Unit`.
template <typename Unit>
class Counters {
 public:
  Counters(const CPUContext& ctx, int64_t seed, Stream stream, int64_t numel)
      : range_(seed != 0 ? CounterRange{static_cast<uint64_t>(seed), 0}
                         : ctx.generator().Reserve(CeilDiv(numel, kElementsEach))),
        stream_(stream) {}

  PhiloxCounter at(cpu::BlockRange block) const {
    return {range_.seed, range_.first + block.first / kElementsEach,
            static_cast<uint64_t>(stream_)};
  }

 private:
  static constexpr int64_t kElementsEach = kPhiloxWords * sizeof(uint32_t) / sizeof(Unit);

  CounterRange range_;
  Stream stream_;
};

/// Fills `out` by calls of `draw(isa, counter, count, values)`.
template <typename T, typename Draw>
void Generate(const CPUContext& ctx, int seed, Stream stream, DenseTensor* out, const Draw& draw) {
  const Counters<T> counters(ctx, seed, stream, out->numel());
  VisitIsa([&](auto isa) {
    cpu::ForEachBlock(ctx, out->numel(), kDrawGrain, [&](cpu::BlockRange range) {
      cpu::ComputeBlock<T> block(range);
      T* values = block.Overwrite(out);
      draw(isa, counters.at(range), range.count, values);
      block.Write(values, out);
    });
  });
}

/// The greatest `T` below the finite `value`.
template <typename T>
T Below(T value) {
  if constexpr (Half<T>) {
    constexpr uint16_t kFirstNegative = 0x8001;
    const int bits = value == 0 ? kFirstNegative : value.bits + (value > 0 ? -1 : 1);
    return std::bit_cast<T>(static_cast<uint16_t>(bits));
  } else {
    return std::nextafter(value, -std::numeric_limits<T>::infinity());
  }
}

template <typename T>
void FillUniform(const CPUContext& ctx, cpu::UniformRange<T> range, int seed, DenseTensor* out) {
  Generate<T>(ctx, seed, Stream::kUniform, out,
              [&](auto isa, PhiloxCounter counter, int64_t count, T* values) {
                cpu::DrawUniform<isa>(counter, range, count, values);
              });
}

template <typename T>
void FillGaussian(const CPUContext& ctx, T mean, T deviation, int seed, DenseTensor* out) {
  Generate<T>(ctx, seed, Stream::kGaussian, out,
              [&](auto isa, PhiloxCounter counter, int64_t count, T* values) {
                cpu::DrawGaussian<isa>(counter, mean, deviation, count, values);
              });
}

/// What dropout multiplies the elements that it keeps by.
double KeptFactor(double p, bool is_test, const std::string& mode) {
  if (mode == "upscale_in_train") return is_test || p == 1 ? 1 : 1 / (1 - p);
  return is_test ? 1 - p : 1;
}

template <typename T>
void ScaleBlock(const DenseTensor& x, const uint8_t* mask, T factor, cpu::BlockRange range,
                DenseTensor* out) {
  cpu::ComputeBlock<T> source(range);
  cpu::ComputeBlock<T> target(range);
  T* values = target.Overwrite(out);
  VisitIsa(
      [&](auto isa) { cpu::ScaleKept<isa>(source.Read(x), mask, factor, range.count, values); });
  target.Write(values, out);
}

/// With a null `mask`, every element is kept.
template <typename T>
void ApplyMask(const CPUContext& ctx, const DenseTensor& x, const uint8_t* mask, T factor,
               DenseTensor* out) {
  cpu::ForEachBlock(ctx, x.numel(), kScaleGrain, [&](cpu::BlockRange range) {
    ScaleBlock(x, mask != nullptr ? mask + range.first : nullptr, factor, range, out);
  });
}

template <typename T>
void DrawAndApplyMask(const CPUContext& ctx, const DenseTensor& x, double p, int64_t seed, T factor,
                      DenseTensor* out, uint8_t* mask) {
  const Counters<uint32_t> counters(ctx, seed, Stream::kDropout, x.numel());
  const auto threshold = static_cast<uint32_t>(std::ceil(p * 0x1p31));
  cpu::ForEachBlock(ctx, x.numel(), kDrawGrain, [&](cpu::BlockRange range) {
    uint8_t* kept = mask + range.first;
    VisitIsa(
        [&](auto isa) { cpu::DrawMask<isa>(counters.at(range), threshold, range.count, kept); });
    ScaleBlock(x, kept, factor, range, out);
  });
}

int64_t SeedIn(const DenseTensor& tensor) {
  return VisitIndexType(tensor.dtype(),
                        [&]<typename Index>(Index) -> int64_t { return *tensor.data<Index>(); });
}

}  // namespace

template <typename T, typename DeviceContext>
void UniformKernel(const DeviceContext& ctx, const Scalar& min, const Scalar& max, int seed,
                   DenseTensor* out) {
  const auto low = Convert<Compute<T>>(min.to<T>());
  const auto high = Convert<Compute<T>>(max.to<T>());
  // Rounding, in the loop or on the way to a half, could otherwise reach `high`.
  const Compute<T> highest = low < high ? static_cast<Compute<T>>(Below(max.to<T>())) : low;
  FillUniform<Compute<T>>(ctx, {low, high - low, highest}, seed, out);
}

template <typename T, typename DeviceContext>
void GaussianKernel(const DeviceContext& ctx, double mean, double deviation, int seed,
                    DenseTensor* out) {
  FillGaussian(ctx, static_cast<Compute<T>>(mean), static_cast<Compute<T>>(deviation), seed, out);
}

template <typename T, typename DeviceContext>
void DropoutKernel(const DeviceContext& ctx, const DenseTensor& x, const DenseTensor* seed_tensor,
                   const Scalar& p, bool is_test, const std::string& mode, int seed, bool fix_seed,
                   DenseTensor* out, DenseTensor* mask) {
  const auto factor = static_cast<Compute<T>>(KeptFactor(p.to<double>(), is_test, mode));
  if (is_test) return ApplyMask(ctx, x, nullptr, factor, out);
  const int64_t fixed = fix_seed ? seed : 0;
  DrawAndApplyMask(ctx, x, p.to<double>(), seed_tensor != nullptr ? SeedIn(*seed_tensor) : fixed,
                   factor, out, mask->data<uint8_t>());
}

template <typename T, typename DeviceContext>
void DropoutGradKernel(const DeviceContext& ctx, const DenseTensor& mask,
                       const DenseTensor& out_grad, const Scalar& p, bool is_test,
                       const std::string& mode, DenseTensor* x_grad) {
  if (x_grad == nullptr) return;
  const auto factor = static_cast<Compute<T>>(KeptFactor(p.to<double>(), is_test, mode));
  ApplyMask(ctx, out_grad, is_test ? nullptr : mask.data<uint8_t>(), factor, x_grad);
}

}  // namespace phi
