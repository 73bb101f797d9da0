#include "phi/kernels/window/cpu/loops.h"

#include <limits>

#include "phi/kernels/cpu/gemm_packing.h"
#include "phi/kernels/window/cpu/strips.h"

namespace phi::window::cpu {
namespace {

// Twelve sums, two vectors of b and an element of a fit sixteen registers.
constexpr int kTileHeight = 6;
constexpr int kTileVectors = 2;

// A tile of c that is narrower than a panel.
template <typename T>
[[gnu::noinline]] void StoreNarrow(const Products<T>& p, const RowOffsets* rows, int height,
                                   const T* tile) {
  for (int i = 0; i < height; ++i, tile += kTileVectors * kLanes<T>) {
    T* c = p.c + rows[i].c;
    for (int64_t j = 0; j < p.width; ++j) c[j] = p.adds ? tile[j] + c[j] : tile[j];
  }
}

template <int height, typename T>
[[gnu::noinline, gnu::flatten]] void MultiplyTile(const Products<T>& p, const RowOffsets* rows) {
  constexpr Tag<T> d;
  constexpr int64_t kWidth = kTileVectors * kLanes<T>;
  const T* a[height];
  Vec<T> sums[height][kTileVectors];
  const auto each_sum = [&](const auto& step) {
    Unrolled<height * kTileVectors>([&](int n) { step(n / kTileVectors, n % kTileVectors); });
  };
  Unrolled<height>([&](int i) { a[i] = p.a + rows[i].a; });
  each_sum([&](int i, int v) { sums[i][v] = hn::Zero(d); });
  const int64_t a_step = p.a_step;
  for (const Segment* segment = p.segments; segment != p.segments + p.num_segments; ++segment) {
    const T* b = p.b + segment->b;
    const T* const end = b + segment->count * kWidth;
    for (int64_t at = segment->a; b != end; b += kWidth, at += a_step) {
      each_sum([&](int i, int v) {
        sums[i][v] = hn::MulAdd(hn::Set(d, a[i][at]), hn::LoadU(d, b + v * kLanes<T>), sums[i][v]);
      });
    }
  }
  if (p.width < kWidth) {
    T tile[height * kWidth];
    each_sum([&](int i, int v) { hn::StoreU(sums[i][v], d, tile + i * kWidth + v * kLanes<T>); });
    return StoreNarrow(p, rows, height, tile);
  }
  T* c[height];
  Unrolled<height>([&](int i) { c[i] = p.c + rows[i].c; });
  if (p.adds) {
    each_sum([&](int i, int v) {
      sums[i][v] = hn::Add(sums[i][v], hn::LoadU(d, c[i] + v * kLanes<T>));
    });
  }
  each_sum([&](int i, int v) { hn::StoreU(sums[i][v], d, c[i] + v * kLanes<T>); });
}

template <typename T>
void MultiplyByPanel(const Products<T>& p) {
  static constexpr decltype(&MultiplyTile<1, T>) kByHeight[kTileHeight] = {
      MultiplyTile<1, T>, MultiplyTile<2, T>, MultiplyTile<3, T>,
      MultiplyTile<4, T>, MultiplyTile<5, T>, MultiplyTile<6, T>};
  for (int64_t left = p.num_rows; left > 0;) {
    // The last two tiles share their rows, since a low one has too few sums to hide the latency.
    int64_t height = kTileHeight;
    if (left < 2 * kTileHeight) height = left > kTileHeight ? left / 2 : left;
    kByHeight[height - 1](p, p.rows + (p.num_rows - left));
    left -= height;
  }
}

template <typename T>
[[gnu::flatten]] void MultiplyByChannel(const Products<T>& products) {
  const Products<T> p = products;  // The stores cannot change a copy.
  for (const RowOffsets* row = p.rows; row != p.rows + p.num_rows; ++row) {
    ForEachStrip<T>(p.width, [&]<typename S>(S strip) {
      Vec<T> sums[S::kVectors];
      Unrolled<S::kVectors>([&](int v) { sums[v] = hn::Zero(Tag<T>{}); });
      for (const Segment* segment = p.segments; segment != p.segments + p.num_segments; ++segment) {
        for (int64_t k = 0; k < segment->count; ++k) {
          const T* a = p.a + (row->a + segment->a + k * p.a_step);
          const T* b = p.b + (segment->b + k * p.b_step);
          Unrolled<S::kVectors>(
              [&](int v) { sums[v] = hn::MulAdd(strip.Load(a, v), strip.Load(b, v), sums[v]); });
        }
      }
      T* c = p.c + row->c;
      Unrolled<S::kVectors>(
          [&](int v) { strip.Store(p.adds ? hn::Add(sums[v], strip.Load(c, v)) : sums[v], c, v); });
    });
  }
}

template <typename T>
[[gnu::flatten]] void Transpose(const T* source, int64_t source_pitch, int64_t rows,
                                int64_t columns, T* target, int64_t target_pitch) {
  if (rows < kLanes<T> || columns < simd::kBlockLanes<T>) {
    for (int64_t j = 0; j < columns; ++j) {
      for (int64_t i = 0; i < rows; ++i)
        target[j * target_pitch + i] = source[i * source_pitch + j];
    }
    return;
  }
  // The last block of each axis moves back to fit, and overlaps the one before it.
  for (int64_t column = 0; column < columns; column += simd::kBlockLanes<T>) {
    const int64_t j =
        column + simd::kBlockLanes<T> <= columns ? column : columns - simd::kBlockLanes<T>;
    for (int64_t row = 0; row < rows; row += kLanes<T>) {
      const int64_t i = row + kLanes<T> <= rows ? row : rows - kLanes<T>;
      simd::TransposeBlocks(source + i * source_pitch + j, source_pitch,
                            target + j * target_pitch + i, target_pitch);
    }
  }
}

template <typename T>
constexpr T kNoMaximum = -std::numeric_limits<T>::infinity();

// Where `value` is greater than `best`, or is the first NaN.
template <typename V>
HWY_INLINE auto Beats(V value, V best) {
  return hn::AndNot(hn::Le(value, best), hn::Eq(best, best));
}

template <bool maximum, typename T>
[[gnu::flatten]] void BlendRows(const Targets& targets, const T* source, int64_t width, T* target) {
  constexpr Tag<T> d;
  for (int64_t i = 0; i < targets.count; ++i, target += width) {
    const Term* const begin = targets.terms + targets.starts[i];
    const Term* const end = targets.terms + targets.starts[i + 1];
    // Adding to -0 changes nothing, so a lone term keeps the sign of a zero.
    const T empty = maximum ? kNoMaximum<T> : begin == end ? T{0} : -T{0};
    ForEachStrip<T>(width, [&]<typename S>(S strip) {
      Vec<T> blend[S::kVectors];
      Unrolled<S::kVectors>([&](int v) { blend[v] = hn::Set(d, empty); });
      for (const Term* term = begin; term != end; ++term) {
        const Vec<T> weight = hn::Set(d, static_cast<T>(term->weight));
        Unrolled<S::kVectors>([&](int v) {
          const Vec<T> value = strip.Load(source + term->source * width, v);
          blend[v] = maximum ? hn::IfThenElse(Beats(value, blend[v]), value, blend[v])
                             : hn::MulAdd(weight, value, blend[v]);
        });
      }
      Unrolled<S::kVectors>([&](int v) { strip.Store(blend[v], target, v); });
    });
  }
}

template <typename T>
[[gnu::flatten]] void FindMaxima(const MaximaOfRow<T>& work) {
  using Place = typename MaximaOfRow<T>::Place;
  constexpr Tag<Place> places;
  const Term* const top = work.row.terms + work.row.starts[0];
  const Term* const bottom = work.row.terms + work.row.starts[1];
  for (int64_t i = 0; i < work.columns.count; ++i) {
    const Term* const left = work.columns.terms + work.columns.starts[i];
    const Term* const right = work.columns.terms + work.columns.starts[i + 1];
    const int64_t first =
        top == bottom || left == right ? -1 : top->source * work.width + left->source;
    ForEachStrip<T>(work.channels, [&]<typename S>(S strip) {
      Vec<T> best[S::kVectors];
      Vec<Place> where[S::kVectors];
      Unrolled<S::kVectors>([&](int v) {
        best[v] = hn::Set(Tag<T>{}, kNoMaximum<T>);
        where[v] = hn::Set(places, static_cast<Place>(first));
      });
      for (const Term* row = top; row != bottom; ++row) {
        for (const Term* column = left; column != right; ++column) {
          const int64_t place = row->source * work.width + column->source;
          const Vec<Place> here = hn::Set(places, static_cast<Place>(place));
          Unrolled<S::kVectors>([&](int v) {
            const Vec<T> value = strip.Load(work.image + place * work.channels, v);
            const auto beats = Beats(value, best[v]);
            best[v] = hn::IfThenElse(beats, value, best[v]);
            where[v] = hn::IfThenElse(hn::RebindMask(places, beats), here, where[v]);
          });
        }
      }
      Unrolled<S::kVectors>([&](int v) {
        strip.Store(best[v], work.maxima + i * work.channels, v);
        strip.Store(where[v], work.places + i * work.channels, v);
      });
    });
  }
}

}  // namespace

template <Isa isa, typename T>
Loops<T> LoopsOf() {
  return {.panel_width = kTileVectors * kLanes<T>,
          .by_panel = MultiplyByPanel<T>,
          .by_channel = MultiplyByChannel<T>,
          .transpose = Transpose<T>,
          .sum_rows = BlendRows<false, T>,
          .max_rows = BlendRows<true, T>,
          .find_maxima = FindMaxima<T>};
}

template Loops<float> LoopsOf<simd::kIsa>();
template Loops<double> LoopsOf<simd::kIsa>();

}  // namespace phi::window::cpu
