#include "phi/kernels/cpu/fold_terms.h"

#include "phi/backends/cpu/simd/formula_loop.h"

namespace phi::cpu {
namespace {

template <int inputs, int attributes = 0>
struct OfFloats {
  static constexpr int kInputs = inputs;
  static constexpr int kAttributes = attributes;
  static constexpr bool kIsCostly = false;  // So that every loop takes four vectors a step.
};

struct Nonzero : OfFloats<1> {
  static auto Apply(const auto& at) { return Where(Equal(at.input(0), at.constant(0)), 0, 1); }
};

struct Magnitude : OfFloats<1> {
  static auto Apply(const auto& at) { return Abs(at.input(0)); }
};

struct Power : OfFloats<1, 1> {
  static auto Apply(const auto& at) { return Pow(Abs(at.input(0)), at.attribute(0)); }
};

struct Quotient : OfFloats<2> {
  static auto Apply(const auto& at) { return Divide(at.input(0), at.input(1)); }
};

struct Exponential : OfFloats<1> {
  static auto Apply(const auto& at) { return Exp(at.input(0)); }
};

struct PlusLog : OfFloats<2> {
  static auto Apply(const auto& at) { return Add(at.input(0), Log(at.input(1))); }
};

template <typename Formula>
PointwiseLoop LoopOf(DataType dtype) {
  return simd::PickLoop<Formula>(dtype, simd::TypeList<float, double>{});
}

// Writes `x` less the shift of its column, without gaps.
template <typename T>
void Shift(T* __restrict terms, const T* x, const T* shifts, const Block block) {
  for (int64_t item = 0; item < block.items; ++item, shifts += block.width) {
    if (block.stride == 1) {
      for (int64_t row = 0; row < block.rows; ++row) *terms++ = *x++ - *shifts;
      continue;
    }
    for (int64_t row = 0; row < block.rows; ++row, x += block.stride) {
      for (int64_t i = 0; i < block.width; ++i) *terms++ = x[i] - shifts[i];
    }
  }
}

// With the greatest element of a column taken off, no exponential overflows.
template <typename T>
void LogSumExpBlock(void* out, const void* x, const Block& block) {
  alignas(64) T terms[kMaxBufferedBlockBytes / sizeof(T)];
  alignas(64) T totals[kMaxBufferedBlockBytes / sizeof(T)];
  const int64_t columns = block.items * block.width;
  T* shifts = static_cast<T*>(out);
  FindFoldLoop<simd::kIsa>(Reducer::kMax, kDataTypeOf<T>)(shifts, x, block);
  // An infinity cannot be taken off, and comes through the sum by itself.
  for (int64_t i = 0; i < columns; ++i) shifts[i] = __builtin_isfinite(shifts[i]) ? shifts[i] : 0;
  Shift(terms, static_cast<const T*>(x), shifts, block);

  const void* const exponents[] = {terms};
  simd::Loop<Exponential, T>(terms, exponents, nullptr, columns * block.rows);
  FindFoldLoop<simd::kIsa>(Reducer::kSum, kDataTypeOf<T>)(
      totals, terms, {block.items, block.rows, block.width, block.width});
  const void* const parts[] = {shifts, totals};
  simd::Loop<PlusLog, T>(out, parts, nullptr, columns);
}

}  // namespace

template <Isa isa>
PointwiseLoop FindPowerLoop(double order, DataType dtype) {
  if (order == 0) return LoopOf<Nonzero>(dtype);
  return order == 1 || __builtin_isinf(order) ? LoopOf<Magnitude>(dtype) : LoopOf<Power>(dtype);
}

template <Isa isa>
PointwiseLoop FindQuotientLoop(DataType dtype) {
  return LoopOf<Quotient>(dtype);
}

template <Isa isa>
FoldLoop FindLogSumExpLoop(DataType dtype) {
  return dtype == DataType::FLOAT32 ? LogSumExpBlock<float> : LogSumExpBlock<double>;
}

template PointwiseLoop FindPowerLoop<simd::kIsa>(double, DataType);
template PointwiseLoop FindQuotientLoop<simd::kIsa>(DataType);
template FoldLoop FindLogSumExpLoop<simd::kIsa>(DataType);

}  // namespace phi::cpu
