#pragma once

// The converse of picks.h: rows of values go into a table, which changes in place. Tensors are
// contiguous. Where several picks name one row, the result depends on the picks alone.

#include <concepts>
#include <cstdint>
#include <limits>

#include "phi/backends/scalar_primitives.h"
#include "phi/kernels/picks.h"

namespace phi::indexing {

/// Picks, and what is known of where they land. The picks of a matrix are `num_parts` equal runs,
/// and run p stays within the `part_rows` rows from `p * part_rows` on.
struct Puts {
  Picks picks;
  int64_t num_parts = 1;
  int64_t part_rows = picks.rule.num_rows;
};

/// Copies each row of `values` to its row of `table`. The last pick of a row wins.
void WritePicks(const CPUContext& ctx, const Puts& puts, const DenseTensor& values,
                DenseTensor* table);
void WritePicks(const GPUContext& ctx, const Puts& puts, const DenseTensor& values,
                DenseTensor* table);

/// Zeroes the rows of `values` that `WritePicks` would lose to a later pick. There is one matrix.
void ClearOverwritten(const CPUContext& ctx, const Picks& picks, DenseTensor* values);
void ClearOverwritten(const GPUContext& ctx, const Picks& picks, DenseTensor* values);

enum class Fold : uint8_t { kSum, kProduct, kMax, kMin };

/// Integers wrap, and NaN propagates.
template <typename T>
constexpr T Folded(Fold fold, T a, T b) {
  if (fold == Fold::kSum) return scalar::Add(a, b);
  if (fold == Fold::kProduct) return scalar::Multiply(a, b);
  return (fold == Fold::kMax ? a > b : a < b) || a != a ? a : b;
}

/// What changes no term, nor its sign.
template <typename T>
constexpr T IdentityOf(Fold fold) {
  using Limits = std::numeric_limits<T>;
  if (fold == Fold::kSum) return -T{0};
  if (fold == Fold::kProduct) return 1;
  if constexpr (std::integral<T>) {
    return fold == Fold::kMax ? Limits::min() : Limits::max();
  } else {
    return fold == Fold::kMax ? -Limits::infinity() : Limits::infinity();
  }
}

/// Calls `visit(T{})` for a dtype that every fold takes: float32, float64 or int64.
template <typename Visitor>
void VisitFoldType(DataType dtype, const Visitor& visit) {
  if (dtype == DataType::FLOAT32) return visit(float{});
  if (dtype == DataType::FLOAT64) return visit(double{});
  visit(int64_t{});
}

/// The one of those in which `dtype` is folded.
constexpr DataType FoldType(DataType dtype) {
  return KindOf(dtype) == NumberKind::kFloating ? ComputeType(dtype) : DataType::INT64;
}

/// Sets each picked row of `table` to the fold of its rows of `values` and, if `includes_self`, of
/// itself. The dtype is a `FoldType` or, for a sum, a half. Sums are pairwise or wider.
void FoldPicks(const CPUContext& ctx, const Puts& puts, Fold fold, bool includes_self,
               const DenseTensor& values, DenseTensor* table);
void FoldPicks(const GPUContext& ctx, const Puts& puts, Fold fold, bool includes_self,
               const DenseTensor& values, DenseTensor* table);

/// Divides each picked row of one matrix by how often it is picked, plus 1 if `includes_self`. The
/// dtype is a `FoldType`, and integers truncate.
void DivideByCounts(const CPUContext& ctx, const Picks& picks, bool includes_self,
                    DenseTensor* table);
void DivideByCounts(const GPUContext& ctx, const Picks& picks, bool includes_self,
                    DenseTensor* table);

}  // namespace phi::indexing
