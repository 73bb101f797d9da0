#include "phi/kernels/window/cpu/winograd_loops.h"

#include "phi/kernels/window/cpu/strips.h"

namespace phi::window::cpu {
namespace {

// Applies `transform(from, to)`, of `before` vectors to `after`, down and then across a square.
template <int before, int after, typename T>
HWY_INLINE void TransformSquare(const auto& load, const auto& transform, const auto& store) {
  Vec<T> columns[before][after];
  Unrolled<before>([&](int j) {
    Vec<T> column[before];
    Unrolled<before>([&](int i) { column[i] = load(i * before + j); });
    transform(column, columns[j]);
  });
  Unrolled<after>([&](int i) {
    Vec<T> row[before];
    Vec<T> result[after];
    Unrolled<before>([&](int j) { row[j] = columns[j][i]; });
    transform(row, result);
    Unrolled<after>([&](int j) { store(i * after + j, result[j]); });
  });
}

template <typename T>
[[gnu::flatten]] void TransformFilter(const T* taps, int64_t tap_pitch, int64_t width, T* points,
                                      int64_t point_pitch) {
  const Vec<T> half = hn::Set(Tag<T>{}, T{0.5});
  ForEachStrip<T, 1>(width, [&](auto strip) {
    TransformSquare<3, 4, T>(
        [&](int tap) { return strip.Load(taps + tap * tap_pitch, 0); },
        [&](const Vec<T>* g, Vec<T>* u) {
          const Vec<T> ends = hn::Add(g[0], g[2]);
          u[0] = g[0];
          u[1] = hn::Mul(half, hn::Add(ends, g[1]));
          u[2] = hn::Mul(half, hn::Sub(ends, g[1]));
          u[3] = g[2];
        },
        [&](int point, Vec<T> value) { strip.Store(value, points + point * point_pitch, 0); });
  });
}

template <typename T>
[[gnu::flatten]] void TransformInput(const WinogradTile& tile, const T* x, const T* zeros,
                                     int64_t width, T* points, int64_t point_pitch) {
  const T* sources[kPoints];
  for (int i = 0; i < kPoints; ++i) sources[i] = tile.sources[i] < 0 ? zeros : x + tile.sources[i];
  ForEachStrip<T, 1>(width, [&](auto strip) {
    TransformSquare<4, 4, T>(
        [&](int i) { return strip.Load(sources[i], 0); },
        [](const Vec<T>* d, Vec<T>* v) {
          v[0] = hn::Sub(d[0], d[2]);
          v[1] = hn::Add(d[1], d[2]);
          v[2] = hn::Sub(d[2], d[1]);
          v[3] = hn::Sub(d[1], d[3]);
        },
        [&](int point, Vec<T> value) { strip.Store(value, points + point * point_pitch, 0); });
  });
}

template <typename T>
[[gnu::flatten]] bool TransformOutput(const WinogradTile* tiles, int64_t count, const T* points,
                                      int64_t point_pitch, int64_t width, T* out) {
  constexpr Tag<T> d;
  Vec<T> marks = hn::Zero(d);  // A finite number less itself has no bit set.
  for (const WinogradTile* tile = tiles; tile != tiles + count; ++tile) {
    ForEachStrip<T, 1>(width, [&](auto strip) {
      TransformSquare<4, 2, T>(
          [&](int point) { return strip.Load(points + point * point_pitch, 0); },
          [](const Vec<T>* m, Vec<T>* y) {
            y[0] = hn::Add(hn::Add(m[1], m[2]), m[0]);
            y[1] = hn::Sub(hn::Sub(m[1], m[2]), m[3]);
          },
          [&](int i, Vec<T> value) {
            if (tile->targets[i] < 0) return;
            marks = hn::Or(marks, hn::Sub(value, value));
            strip.Store(value, out + tile->targets[i], 0);
          });
    });
    points += kPoints * point_pitch;
  }
  return hn::AllTrue(d, hn::Eq(marks, hn::Zero(d)));
}

}  // namespace

template <Isa isa, typename T>
WinogradLoops<T> WinogradLoopsOf() {
  return {TransformFilter<T>, TransformInput<T>, TransformOutput<T>};
}

template WinogradLoops<float> WinogradLoopsOf<simd::kIsa>();
template WinogradLoops<double> WinogradLoopsOf<simd::kIsa>();

}  // namespace phi::window::cpu
