#pragma once

// How a rank's rows of a CSR matrix meet a dense matrix whose rows are spread over the ranks.

#include <cstdint>
#include <memory>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/distributed/ring.h"

namespace phi::distributed {

/// Some entries of each row, with their columns renumbered.
struct Part {
  /// Those entries of `whole`, as a matrix.
  Tensor Of(const SparseCsrTensor& whole) const;

  std::shared_ptr<const CsrPattern> pattern;
  Tensor positions;  // Among the whole's entries.
};

/// Its tensors are at the matrix's place.
struct ProductPlan {
  uint64_t number = 0;  // The same on the ranks that made it together.
  int64_t own_rows = 0;
  /// The entries that meet this rank's dense rows, and those that meet the rows that it gets.
  Part local;
  Part remote;
  /// Which of its dense rows the other ranks need, one rank's after the other's.
  Tensor lent_rows;
  /// For `transport::Exchange`.
  std::vector<int64_t> lent_offsets;
  std::vector<int64_t> borrowed_offsets;
};

/// For a rank that has `own_rows` dense rows. Every rank must call it. The plan is cached on the
/// pattern, and all make theirs anew unless all still have those that they made together.
std::shared_ptr<const ProductPlan> PlanProduct(Ring& ring, const CsrPattern& pattern,
                                               int64_t own_rows);

}  // namespace phi::distributed
