#pragma once

// Pooling goes in rounds. The first takes each short sequence whole, and cuts each long one into
// pieces that give partial results. The next does the same with those, until none is left. So no
// task is long, a sum is a tree, and its shape depends on the lengths alone.

#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>
#include <vector>

#include "phi/infermeta/sequence.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sequence/host_arrays.h"

namespace phi {

inline constexpr int64_t kPieceRows = 128;

/// Up to `kPieceRows` rows of a round's input, all of one sequence.
struct Piece {
  static constexpr int64_t kFinal = -1;

  int64_t begin;
  int64_t end;
  int64_t sequence;
  int64_t partial;  // The row of the partial results that it gives, or `kFinal`.
};

/// The pieces of the long sequences in one round.
class Cut {
 public:
  /// For the first round.
  static Cut Of(const ContextBase& ctx, const std::vector<int64_t>& offsets);
  Cut Next() const;

  const ScratchVector<Piece>& pieces() const { return pieces_; }
  int64_t num_partials() const { return num_partials_; }

 private:
  explicit Cut(const ScratchAllocator<Piece>& allocator) : pieces_(allocator) {}

  void Add(int64_t sequence, int64_t begin, int64_t end);

  ScratchVector<Piece> pieces_;
  int64_t num_partials_ = 0;
};

/// The tasks of one round. It is constexpr so that device code may call it.
struct Round {
  Pooling pooling;
  int64_t rows;  // Of its input.
  int64_t width;
  const int64_t* offsets;
  int64_t num_sequences;  // 0 after the first round.
  const Piece* pieces;
  int64_t num_pieces;

  constexpr int64_t num_tasks() const { return num_sequences + num_pieces; }

  /// The sequences come first, as they are: one that `IsCut` is no task, since its pieces follow.
  constexpr Piece TaskAt(int64_t task) const {
    if (task >= num_sequences) return pieces[task - num_sequences];
    return {offsets[task], offsets[task + 1], task, Piece::kFinal};
  }
  static constexpr bool IsCut(const Piece& task) { return task.end - task.begin > kPieceRows; }

  /// Those rows of a task that count. It has some.
  constexpr Piece Counted(Piece task) const {
    if (pooling == Pooling::kFirst) task.end = task.begin + 1;
    if (pooling == Pooling::kLast) task.begin = task.end - 1;
    return task;
  }

  /// The one row that FIRST or LAST takes from a sequence.
  constexpr int64_t ChosenRow(int64_t sequence) const {
    return pooling == Pooling::kFirst ? offsets[sequence] : offsets[sequence + 1] - 1;
  }

  constexpr bool divides() const {
    return pooling == Pooling::kAverage || pooling == Pooling::kSqrt;
  }
  constexpr bool sums() const { return divides() || pooling == Pooling::kSum; }

  /// What the sum of a sequence is divided by, if it `divides`.
  template <typename T>
  constexpr T Divisor(int64_t sequence) const {
    const auto length = static_cast<T>(offsets[sequence + 1] - offsets[sequence]);
    return pooling == Pooling::kSqrt ? std::sqrt(length) : length;
  }
};

/// Contiguous rows and, where MAX must tell, the row of x that each element is from.
struct PooledRows {
  DenseTensor values;
  DenseTensor index = {};
};

/// `partial` and `result` are float32 for a half `source`, and else of its dtype. A `source`
/// without an index is x itself.
void PoolRound(const CPUContext& ctx, const Round& round, double pad_value,
               const PooledRows& source, PooledRows* partial, PooledRows* result);
void PoolRound(const GPUContext& ctx, const Round& round, double pad_value,
               const PooledRows& source, PooledRows* partial, PooledRows* result);

/// The gradient, by the tasks of the first round.
void SpreadRound(const CPUContext& ctx, const Round& round, const PooledRows& out_grad,
                 DenseTensor* x_grad);
void SpreadRound(const GPUContext& ctx, const Round& round, const PooledRows& out_grad,
                 DenseTensor* x_grad);

/// The rounds over the sequences of one level of a LoD, whose entries are the rows of `x`.
template <typename DeviceContext>
class Rounds {
 public:
  Rounds(const DeviceContext& ctx, const LoD& lod, int level, Pooling pooling, const DenseTensor& x)
      : ctx_(ctx),
        cut_(Cut::Of(ctx, lod.levels()[level])),
        offsets_(OffsetsFor(ctx, lod, level)),
        pieces_(FromHost(ctx, cut_.pieces())),
        round_{pooling,
               x.dims()[0],
               x.dims().slice(1, x.rank()).numel(),
               offsets_.data(),
               std::ssize(offsets_) - 1,
               pieces_.data(),
               pieces_.size()} {}

  const Round& current() const { return round_; }
  int64_t num_partials() const { return cut_.num_partials(); }

  /// False if that was the last.
  bool Advance() {
    if (num_partials() == 0) return false;
    round_.rows = num_partials();
    cut_ = cut_.Next();
    pieces_ = FromHost(ctx_, cut_.pieces());
    round_.num_sequences = 0;
    round_.pieces = pieces_.data();
    round_.num_pieces = pieces_.size();
    return true;
  }

 private:
  const DeviceContext& ctx_;
  Cut cut_;
  decltype(OffsetsFor(ctx_, LoD(), 0)) offsets_;
  Buffer<Piece> pieces_;
  Round round_;
};

/// Fills `out` with a row for each sequence of `level`. The index is for MAX, and may be left out.
template <typename DeviceContext>
void PoolSequences(const DeviceContext& ctx, const LoD& lod, int level, Pooling pooling,
                   double pad_value, const DenseTensor& x, PooledRows out) {
  if (out.values.numel() == 0) return;
  const bool is_half = IsHalf(x.dtype());
  PooledRows result{is_half ? ctx.Empty(out.values.dims(), DataType::FLOAT32) : out.values,
                    out.index};
  Rounds rounds(ctx, lod, level, pooling, x);
  PooledRows source{x};
  do {
    PooledRows partial;
    if (rounds.num_partials() > 0) {
      const Shape dims{rounds.num_partials(), rounds.current().width};
      partial.values = ctx.Empty(dims, result.values.dtype());
      if (out.index.initialized()) partial.index = ctx.Empty(dims, DataType::INT32);
    }
    PoolRound(ctx, rounds.current(), pad_value, source, &partial, &result);
    source = std::move(partial);
  } while (rounds.Advance());
  if (is_half) Copy(ctx, result.values, &out.values);
}

/// The first element, or null if the tensor was left out.
template <typename T, typename Tensor>
auto DataOrNull(Tensor& tensor) {
  return tensor.initialized() ? tensor.template data<T>() : nullptr;
}

/// The tensors of `PoolRound`, for its loops.
template <typename T>
struct PoolOperands {
  struct Target {
    Compute<T>* values;
    int32_t* index;
  };

  PoolOperands(double pad, const PooledRows& source, PooledRows* partial, PooledRows* result)
      : values(source.values.data<T>()),
        index(DataOrNull<int32_t>(source.index)),
        partial(TargetOf(partial)),
        result(TargetOf(result)),
        pad_value(static_cast<Compute<T>>(pad)) {}

  /// Where a task puts its element of `column`.
  constexpr Target TargetAt(const Piece& task, int64_t width, int64_t column) const {
    const bool is_final = task.partial == Piece::kFinal;
    const Target whole = is_final ? result : partial;
    const int64_t at = (is_final ? task.sequence : task.partial) * width + column;
    return {whole.values + at, whole.index == nullptr ? nullptr : whole.index + at};
  }

  /// The row of x that an element of the source is from.
  constexpr int32_t OriginOf(int64_t row, int64_t width, int64_t column) const {
    return index == nullptr ? static_cast<int32_t>(row) : index[row * width + column];
  }

  const T* values;
  const int32_t* index;
  Target partial;
  Target result;
  Compute<T> pad_value;

 private:
  static Target TargetOf(PooledRows* rows) {
    return {DataOrNull<Compute<T>>(rows->values), DataOrNull<int32_t>(rows->index)};
  }
};

}  // namespace phi
