#include <algorithm>
#include <span>
#include <variant>

#include "phi/kernel.h"
#include "phi/kernels/cpu/batch.h"
#include "phi/kernels/sparse/cpu/patterns.h"
#include "phi/kernels/sparse/cpu/plain_products.h"
#include "phi/kernels/sparse/cpu/row_order.h"
#include "phi/kernels/sparse/cpu/row_schedule.h"
#include "phi/kernels/sparse/cpu/spmm.h"
#include "phi/kernels/sparse/cpu/spmv.h"
#include "phi/kernels/sparse/cpu/tile_plan.h"
#include "phi/kernels/sparse/products.h"

namespace phi::sparse {
namespace {

// Work that takes about as long as handing it to another thread.
constexpr int64_t kSpmvGrain = 4096;   // In entries.
constexpr int64_t kSpmmGrain = 65536;  // In multiply-adds.

// The loops for wider vectors would be the same again.
constexpr Isa SpmvIsa(Isa isa) { return std::min(isa, Isa::AVX2); }

template <typename T>
void MultiplyWindow(const RowWindow& window, const Spmv<T>& product) {
  const Spmv<T> own{product.values + window.first_entry, product.vec + window.first_column,
                    product.out + window.first_row};
  const auto run = [&](const auto& words) {
    VisitIsa([&](auto isa) {
      SpmvGroups<SpmvIsa(isa)>(own, words.data(), window.groups.begin(), window.groups.end());
    });
  };
  std::visit(run, window.words);
}

template <typename T>
void MultiplyByVector(const CPUContext& ctx, const CsrPattern& pattern, const RowSchedule& schedule,
                      const Spmv<T>& product) {
  const int64_t count = std::ssize(schedule.windows);
  const int64_t cost = pattern.nnz() + pattern.num_rows() * kSpmvRowCost;
  parallel_for(ctx, count, cost < 2 * kSpmvGrain ? count : 1, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) MultiplyWindow(schedule.windows[i], product);
  });
}

template <typename T>
void MultiplyByTiles(const CPUContext& ctx, std::span<const PlannedPanel> panels,
                     const TiledSpmm<T>& product) {
  constexpr int64_t kColumns = kTileRowBytes / sizeof(T);
  const auto run = VisitIsa([](auto isa) { return &SpmmPanel<isa, T>; });
  const int64_t strips = product.width / kColumns;
  parallel_for(ctx, std::ssize(panels) * strips, 1, [&](int64_t begin, int64_t end) {
    const Buffer<T> scratch = ctx.Scratch<T>(kTileScratchRows * kColumns);
    for (int64_t task = begin; task < end; ++task) {
      const Panel panel = panels[task / strips].View();
      const int64_t column = task % strips * kColumns;
      run(product, panel, column, scratch.data());
      // The columns that are left over get a strip that reaches back over finished ones.
      if (const int64_t last = product.width - kColumns;
          column < last && last < column + kColumns) {
        run(product, panel, last, scratch.data());
      }
    }
  });
}

template <typename T, typename Index>
void Multiply(const CPUContext& ctx, const Spmm<T, Index>& product,
              std::span<const PlannedPanel> panels) {
  if (!panels.empty()) {
    return MultiplyByTiles<T>(ctx, panels, {product.values, product.y, product.out, product.width});
  }
  if (product.width == 1) {
    const auto run = VisitIsa([](auto isa) { return &SpmvRows<SpmvIsa(isa), T, Index>; });
    return ForRowRanges(ctx, product.x, kSpmvRowCost, kSpmvGrain, [&](int64_t begin, int64_t end) {
      run({product.values, product.y, product.out}, product.x, begin, end);
    });
  }
  const auto run = VisitIsa([](auto isa) { return &SpmmRows<isa, T, Index>; });
  const int64_t grain = CeilDiv(kSpmmGrain, std::max<int64_t>(product.width, 16));
  ForRowRanges(ctx, product.x, 2, grain,
               [&](int64_t begin, int64_t end) { run(product, begin, end); });
}

template <typename T, typename Index>
void MultiplyBatch(const CPUContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
                   int64_t width, int64_t uses, DenseTensor* out) {
  const T* values = x.values().data<T>();
  const int64_t row_bytes = width * int64_t{sizeof(T)};
  const auto plan = TilesIfWorthwhile(ctx, x.pattern(), row_bytes, uses);
  const auto panels_of = [&](int64_t matrix) {
    return plan ? std::span(plan->matrices[matrix]) : std::span<const PlannedPanel>();
  };
  if (x.rank() == 2 && y.rank() <= 2) {
    const auto order =
        panels_of(0).empty() ? OrderIfWorthwhile(ctx, x.pattern(), row_bytes, uses) : nullptr;
    if (order) {
      const CsrMatrix<int32_t> rows{x.dims()[0], x.dims()[1], order->crows.data(),
                                    order->cols.data(), 0};
      return Multiply<T, int32_t>(
          ctx, {rows, values, y.data<T>(), out->data<T>(), width, order->origins.data()}, {});
    }
    return Multiply<T, Index>(
        ctx, {FirstMatrixOf<Index>(x.pattern()), values, y.data<T>(), out->data<T>(), width},
        panels_of(0));
  }
  const Shape batch = out->dims().slice(0, out->rank() - (y.rank() == 1 ? 1 : 2));
  const cpu::BatchOffsets x_items(batch, x.dims().slice(0, x.rank() - 2), {1});
  const cpu::BatchOffsets y_offsets(batch, y.dims().slice(0, y.rank() - 2), y.strides());
  const auto matrices = MatricesOf<Index>(x.pattern());
  const auto items = [&](int64_t begin, int64_t end) {
    for (int64_t item = begin; item < end; ++item) {
      const CsrMatrix<Index>& matrix = matrices[x_items[item]];
      Multiply<T, Index>(ctx,
                         {matrix, values + matrix.first, y.data<T>() + y_offsets[item],
                          out->data<T>() + item * matrix.rows * width, width},
                         panels_of(x_items[item]));
    }
  };
  // Many items go to the threads whole; each of a few is split by rows.
  const int64_t count = batch.numel();
  const int64_t item_cost = (x.nnz() / std::ssize(matrices) + matrices[0].rows) * width;
  const bool many = count >= 4 * int64_t{ctx.thread_pool()->num_threads()};
  parallel_for(ctx, count, many ? CeilDiv(kSpmmGrain, item_cost) : count, items);
}

template <typename T>
void Product(const CPUContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
             DenseTensor* out) {
  const int64_t width = y.rank() == 1 ? 1 : y.dims().back();
  const int64_t uses = x.pattern().CountUse();
  if (width == 1 && y.rank() <= 2) {
    if (const auto schedule = ScheduleIfWorthwhile(ctx, x.pattern(), uses)) {
      return MultiplyByVector<T>(ctx, x.pattern(), *schedule,
                                 {x.values().data<T>(), y.data<T>(), out->data<T>()});
    }
  }
  VisitIndexType(x.index_dtype(), [&]<typename Index>(Index) {
    MultiplyBatch<T, Index>(ctx, x, y, width, uses, out);
  });
}

}  // namespace

void MultiplyByDense(const CPUContext& ctx, const SparseCsrTensor& x, const DenseTensor& y,
                     DenseTensor* out) {
  if (KindOf(x.dtype()) != NumberKind::kFloating) return MultiplyPlainly(ctx, x, y, out);
  if (x.dtype() == DataType::FLOAT32) return Product<float>(ctx, x, y, out);
  if (x.dtype() == DataType::FLOAT64) return Product<double>(ctx, x, y, out);
  SparseCsrTensor wide_x;
  wide_x.SetEntries(x.meta().pattern, Clone(ctx, x.values(), DataType::FLOAT32));
  DenseTensor wide_out = ctx.Empty(out->dims(), DataType::FLOAT32);
  Product<float>(ctx, wide_x, Clone(ctx, y, DataType::FLOAT32), &wide_out);
  Copy(ctx, wide_out, out);
}

}  // namespace phi::sparse
