#pragma once

#include "phi/kernels/sparse/patterns.h"

namespace phi::sparse {

/// It shares `indices`, which it trusts, and `values`.
inline SparseCooTensor CooOf(const Shape& dims, const DenseTensor& indices,
                             const DenseTensor& values, bool coalesced) {
  SparseCooTensor x;
  x.mutable_meta().dims = dims;
  x.SetMember(indices, values, coalesced);
  return x;
}

/// `x` as COO. It shares the values.
template <typename DeviceContext>
SparseCooTensor AsCoo(const DeviceContext& ctx, const SparseTensor& x) {
  if (x.format() == Format::COO) return static_cast<const SparseCooTensor&>(x);
  return CooOf(x.dims(), ExpandRows(ctx, static_cast<const CsrPattern&>(x.pattern())), x.values(),
               true);
}

}  // namespace phi::sparse
