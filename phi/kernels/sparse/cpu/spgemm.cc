// CSR x CSR in three passes over chunks of rows: sort the short rows, measure the others, and fill
// a result of the exact size.

#include "phi/kernels/sparse/spgemm.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <vector>

#include "phi/kernel.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/cpu/patterns.h"
#include "phi/kernels/sparse/cpu/spgemm_rows.h"
#include "phi/kernels/sparse/cpu/sum_types.h"
#include "phi/kernels/sparse/dense_form.h"
#include "phi/kernels/sparse/products.h"

namespace phi::sparse {
namespace {

constexpr int64_t kRowCost = 4;        // In entries of x.
constexpr int64_t kChunkCost = 4096;   // A chunk's short rows then fit the second-level cache.
constexpr int64_t kChunkTerms = 8192;  // Worth handing to another thread.
constexpr int64_t kChunksPerThread = 32;

struct Chunk {
  int64_t item;
  int64_t begin;
  int64_t end;
  bool accumulates = false;
  int64_t nnz = 0;
  int64_t first = 0;   // Its first entry's position in the result,
  int64_t offset = 0;  // and in its matrix.
  DenseTensor sorted_cols{};
  DenseTensor sorted_values{};
};

// What one thread needs for accumulated rows.
struct Accumulator {
  Accumulator(const CPUContext& ctx, int64_t columns, int64_t sum_bytes)
      : words(CeilDiv(columns, kColumnsPerWord) + kSpgemmSlack),
        zeros(ctx.Scratch<uint64_t>(words + CeilDiv(columns * sum_bytes, 8))),
        lists(ctx.Scratch<int32_t>(2 * words)) {
    std::fill(zeros.begin(), zeros.end(), 0);
  }

  ColumnSet set() const { return {zeros.data(), lists.data(), lists.data() + words}; }
  void* sums() const { return zeros.data() + words; }

  int64_t words;
  Buffer<uint64_t> zeros;
  Buffer<int32_t> lists;
};

// The chunks, which threads take in turn, since their work is not known beforehand.
class ChunkQueue {
 public:
  explicit ChunkQueue(ScratchVector<Chunk>& chunks) : chunks_(chunks) {}

  Chunk* Next() {
    const size_t next = next_.fetch_add(1, std::memory_order_relaxed);
    return next < chunks_.size() ? &chunks_[next] : nullptr;
  }

 private:
  ScratchVector<Chunk>& chunks_;
  std::atomic<size_t> next_ = 0;
};

int64_t BytesOf(const SparseCsrTensor& x, int64_t nnz) {
  return nnz * (SizeOf(x.dtype()) + SizeOf(x.index_dtype()));
}

// The part of the work that does not depend on the dtype.
template <typename Index>
class Plan {
 public:
  Plan(const CPUContext& ctx, const SparseCsrTensor& x, const SparseCsrTensor& y, const Shape& dims)
      : ctx_(ctx),
        x_(x),
        y_(y),
        x_matrices_(MatricesOf<Index>(x.pattern())),
        y_matrices_(MatricesOf<Index>(y.pattern())),
        rows_(x.pattern().num_rows()),
        items_(BatchOf(dims).numel()),
        crows_(ctx.Empty({CheckedMultiply(items_, rows_ + 1)}, x.index_dtype())),
        routes_(ctx.Scratch<RowRoute>(items_ * rows_)),
        chunks_(ctx) {
    CutChunks();
  }

  const DenseTensor& crows() const { return crows_; }
  int64_t most_rows() const { return std::min(rows_, kChunkCost / kRowCost + 1); }
  bool accumulates() const { return words_ != nullptr; }

  // Until `SetOffsets`, a row's length is where its end will be.
  SpgemmPattern<Index> PatternOf(const Chunk& chunk) {
    const int64_t y_item = y_matrices_.size() == 1 ? 0 : chunk.item;
    return {.x = x_matrices_[x_matrices_.size() == 1 ? 0 : chunk.item],
            .y = y_matrices_[y_item],
            .word_starts = words_ ? &words_->starts[y_item * y_matrices_[0].rows] : nullptr,
            .words = words_ ? words_->words.data() : nullptr,
            .routes = &routes_[chunk.item * rows_],
            .lengths = crows_.data<Index>() + chunk.item * (rows_ + 1) + 1};
  }

  // Calls `work` on several threads, each of which makes scratch of `scratch_bytes`. They are fewer
  // if that would add up to more than the operands and the result.
  void Share(int64_t scratch_bytes, FunctionRef<void(ChunkQueue&)> work) {
    const int64_t budget = (int64_t{4} << 20) + BytesOf(x_, x_.nnz() + y_.nnz() + nnz_);
    const int64_t threads = std::clamp<int64_t>(budget / (scratch_bytes + 1), 1, threads_);
    ChunkQueue queue(chunks_);
    parallel_for(ctx_, threads, 1, [&](int64_t /*begin*/, int64_t /*end*/) { work(queue); });
  }

  // Returns the number of entries.
  int64_t Measure() {
    if (std::ranges::any_of(chunks_, &Chunk::accumulates)) MeasureAccumulatedRows();
    for (size_t i = 0; i < chunks_.size(); ++i) {
      const bool continues = i > 0 && chunks_[i - 1].item == chunks_[i].item;
      chunks_[i].offset = continues ? chunks_[i - 1].offset + chunks_[i - 1].nnz : 0;
      chunks_[i].first = nnz_;
      nnz_ += chunks_[i].nnz;
    }
    return nnz_;
  }

  void Count(Chunk& chunk) {
    const Index* lengths = PatternOf(chunk).lengths;
    chunk.nnz = std::accumulate(lengths + chunk.begin, lengths + chunk.end, int64_t{0});
  }

  void SetOffsets(const Chunk& chunk) {
    Index* ends = PatternOf(chunk).lengths;
    if (chunk.begin == 0) ends[-1] = 0;
    ends[chunk.begin] += static_cast<Index>(chunk.offset);
    std::partial_sum(ends + chunk.begin, ends + chunk.end, ends + chunk.begin);
  }

 private:
  // A row's result does not depend on its chunk, so the chunks may depend on the threads.
  void CutChunks() {
    const int64_t source_size = CeilDiv(y_.nnz(), y_.crows().numel());
    const int64_t costs = (x_.nnz() / std::ssize(x_matrices_) + rows_ * kRowCost) * items_;
    const int64_t least_cost = CeilDiv(kChunkTerms, source_size + 1);
    threads_ = std::clamp<int64_t>(costs / least_cost, 1, ctx_.thread_pool()->num_threads());
    const int64_t step =
        std::min(std::max(costs / (threads_ * kChunksPerThread), least_cost), kChunkCost);
    for (int64_t item = 0; item < items_; ++item) {
      const CsrMatrix<Index>& x = x_matrices_[x_matrices_.size() == 1 ? 0 : item];
      for (int64_t begin = 0; begin < rows_; begin = chunks_.back().end) {
        const int64_t cost = x.crows[begin] + begin * kRowCost + step;
        chunks_.push_back({item, begin, RowAtCost(x, kRowCost, cost)});
      }
    }
  }

  void MeasureAccumulatedRows() {
    words_ = ColumnWordsOf(ctx_, y_.pattern());
    const auto measure =
        VisitIsa([](auto isa) { return &MeasureRows<std::min(isa(), Isa::AVX2), Index>; });
    const int64_t columns = y_.dims().back();
    Share(columns / 4, [&](ChunkQueue& queue) {
      const Accumulator scratch(ctx_, columns, 0);
      while (Chunk* chunk = queue.Next()) {
        if (!chunk->accumulates) continue;
        measure(PatternOf(*chunk), chunk->begin, chunk->end, scratch.set());
        Count(*chunk);
      }
    });
  }

  const CPUContext& ctx_;
  const SparseCsrTensor& x_;
  const SparseCsrTensor& y_;
  std::vector<CsrMatrix<Index>> x_matrices_;
  std::vector<CsrMatrix<Index>> y_matrices_;
  int64_t rows_;
  int64_t items_;
  DenseTensor crows_;
  Buffer<RowRoute> routes_;
  ScratchVector<Chunk> chunks_;
  std::shared_ptr<const ColumnWords> words_;
  int64_t threads_ = 1;
  int64_t nnz_ = 0;
};

// The dense product, if that takes less time than scattering the terms and about as much memory. An
// infinite x would make NaN of the zeros of y.
template <typename T, typename Index>
DenseTensor DenseProductIfCheaper(const CPUContext& ctx, const SparseCsrTensor& x,
                                  const SparseCsrTensor& y, int64_t nnz) {
  if constexpr (std::floating_point<T>) {
    constexpr double kTermCost = 48.0 / sizeof(T);  // In dense multiply-adds.
    constexpr double kElementCost = 8;
    const auto columns = static_cast<double>(y.dims().back());
    const double elements = static_cast<double>(x.dims()[0] + y.dims()[0]) * columns;
    if (x.rank() != 2 || y.rank() != 2 ||
        elements * sizeof(T) > 1.5 * static_cast<double>(BytesOf(x, x.nnz() + y.nnz() + nnz))) {
      return {};
    }
    const auto* cols = x.cols().data<Index>();
    const auto* sources = y.crows().data<Index>();
    const T* values = x.values().data<T>();
    int64_t terms = 0;
    bool is_finite = true;
    for (int64_t i = 0, count = x.nnz(); i < count; ++i) {
      terms += sources[cols[i] + 1] - sources[cols[i]];
      is_finite &= std::isfinite(values[i]);
    }
    const double cost = static_cast<double>(x.nnz()) * columns + kElementCost * elements;
    if (!is_finite || cost > kTermCost * static_cast<double>(terms)) return {};
    DenseTensor filled = ctx.Empty(y.dims(), y.dtype());
    Fill(ctx, 0, &filled);
    ScatterEntries(ctx, y, &filled);
    DenseTensor product = ctx.Empty({x.dims()[0], y.dims()[1]}, y.dtype());
    MultiplyByDense(ctx, x, filled, &product);
    return product;
  }
  return {};
}

template <typename T>
DenseTensor CopyOfFirst(const CPUContext& ctx, const Buffer<T>& buffer, int64_t count) {
  DenseTensor copy = ctx.Empty({count}, kDataTypeOf<T>);
  std::copy_n(buffer.data(), count, copy.data<T>());
  return copy;
}

template <typename T, typename Index>
SparseCsrTensor Multiply(const CPUContext& ctx, const SparseCsrTensor& x, const SparseCsrTensor& y,
                         const Shape& dims) {
  Plan<Index> plan(ctx, x, y, dims);
  const auto product_of = [&](const Chunk& chunk) {
    const SpgemmPattern<Index> pattern = plan.PatternOf(chunk);
    return Spgemm<T, Index>{pattern, x.values().data<T>() + pattern.x.first,
                            y.values().data<T>() + pattern.y.first};
  };

  // The loops are mostly scalar, and large. The linker drops those for wider ISAs.
  static constexpr Isa kWidest = std::floating_point<T> ? Isa::AVX2 : Isa::BASELINE;
  const auto sort =
      VisitIsa([](auto isa) { return &SortShortRows<std::min(isa(), kWidest), T, Index>; });
  const int64_t room = plan.most_rows() * kSortedTerms + kSpgemmSlack;
  plan.Share(BytesOf(x, room), [&](ChunkQueue& queue) {
    const Buffer<Index> cols = ctx.Scratch<Index>(room);
    const Buffer<T> values = ctx.Scratch<T>(room);
    while (Chunk* chunk = queue.Next()) {
      const Spgemm<T, Index> product = product_of(*chunk);
      const int64_t count = sort(product, chunk->begin, chunk->end, cols.data(), values.data());
      chunk->sorted_cols = CopyOfFirst(ctx, cols, count);
      chunk->sorted_values = CopyOfFirst(ctx, values, count);
      const RowRoute* end = product.routes + chunk->end;
      chunk->accumulates =
          std::find(end - (chunk->end - chunk->begin), end, RowRoute::kAccumulated) != end;
      if (!chunk->accumulates) plan.Count(*chunk);
    }
  });

  const int64_t nnz = plan.Measure();
  RequireProductFits(x, nnz);
  DenseTensor cols = ctx.Empty({nnz}, x.index_dtype());
  DenseTensor values = ctx.Empty({nnz}, x.dtype());
  const DenseTensor dense =
      plan.accumulates() ? DenseProductIfCheaper<T, Index>(ctx, x, y, nnz) : DenseTensor();

  const auto fill =
      VisitIsa([](auto isa) { return &FillRows<std::min(isa(), kWidest), T, Index>; });
  const int64_t columns = plan.accumulates() ? dims.back() : 0;
  plan.Share(columns * SizeOf(x.dtype()), [&](ChunkQueue& queue) {
    const Accumulator scratch(ctx, columns, sizeof(T));
    const DenseSums<T> sums{static_cast<T*>(scratch.sums()),
                            dense.initialized() ? dense.data<T>() : nullptr};
    while (Chunk* chunk = queue.Next()) {
      fill(product_of(*chunk), chunk->begin, chunk->end,
           {chunk->sorted_cols.data<Index>(), chunk->sorted_values.data<T>(),
            chunk->sorted_cols.numel()},
           scratch.set(), sums,
           {cols.data<Index>() + chunk->first, values.data<T>() + chunk->first, chunk->nnz});
      plan.SetOffsets(*chunk);
    }
  });

  SparseCsrTensor out;
  out.SetEntries(std::make_shared<CsrPattern>(dims, plan.crows(), std::move(cols)),
                 std::move(values));
  return out;
}

}  // namespace

SparseCsrTensor MultiplySparse(const CPUContext& ctx, const SparseCsrTensor& x,
                               const SparseCsrTensor& y, const Shape& dims) {
  return VisitSumTypes(
      x, [&]<typename T, typename Index>(T, Index) { return Multiply<T, Index>(ctx, x, y, dims); });
}

}  // namespace phi::sparse
