// A tile's scores have a row for each key and a lane for each query. So the softmax needs no sum
// across lanes, and the keys and values are read where they lie.

#include "phi/kernels/attention/cpu/loops.h"

#include <cmath>

#include "phi/backends/cpu/simd/math.h"
#include "phi/kernels/attention/cpu/panels.h"

namespace phi::attention {
namespace {

using simd::Factor;
using simd::kPanelWidth;
using simd::Pack;
using simd::Panel;
using simd::PanelRow;
using simd::Panels;

HWY_INLINE int64_t Least(int64_t a, int64_t b) { return a < b ? a : b; }

// e^x for an x that is at most about 0. What would be subnormal may be 0: the limit is where the
// power of two has no exponent left.
template <typename T, int N>
HWY_INLINE Pack<T, N> Weight(const Pack<T, N>& x) {
  const simd::ExpParts<T, N> parts(AtLeast(x, sizeof(T) == sizeof(float) ? T{-88} : T{-709}));
  const Pack<T, N> power = PowerOfTwo(parts.rounded);
  return MulAdd(parts.excess, power, power);
}

template <typename T>
HWY_INLINE Factor<T> RowsOf(const Heads<T>& x, int64_t item, int64_t head, int64_t first,
                            int64_t count) {
  return {x.at(item, head, first), count, x.size, x.row_step, 1};
}

template <typename T>
HWY_INLINE Factor<T> RowsOf(const Heads<T>& x, const Queries& tile) {
  return RowsOf(x, tile.item, tile.head, tile.first, tile.count);
}

// The queries of a tile that one panel holds.
template <typename T>
HWY_INLINE Queries PanelOf(const Queries& tile, int64_t panel) {
  const int64_t before = panel * kPanelWidth<T>;
  return {tile.item, tile.head, tile.first + before, Least(tile.count - before, kPanelWidth<T>)};
}

// The scores of a panel of scaled queries against `keys`, the first of which is `first_key`.
template <typename T>
HWY_NOINLINE void Score(const Arrays<T>& arrays, const Queries own, Panel<T> queries,
                        const Factor<T>& keys, int64_t first_key, Panel<T> scores) {
  simd::MultiplyPanel<T>(keys, queries, nullptr, scores);
  const int64_t count = keys.rows;
  if (arrays.mask != nullptr) {
    const Arrays<T> call = arrays;  // No store can change a copy.
    for (int64_t lane = 0; lane < own.count; ++lane) {
      for (int64_t row = 0; row < count; ++row) {
        T& score = scores(row, lane);
        score = call.Masked(score, own.item, own.head, own.first + lane, first_key + row);
      }
    }
  }
  for (int64_t lane = 0; lane < own.count; ++lane) {
    const int64_t seen = arrays.KeysSeenBy(own.first + lane) - first_key;
    if (seen >= count) return;
    for (int64_t row = seen < 0 ? 0 : seen; row < count; ++row) scores(row, lane) = -kInfinity<T>;
  }
}

// Turns scores into weights under the new `peak`, and gives the factor that brings what was summed
// under the old one up to date. A NaN may get lost in the peak, and still shows in the total.
template <typename T>
HWY_INLINE PanelRow<T> Weigh(Panel<T> scores, int64_t count, Panel<T> peak, Panel<T> total) {
  const auto greater = [](const PanelRow<T>& a, const PanelRow<T>& b) {
    return simd::Each<PanelRow<T>>([](auto x, auto y) { return simd::hn::Max(x, y); }, a, b);
  };
  PanelRow<T> highest = peak.Get(0);
  for (int64_t row = 0; row < count; ++row) highest = greater(highest, scores.Get(row));
  PanelRow<T> sum(0);
  for (int64_t row = 0; row < count; ++row) {
    const PanelRow<T> weights = Weight(Subtract(scores.Get(row), highest));
    scores.Put(row, weights);
    sum = Add(sum, weights);
  }
  const PanelRow<T> keep = Weight(Subtract(peak.Get(0), highest));
  peak.Put(0, highest);
  total.Put(0, MulAdd(total.Get(0), keep, sum));
  return keep;
}

// Saves a query's log-sum, and gives the factor that normalises its weights.
template <typename T>
HWY_INLINE T Conclude(const Arrays<T>& call, const Queries& tile, int64_t i, T peak, T total) {
  call.logsumexp[call.IndexOf(tile.item, tile.head, tile.first + i)] =
      total == 0 ? kInfinity<T> : peak + static_cast<T>(std::log(double{total}));
  return total == 0 ? 0 : 1 / total;
}

template <typename T>
HWY_INLINE T Dot(const T* a, const T* b, int64_t size) {
  simd::LaneSums<T> sums;
  simd::ForEachStretch<T>(0, size, [&](auto at) { sums.AddProducts(at.Get(a), at.Get(b)); });
  return sums.Total();
}

// Takes the next `rows` rows of a tile's width from scratch, and clears them.
template <typename T>
HWY_INLINE T* Take(T*& scratch, int64_t rows) {
  T* taken = scratch;
  scratch += rows * kTileQueries;
  __builtin_memset(taken, 0, rows * kTileQueries * sizeof(T));
  return taken;
}

// Adds `weights` times `rows` to the padded rows of `sums`, unless that is absent.
template <typename T>
HWY_INLINE void AddProduct(const Factor<T>& weights, const Panels<T>& rows, const Heads<T>& sums,
                           int64_t item, int64_t head, int64_t first) {
  const PanelRow<T> whole(1);
  for (int64_t column = 0; column < sums.size; column += kPanelWidth<T>) {
    simd::MultiplyPanel<T>(weights, rows[column / kPanelWidth<T>], &whole,
                           {sums.at(item, head, first) + column, sums.row_step});
  }
}

}  // namespace

template <Isa isa, typename T>
[[gnu::flatten]] void Loops<isa, T>::Attend(const Arrays<T>& call, const Queries& tile,
                                            T* scratch) {
  const Panels<T> queries{Take(scratch, call.query.size), call.query.size};
  const Panels<T> sums{Take(scratch, call.value.size), call.value.size};
  const Panels<T> peaks{Take(scratch, 1), 1};
  const Panels<T> totals{Take(scratch, 1), 1};
  const Panel<T> scores{scratch};
  queries.Load(RowsOf(call.query, tile).Transposed(), call.scale);
  for (int64_t i = 0; i < kTileQueries; ++i) peaks.data[i] = kLowestPeak<T>;

  const int64_t head = tile.head / call.group();
  for (int64_t first = 0; first < call.KeysSeenBy(tile.first + tile.count - 1);
       first += kTileKeys) {
    for (int64_t panel = 0; panel * kPanelWidth<T> < tile.count; ++panel) {
      const Queries own = PanelOf<T>(tile, panel);
      const int64_t count = Least(call.KeysSeenBy(own.first + own.count - 1) - first, kTileKeys);
      if (count <= 0) continue;
      Score(call, own, queries[panel], RowsOf(call.key, tile.item, head, first, count), first,
            scores);
      const PanelRow<T> keep = Weigh(scores, count, peaks[panel], totals[panel]);
      simd::MultiplyPanel<T>(RowsOf(call.value, tile.item, head, first, count).Transposed(), scores,
                             &keep, sums[panel]);
    }
  }
  for (int64_t i = 0; i < tile.count; ++i) {
    sums.StoreColumn(i, Conclude(call, tile, i, peaks.data[i], totals.data[i]),
                     call.out.at(tile.item, tile.head, tile.first + i));
  }
}

template <Isa isa, typename T>
[[gnu::flatten]] void Loops<isa, T>::AttendSingly(const Arrays<T>& call, const Queries& tile) {
  const int64_t head = tile.head / call.group();
  for (int64_t i = 0; i < tile.count; ++i) {
    const int64_t row = tile.first + i;
    const T* query = call.query.at(tile.item, tile.head, row);
    T* out = call.out.at(tile.item, tile.head, row);
    for (int64_t column = 0; column < call.out.size; ++column) out[column] = 0;
    T peak = kLowestPeak<T>;
    T total = 0;
    for (int64_t first = 0; first < call.KeysSeenBy(row); first += kTileKeys) {
      const int64_t count = Least(call.KeysSeenBy(row) - first, kTileKeys);
      const T old_peak = peak;
      T scores[kTileKeys];
      for (int64_t j = 0; j < count; ++j) {
        T score = Dot(query, call.key.at(tile.item, head, first + j), call.key.size) * call.scale;
        if (call.mask != nullptr) score = call.Masked(score, tile.item, tile.head, row, first + j);
        scores[j] = score;
        peak = score > peak ? score : peak;
      }
      simd::LaneSums<T> sum;
      simd::ForEachStretch<T>(0, count, [&](auto at) {
        const auto weights = at.Padded(Weight(Subtract(at.Get(scores), peak)));
        at.Put(weights, scores);
        sum.Add(weights);
      });
      const auto keep = static_cast<T>(std::exp(double{old_peak} - peak));
      total = total * keep + sum.Total();
      simd::ForEachStretch<T>(0, call.out.size, [&]<typename At>(At at) {
        typename At::Values part(0);
        for (int64_t j = 0; j < count; ++j) {
          part = MulAdd(at.Get(call.value.at(tile.item, head, first + j)), scores[j], part);
        }
        at.Put(MulAdd(at.Get(out), keep, part), out);
      });
    }
    const T factor = Conclude(call, tile, i, peak, total);
    for (int64_t column = 0; column < call.out.size; ++column) out[column] *= factor;
  }
}

// With the weights P and their gradient dP, that of the scores is P (dP - out . out_grad).
template <Isa isa, typename T>
[[gnu::flatten]] void Loops<isa, T>::Differentiate(const Arrays<T>& call, const Queries& tile,
                                                   const GradientArrays<T>& gradients, T* scratch) {
  const int64_t key_size = call.key.size;
  const int64_t value_size = call.value.size;
  const Panels<T> queries{Take(scratch, key_size), key_size};
  const Panels<T> query_sums{Take(scratch, key_size), key_size};
  const Panels<T> query_rows{Take(scratch, PaddedSize(key_size)), kTileQueries};
  const Panels<T> incoming{Take(scratch, value_size), value_size};
  const Panels<T> incoming_rows{Take(scratch, PaddedSize(value_size)), kTileQueries};
  T* const all_weights = scratch;
  T* const all_slopes = scratch + kTileKeys * kScoreStep;
  queries.Load(RowsOf(call.query, tile).Transposed(), call.scale);
  query_rows.Load(RowsOf(call.query, tile), call.scale);
  incoming.Load(RowsOf(gradients.out, tile).Transposed(), 1);
  incoming_rows.Load(RowsOf(gradients.out, tile), 1);
  T logs[kTileQueries] = {};
  T dots[kTileQueries] = {};
  for (int64_t i = 0; i < tile.count; ++i) {
    logs[i] = call.logsumexp[call.IndexOf(tile.item, tile.head, tile.first + i)];
    dots[i] = Dot(call.out.at(tile.item, tile.head, tile.first + i),
                  gradients.out.at(tile.item, tile.head, tile.first + i), value_size);
  }

  const PanelRow<T> whole(1);
  const int64_t head = tile.head / call.group();
  const int64_t seen = call.KeysSeenBy(tile.first + tile.count - 1);
  for (int64_t first = 0; first < seen; first += kTileKeys) {
    const int64_t count = Least(seen - first, kTileKeys);
    const Factor<T> keys = RowsOf(call.key, tile.item, head, first, count);
    for (int64_t panel = 0; panel * kPanelWidth<T> < tile.count; ++panel) {
      const Panel<T> weights{all_weights + panel * kPanelWidth<T>, kScoreStep};
      const Panel<T> slopes{all_slopes + panel * kPanelWidth<T>, kScoreStep};
      Score(call, PanelOf<T>(tile, panel), queries[panel], keys, first, weights);
      simd::MultiplyPanel<T>(RowsOf(call.value, tile.item, head, first, count), incoming[panel],
                             nullptr, slopes);
      const PanelRow<T> log = Panel<T>{logs}.Get(panel);
      const PanelRow<T> dot = Panel<T>{dots}.Get(panel);
      for (int64_t row = 0; row < count; ++row) {
        const PanelRow<T> weight = Weight(Subtract(weights.Get(row), log));
        weights.Put(row, weight);
        slopes.Put(row, Multiply(weight, Subtract(slopes.Get(row), dot)));
      }
      if (gradients.query.data == nullptr) continue;
      simd::MultiplyPanel<T>(keys.Transposed(), slopes, &whole, query_sums[panel]);
    }
    AddProduct<T>({all_weights, count, tile.count, kScoreStep, 1}, incoming_rows, gradients.value,
                  tile.item, head, first);
    AddProduct<T>({all_slopes, count, tile.count, kScoreStep, 1}, query_rows, gradients.key,
                  tile.item, head, first);
  }
  for (int64_t i = 0; gradients.query.data != nullptr && i < tile.count; ++i) {
    query_sums.StoreColumn(i, call.scale, gradients.query.at(tile.item, tile.head, tile.first + i));
  }
}

template struct Loops<simd::kIsa, float>;
template struct Loops<simd::kIsa, double>;

}  // namespace phi::attention
