#pragma once

// CSR x vector. A row's sum is taken in an order that depends on its length alone, so the two ways
// below give the same bits.

#include <cstdint>

#include "phi/backends/cpu/isa.h"
#include "phi/kernels/sparse/cpu/csr_matrix.h"

namespace phi::sparse {

template <typename T>
struct Spmv {
  const T* values;
  const T* vec;
  T* out;
};

/// Computes the rows from `begin` up to `end`, in their own order.
template <Isa isa, typename T, typename Index>
void SpmvRows(const Spmv<T>& product, const CsrMatrix<Index>& x, int64_t begin, int64_t end);

/// A shorter row is summed entry by entry, and any other in steps of so many entries.
inline constexpr int64_t kSpmvStep = 8;
inline constexpr int kSpmvMostAbreast = 4;

/// Bundles of rows that take the same branches. The rows of a bundle are summed side by side, so
/// that none waits for its own sum, and twins gather their elements of the vector once.
struct RowGroup {
  uint32_t length;  // Rounded up to whole steps, unless it is less than one.
  uint16_t bundles;
  uint8_t abreast;  // The rows in each. Unless they are twins, it is 1 or the most.
  bool are_twins;
};

/// Computes the rows of the groups from `begin` up to `end`. The `words` describe one bundle after
/// the other, in the order in which they are read:
///
///   a short row    its number, its first entry, and its columns
///   other bundles  for each row its number, its first entry, and how many entries its last step
///                  adds; then the columns of each step of each row, or of the first of twins
///
/// The last step ends where the row does, and so may overlap the one before.
template <Isa isa, typename T, typename Word>
void SpmvGroups(const Spmv<T>& product, const Word* words, const RowGroup* begin,
                const RowGroup* end);

}  // namespace phi::sparse
