#pragma once

// `GemmMethod::kDots`. The larger operand is read once, where it lies.

#include "phi/backends/cpu/simd/target.h"
#include "phi/kernels/cpu/gemm.h"

namespace phi::simd {
inline namespace PHI_ISA {

template <typename T>
class DotProducts {
 public:
  /// `room` holds `kDepth` elements for each of the few lines, unless they are contiguous.
  static void Run(const cpu::Gemm<T>& gemm, T* room) {
    const bool a_has_many = gemm.a.across() == 1 && (gemm.n <= gemm.m || gemm.b.down() != 1);
    const cpu::GemmOperand<T> many = a_has_many ? gemm.a : gemm.b.Transposed();
    const cpu::GemmOperand<T> few = a_has_many ? gemm.b.Transposed() : gemm.a;
    DotProducts dots;
    dots.c_ = gemm.c;
    for (int64_t first = 0; first < gemm.k; first += kDepth) {
      dots.depth_ = HWY_MIN(kDepth, gemm.k - first);
      dots.accumulate_ = gemm.accumulate || first > 0;
      const Lines rows{nullptr, gemm.m, 0, gemm.c_leading};
      const Lines columns{nullptr, gemm.n, 0, 1};
      dots.many_ = (a_has_many ? rows : columns).In(many.From(0, first));
      dots.few_ = (a_has_many ? columns : rows).In(few.From(0, first));
      if (few.across() != 1) dots.GatherFew(few.across(), room);
      dots.MultiplyAll();
    }
  }

 private:
  // So much of `kMany` lines stays in the first-level cache while the few pass by.
  static constexpr int64_t kDepth = 4096 / sizeof(T);
  static constexpr int kMany = 4;

  struct Lines {
    Lines In(const cpu::GemmOperand<T>& x) const { return {x.data, count, x.down(), c_step}; }

    const T* data;
    int64_t count;
    int64_t step;
    int64_t c_step;
  };

  void GatherFew(int64_t stride, T* room) {
    for (int64_t p = 0; p < depth_; ++p) {
      for (int64_t j = 0; j < few_.count; ++j) {
        room[j * depth_ + p] = few_.data[j * few_.step + p * stride];
      }
    }
    few_ = few_.In({room, depth_, false});
  }

  void MultiplyAll() const {
    for (int64_t i = 0; i < many_.count; i += kMany) {
      int64_t j = 0;
      for (; few_.count - j == 3 || few_.count - j > 4; j += 3) Multiply<3>(i, j);
      for (; few_.count - j >= 2; j += 2) Multiply<2>(i, j);
      if (j < few_.count) Multiply<1>(i, j);
    }
  }

  // `kMany` lines from `line` on, times `width` of the few. Past the end, the last line repeats.
  template <int width>
  [[gnu::noinline, gnu::flatten]] void Multiply(int64_t line, int64_t other) const {
    const Tag<T> d;
    const int64_t height = HWY_MIN(kMany, many_.count - line);
    const T* lines[kMany];
    Vec<T> sums[kMany][width];
    for (int i = 0; i < kMany; ++i) {
      lines[i] = many_.data + (line + HWY_MIN(i, height - 1)) * many_.step;
      for (Vec<T>& sum : sums[i]) sum = hn::Zero(d);
    }
    const T* others = few_.data + other * few_.step;
    const auto add_products = [&](int64_t p, const auto& load) {
      Vec<T> factors[width];
      for (int j = 0; j < width; ++j) factors[j] = load(others + j * few_.step + p);
#pragma GCC unroll 4
      for (int i = 0; i < kMany; ++i) {
        const Vec<T> part = load(lines[i] + p);
        for (int j = 0; j < width; ++j) sums[i][j] = hn::MulAdd(part, factors[j], sums[i][j]);
      }
    };
    int64_t p = 0;
    for (; p + kLanes<T> <= depth_; p += kLanes<T>) {
      add_products(p, [&](const T* source) { return hn::LoadU(d, source); });
    }
    if (p < depth_) {
      add_products(p, [&](const T* source) { return LoadFirst(d, source, depth_ - p); });
    }
#pragma GCC unroll 4
    for (int i = 0; i < kMany; ++i) {
      for (int j = 0; j < width && i < height; ++j) {
        T& target = c_[(line + i) * many_.c_step + (other + j) * few_.c_step];
        const T sum = hn::GetLane(hn::SumOfLanes(d, sums[i][j]));
        target = accumulate_ ? target + sum : sum;
      }
    }
  }

  Lines many_;
  Lines few_;
  T* c_;
  int64_t depth_;
  bool accumulate_;
};

}  // namespace PHI_ISA
}  // namespace phi::simd
