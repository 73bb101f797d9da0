#pragma once

#include <cstdint>

#include "phi/backends/cpu/isa.h"

namespace phi::distributed {

/// out += x y, where x is CSR, and y and out have rows of `width`.
template <typename T, typename Index>
struct AddedProduct {
  const Index* crows;
  const Index* cols;
  const T* values;
  const T* y;
  T* out;
  int64_t width;
};

/// For the rows from `begin` up to `end`. It touches none that has no entries.
template <Isa isa, typename T, typename Index>
void AddProduct(AddedProduct<T, Index> product, int64_t begin, int64_t end);

}  // namespace phi::distributed
