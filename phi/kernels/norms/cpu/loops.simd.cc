// A row or a block comes from memory once, and the later passes over it find it in the cache.

#include "phi/kernels/norms/cpu/loops.h"

#include "phi/backends/cpu/simd/math.h"
#include "phi/kernels/norms/cpu/run_sums.h"

namespace phi::norms {
namespace {

using cpu::Block;
using simd::ForEachStretch;
using simd::kLanes;

// Rows that are taken through each pass together: enough to overlap their roots and divisions.
constexpr int64_t kMostRows = 16;
constexpr int64_t kElementsTogether = 2048;

HWY_INLINE int64_t RunsTogether(int64_t length) {
  const int64_t fit = kElementsTogether / length;
  return fit < 1 ? 1 : fit > kMostRows ? kMostRows : fit;
}

// A stretch of the columns of one item of a block.
template <typename T, typename At>
struct Columns {
  using Values = typename At::Values;

  // `add(offset of a row, first, second)` adds a row's terms. Calls `visit(column, sums)`.
  HWY_INLINE void Sum(const auto& add, const auto& visit) const {
    Values first(0);
    Values second(0);
    for (int64_t row = 0; row < block.rows; ++row) add(row * block.stride, first, second);
    T firsts[simd::kStretchVectors * kLanes<T>];
    T seconds[simd::kStretchVectors * kLanes<T>];
    At{0, at.count}.Put(first, firsts);
    At{0, at.count}.Put(second, seconds);
#pragma GCC unroll 1
    for (int64_t i = 0; i < at.count; ++i) visit(i, TwoSums{firsts[i], seconds[i]});
  }

  const Block& block;
  At at;
};

// Calls `visit(columns, offset of the item, its first line)`.
template <typename T, typename Visit>
HWY_INLINE void ForEachColumns(const Block& block, const Visit& visit) {
  for (int64_t item = 0; item < block.items; ++item) {
    ForEachStretch<T>(0, block.width, [&](auto at) {
      visit(Columns<T, decltype(at)>{block, at}, item * block.rows * block.stride,
            item * block.width);
    });
  }
}

// Calls `at.Put(compute(at), out)` over [begin, end). A masked store is slow on some processors, so
// the last vector overlaps the others. It is computed first, since `out` may be an input.
template <typename T, typename Compute>
HWY_INLINE void MapRun(int64_t begin, int64_t end, T* out, const Compute& compute) {
  const int64_t rest = (end - begin) % kLanes<T>;
  const auto put = [&](auto at) { at.Put(compute(at), out); };
  const simd::Stretch<T, 1, false> last{end - kLanes<T>, kLanes<T>};
  const bool overlaps = rest > 0 && last.first > begin;
  const auto values = overlaps ? compute(last) : T{0};
  ForEachStretch<T>(begin, overlaps ? end - rest : end, put);
  if (overlaps) last.Put(values, out);
}

// `compute(of)` gives a function of x and y, where `of(table)` gives the numbers of their lines.
template <typename T, typename Compute>
[[gnu::flatten, gnu::noinline]] void MapBlock(const Block block, int64_t first_line, const T* x,
                                              const T* y, T* out, const Compute compute) {
  for (int64_t item = 0; item < block.items; ++item) {
    const int64_t line = first_line + item * block.width;
    const int64_t first = item * block.rows * block.stride;
    if (block.stride == 1) {
      const auto formula = compute([line](const T* table) { return table[line]; });
      MapRun(first, first + block.rows, out,
             [&](auto at) { return formula(at.Get(x), at.Get(y)); });
      continue;
    }
    for (int64_t row = first; row < first + block.rows * block.stride; row += block.stride) {
      ForEachStretch<T>(0, block.width, [&](auto at) {
        const auto formula = compute([&](const T* table) { return at.Get(table + line); });
        at.Put(formula(at.Get(x + row), at.Get(y + row)), out + row);
      });
    }
  }
}

}  // namespace

template <Isa isa, typename T>
[[gnu::flatten]] void RowLoops<isa, T>::Normalize(const RowArrays<T> norm, int64_t begin,
                                                  int64_t end, const T* x, T* out) {
  const int64_t length = norm.length;
  const int64_t together = RunsTogether(length);
  for (int64_t first = begin; first < end; first += together) {
    const int64_t count = end - first < together ? end - first : together;
    typename RowArrays<T>::Standard standards[kMostRows];
    const auto note = [&](int64_t i, const Moments& moments) {
      norm.Save(first + i, moments);
      standards[i] = norm.StandardOf(moments);
    };
    if (norm.is_centred()) {
      simd::ForMomentsOfRuns<kMostRows>(x + first * length, count, length, note);
    } else {
      for (int64_t i = 0; i < count; ++i) {
        const TwoSums sums = simd::DeviationsOfRun(x + (first + i) * length, length, T{0});
        note(i, {static_cast<double>(length), 0, sums.second});
      }
    }
    for (int64_t i = 0; i < count; ++i) {
      const int64_t row = (first + i) * length;
      const auto by = standards[i];
      ForEachStretch<T>(0, length, [&](auto at) {
        auto values = Multiply(Subtract(at.Get(x + row), by.centre), by.factor);
        if (norm.scale != nullptr) values = Multiply(values, at.Get(norm.scale));
        if (norm.bias != nullptr) values = simd::Add(values, at.Get(norm.bias));
        at.Put(values, out + row);
      });
    }
  }
}

template <Isa isa, typename T>
[[gnu::flatten]] void RowLoops<isa, T>::InputGradient(const RowArrays<T> norm, int64_t begin,
                                                      int64_t end, const T* x, const T* out_grad,
                                                      T* x_grad) {
  for (int64_t row = begin; row < end; ++row) {
    const int64_t first = row * norm.length;
    const auto by = norm.Saved(row);
    const auto standard = [&](auto at) {
      return at.Padded(Multiply(Subtract(at.Get(x + first), by.centre), by.factor));
    };
    const auto scaled = [&](auto at) {
      const auto gradient = at.Get(out_grad + first);
      return norm.scale == nullptr ? gradient : Multiply(gradient, at.Get(norm.scale));
    };
    const auto flow = norm.BackflowOf(simd::SumRun<T>(norm.length, [&](auto at, auto& a, auto& b) {
      a.Add(scaled(at));
      b.AddProducts(scaled(at), standard(at));
    }));
    ForEachStretch<T>(0, norm.length, [&](auto at) {
      const auto taken = MulAdd(standard(at), flow.slope, flow.shift);
      at.Put(Multiply(Subtract(scaled(at), taken), by.factor), x_grad + first);
    });
  }
}

template <Isa isa, typename T>
[[gnu::flatten]] void RowLoops<isa, T>::ParameterGradients(const RowArrays<T> norm, int64_t begin,
                                                           int64_t end, const T* x,
                                                           const T* out_grad, T* scale_grad,
                                                           T* bias_grad) {
  typename RowArrays<T>::Standard standards[kRowsPerPart];
  for (int64_t row = begin; row < end; ++row) standards[row - begin] = norm.Saved(row);
  const int64_t length = norm.length;
  ForEachStretch<T>(0, length, [&]<typename At>(At at) {
    typename At::Values of_scale(0);
    typename At::Values of_bias(0);
    for (int64_t row = begin; row < end; ++row) {
      const auto by = standards[row - begin];
      const auto gradient = at.Get(out_grad + row * length);
      const auto standard = Multiply(Subtract(at.Get(x + row * length), by.centre), by.factor);
      of_scale = MulAdd(gradient, standard, of_scale);
      of_bias = simd::Add(of_bias, gradient);
    }
    at.Put(of_scale, scale_grad);
    at.Put(of_bias, bias_grad);
  });
}

template <Isa isa, typename T>
[[gnu::flatten]] void RowLoops<isa, T>::Add(int64_t length, int64_t begin, int64_t end, const T* x,
                                            const T* y, const T* row, T* sum) {
  for (int64_t first = begin * length; first < end * length; first += length) {
    ForEachStretch<T>(0, length, [&](auto at) {
      auto values = at.Get(x + first);
      if (y != nullptr) values = simd::Add(values, at.Get(y + first));
      if (row != nullptr) values = simd::Add(values, at.Get(row));
      at.Put(values, sum + first);
    });
  }
}

template <Isa isa, typename T>
[[gnu::flatten]] void LineLoops<isa, T>::FindMoments(const Block& block, const T* x,
                                                     Moments* moments) {
  if (block.stride == 1) {
    for (int64_t first = 0; first < block.items; first += kMostRows) {
      const int64_t count = block.items - first < kMostRows ? block.items - first : kMostRows;
      simd::ForMomentsOfRuns<kMostRows>(
          x + first * block.rows, count, block.rows,
          [&](int64_t i, const Moments& found) { moments[first + i] = found; });
    }
    return;
  }
  const auto count = static_cast<double>(block.rows);
  ForEachColumns<T>(block, [&](auto columns, int64_t first, int64_t line) {
    const auto at = columns.at;
    T centres[simd::kStretchVectors * kLanes<T>];
    columns.Sum([&](int64_t row, auto& sum,
                    auto& /*unused*/) { sum = simd::Add(sum, at.Get(x + first + row)); },
                [&](int64_t i, TwoSums sums) { centres[i] = static_cast<T>(sums.first / count); });
    const auto centre = decltype(at){0, at.count}.Get(centres);
    columns.Sum(
        [&](int64_t row, auto& sum, auto& squares) {
          const auto deviation = Subtract(at.Get(x + first + row), centre);
          sum = simd::Add(sum, deviation);
          squares = MulAdd(deviation, deviation, squares);
        },
        [&](int64_t i, TwoSums sums) {
          moments[line + at.first + i] = Moments::About(centres[i], count, sums);
        });
  });
}

template <Isa isa, typename T>
[[gnu::flatten]] void LineLoops<isa, T>::Weigh(const Block& block, const T* x, const T* y,
                                               const T* centre, T ceiling, TwoSums* sums) {
  if (block.stride == 1) {
    for (int64_t item = 0; item < block.items; ++item) {
      const int64_t first = item * block.rows;
      sums[item] = simd::SumRun<T>(block.rows, [&](auto at, auto& plain, auto& weighted) {
        const auto weight = at.Padded(AtMost(Subtract(at.Get(x + first), centre[item]), ceiling));
        plain.Add(at.Get(y + first));
        weighted.AddProducts(at.Get(y + first), weight);
      });
    }
    return;
  }
  ForEachColumns<T>(block, [&](auto columns, int64_t first, int64_t line) {
    const auto at = columns.at;
    const auto own_centre = at.Get(centre + line);
    columns.Sum(
        [&](int64_t row, auto& plain, auto& weighted) {
          const auto weight = AtMost(Subtract(at.Get(x + first + row), own_centre), ceiling);
          plain = simd::Add(plain, at.Get(y + first + row));
          weighted = MulAdd(at.Get(y + first + row), weight, weighted);
        },
        [&](int64_t i, TwoSums found) { sums[line + at.first + i] = found; });
  });
}

template <Isa isa, typename T>
void LineLoops<isa, T>::Map(const Block& block, LineForm form, const Coefficients<T>& coefficients,
                            int64_t first_line, const T* x, const T* y, T* out) {
  const auto map = [&](auto compute) { MapBlock(block, first_line, x, y, out, compute); };
  const auto affine = [c = coefficients](auto of) {
    return [centre = of(c.centre), slope = of(c.slope), offset = of(c.offset)](auto a, auto /*b*/) {
      return MulAdd(Subtract(a, centre), slope, offset);
    };
  };
  const T* gains = coefficients.gain;
  switch (form) {
    case LineForm::kAffine:
      return map(affine);
    case LineForm::kBiaffine:
      return map([=](auto of) {
        return [rest = affine(of), gain = of(gains)](auto a, auto b) {
          return MulAdd(b, gain, rest(a, b));
        };
      });
    case LineForm::kScaled:
      return map([=](auto of) {
        return [gain = of(gains)](auto a, auto /*b*/) { return Multiply(a, gain); };
      });
    case LineForm::kRectified:
      return map([=](auto of) {
        return [gain = of(gains)](auto a, auto b) {
          return Where(Greater(a, T{0}), b, Multiply(b, gain));
        };
      });
  }
}

template <Isa isa, typename T>
[[gnu::flatten]] void NormalizeAdjacent(const GroupArrays<T> norm, int64_t begin, int64_t end,
                                        const T* x, T* out) {
  const auto [items, channels, sites, members, spans_items] = norm.grouping;
  const int64_t length = members * sites;
  const int64_t together = RunsTogether(length);
  int64_t channel = begin * members % channels;
  for (int64_t first = begin; first < end; first += together) {
    const int64_t count = end - first < together ? end - first : together;
    double factors[kMostRows];
    simd::ForMomentsOfRuns<kMostRows>(
        x + first * length, count, length, [&](int64_t i, const Moments& seen) {
          factors[i] = InverseDeviation(seen.variance(), norm.epsilon);
          norm.Save(first + i, seen.mean, seen.variance(), factors[i]);
        });
    for (int64_t i = 0; i < count; ++i, channel = channel == channels ? 0 : channel) {
      const T centre = norm.mean[first + i];
      for (int64_t line = (first + i) * members; line < (first + i + 1) * members;
           ++line, ++channel) {
        const auto slope = static_cast<T>(factors[i] * (norm.scale ? norm.scale[channel] : 1));
        const T offset = norm.bias ? norm.bias[channel] : 0;
        MapRun(line * sites, (line + 1) * sites, out,
               [&](auto at) { return MulAdd(Subtract(at.Get(x), centre), slope, offset); });
      }
    }
  }
}

template void NormalizeAdjacent<simd::kIsa>(GroupArrays<float>, int64_t, int64_t, const float*,
                                            float*);
template void NormalizeAdjacent<simd::kIsa>(GroupArrays<double>, int64_t, int64_t, const double*,
                                            double*);
template struct RowLoops<simd::kIsa, float>;
template struct RowLoops<simd::kIsa, double>;
template struct LineLoops<simd::kIsa, float>;
template struct LineLoops<simd::kIsa, double>;

}  // namespace phi::norms
