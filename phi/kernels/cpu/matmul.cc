// Shares a batch of products among the threads.

#include "phi/kernels/matmul.h"

#include <algorithm>
#include <concepts>

#include "phi/kernel.h"
#include "phi/kernels/cpu/batch.h"
#include "phi/kernels/cpu/gemm.h"
#include "phi/kernels/matrices.h"

namespace phi {
namespace {

// Multiply-adds that take about as long as handing work to another thread.
constexpr int64_t kGrain = 1 << 16;

// In multiply-adds. A thin product takes as long as a thicker one, to read its other operand.
template <typename T>
double CostOf(const cpu::Gemm<T>& gemm) {
  const auto [thin, thick] = std::minmax(gemm.m, gemm.n);
  return static_cast<double>(std::max<int64_t>(thin, 4) * thick) * static_cast<double>(gemm.k + 4);
}

// Integers wrap.
template <typename T>
void PlainGemm(const cpu::Gemm<T>& gemm) {
  const int64_t step = gemm.b.across();
  for (int64_t i = 0; i < gemm.m; ++i) {
    T* row = gemm.c + i * gemm.c_leading;
    std::fill_n(row, gemm.n, T{});
    for (int64_t p = 0; p < gemm.k; ++p) {
      const T factor = *gemm.a.at(i, p);
      const T* source = gemm.b.at(p, 0);
      for (int64_t j = 0; j < gemm.n; ++j) {
        row[j] = scalar::Add(row[j], scalar::Multiply(factor, source[j * step]));
      }
    }
  }
}

template <typename T>
void Run(const cpu::Gemm<T>& gemm, cpu::GemmMethod method, std::byte* workspace) {
  if constexpr (std::floating_point<T>) {
    VisitIsa([&](auto isa) { cpu::RunGemm<isa>(gemm, method, workspace); });
  } else {
    PlainGemm(gemm);
  }
}

// The tiles of an m x n result, which change no bit of it. Each packs its own columns of b, so
// threads never wait for each other, and cutting across is cheaper than cutting down.
struct Tiling {
  Tiling(int64_t m, int64_t n, double cost, int64_t batch, int64_t threads) : height(m), width(n) {
    constexpr int64_t kRowUnit = 8;
    constexpr int64_t kColumnUnit = 32;
    constexpr int64_t kTilesPerThread = 4;
    while (threads > 1 && cost >= 2 * kGrain) {
      const int64_t tiles = batch * down * across;
      const bool is_cheap = (width >= 512 && height > 16) || height >= 1024;
      if (tiles >= kTilesPerThread * threads || (tiles % threads == 0 && !is_cheap)) return;
      if (width > 2 * kColumnUnit && (2 * width > height || width >= 512)) {
        width = CeilDiv(width, 2 * kColumnUnit) * kColumnUnit;
      } else {
        height = CeilDiv(height, 2 * kRowUnit) * kRowUnit;
      }
      down = CeilDiv(m, height);
      across = CeilDiv(n, width);
      cost /= 2;
    }
  }

  int64_t height;
  int64_t width;
  int64_t down = 1;
  int64_t across = 1;
};

// A long product with a small result is cut along k. That changes the bits, so the sizes alone
// decide it.
template <typename T>
int64_t PartDepth(const cpu::Gemm<T>& gemm, int64_t batch) {
  constexpr int64_t kSmallResult = 128 * 128;
  constexpr int64_t kMostParts = 32;
  constexpr int64_t kUnit = 1024;
  if (gemm.k < 4 * kUnit || batch * gemm.m * gemm.n > kSmallResult ||
      std::max(gemm.m, gemm.n) > 256) {
    return gemm.k;
  }
  return CeilDiv(gemm.k, kMostParts * kUnit) * kUnit;
}

// `first` is the first product of the batch, and the results follow each other.
template <typename T>
void MultiplyBatch(const CPUContext& ctx, const cpu::Gemm<T>& first, int64_t batch,
                   const cpu::BatchOffsets& a_offsets, const cpu::BatchOffsets& b_offsets) {
  const cpu::GemmMethod method = cpu::MethodFor(first);
  const int64_t size = batch * first.m * first.n;
  const int64_t depth = PartDepth(first, batch);
  const int64_t parts = CeilDiv(first.k, depth);
  const Buffer<T> partial = parts > 1 ? ctx.Scratch<T>((parts - 1) * size) : Buffer<T>();
  const double cost = CostOf(first) / static_cast<double>(parts);
  const Tiling tiling(first.m, first.n, cost, batch * parts, ctx.thread_pool()->num_threads());
  const int64_t tiles = tiling.down * tiling.across;
  const auto grain = static_cast<int64_t>(kGrain * static_cast<double>(tiles) / (cost + 512)) + 1;
  const bool is_large = std::floating_point<T> && method == cpu::GemmMethod::kTiles &&
                        tiling.height >= 128 && tiling.width >= 128 && depth >= 128;
  parallel_for(ctx, parts * batch * tiles, grain, [&](int64_t begin, int64_t end) {
    const auto workspace =
        is_large ? ctx.Scratch<std::byte>(cpu::kGemmWorkspaceBytes) : Buffer<std::byte>();
    for (int64_t task = begin; task < end; ++task) {
      const int64_t part = task / tiles / batch;
      const int64_t item = task / tiles % batch;
      const int64_t row = task % tiles / tiling.across * tiling.height;
      const int64_t column = task % tiling.across * tiling.width;
      T* results = part == 0 ? first.c : partial.data() + (part - 1) * size;
      cpu::Gemm<T> gemm{.m = std::min(tiling.height, first.m - row),
                        .n = std::min(tiling.width, first.n - column),
                        .k = std::min(depth, first.k - part * depth),
                        .a = first.a.From(row, part * depth),
                        .b = first.b.From(part * depth, column),
                        .c = results + (item * first.m + row) * first.n + column,
                        .c_leading = first.n};
      gemm.a.data += a_offsets[item];
      gemm.b.data += b_offsets[item];
      Run(gemm, method, workspace.data());
    }
  });
  for (int64_t start = 0; start < partial.size(); start += size) {
    for (int64_t i = 0; i < size; ++i) first.c[i] = scalar::Add(first.c[i], partial[start + i]);
  }
}

template <typename T>
void Multiply(const CPUContext& ctx, Matrices a, const Matrices& b, DenseTensor* out) {
  const Shape batch = JoinBatches(a, b);
  const auto first_of = [](const Matrices& x) -> cpu::GemmOperand<T> {
    return {reinterpret_cast<const T*>(x.tensor().bytes()), x.leading(), x.column_major()};
  };
  MultiplyBatch<T>(ctx,
                   {a.rows(), b.columns(), a.columns(), first_of(a), first_of(b),
                    reinterpret_cast<T*>(out->bytes()), b.columns()},
                   batch.numel(), {batch, a.batch(), a.tensor().strides()},
                   {batch, b.batch(), b.tensor().strides()});
}

// Two small, plain matrices take less time to multiply than to describe as batches.
template <typename T>
bool TrySmall(const DenseTensor& x, const DenseTensor& y, bool transpose_x, bool transpose_y,
              DenseTensor* out) {
  const auto is_plain = [](const DenseTensor& tensor) {
    return tensor.rank() == 2 && tensor.is_contiguous() && tensor.dtype() == kDataTypeOf<T>;
  };
  if (!is_plain(x) || !is_plain(y)) return false;
  const cpu::Gemm<T> gemm{.m = x.dims()[transpose_x ? 1 : 0],
                          .n = y.dims()[transpose_y ? 0 : 1],
                          .k = x.dims()[transpose_x ? 0 : 1],
                          .a = {x.data<T>(), x.dims()[1], transpose_x},
                          .b = {y.data<T>(), y.dims()[1], transpose_y},
                          .c = out->data<T>(),
                          .c_leading = y.dims()[transpose_y ? 0 : 1]};
  if (CostOf(gemm) >= 2 * kGrain) return false;
  Run(gemm, cpu::MethodFor(gemm), nullptr);
  return true;
}

}  // namespace

void MultiplyMatrices(const CPUContext& ctx, const DenseTensor& x, const DenseTensor& y,
                      bool transpose_x, bool transpose_y, DenseTensor* out) {
  if (x.numel() == 0 || y.numel() == 0) return Fill(ctx, 0, out);
  const DataType dtype = out->dtype();
  if (dtype == DataType::FLOAT32 && TrySmall<float>(x, y, transpose_x, transpose_y, out)) return;
  if (dtype == DataType::FLOAT64 && TrySmall<double>(x, y, transpose_x, transpose_y, out)) return;
  VisitDataType(dtype, [&]<typename T>(T) {
    if constexpr (!std::same_as<T, bool>) {
      // Halves are computed in float32, and rounded once.
      constexpr DataType kCompute = kDataTypeOf<Compute<T>>;
      DenseTensor result = dtype != kCompute ? ctx.Empty(out->dims(), kCompute) : *out;
      Multiply<Compute<T>>(ctx, Matrices(ctx, x, kCompute, transpose_x, true),
                           Matrices(ctx, y, kCompute, transpose_y, false), &result);
      if (dtype != kCompute) Copy(ctx, result, out);
    }
  });
}

}  // namespace phi
