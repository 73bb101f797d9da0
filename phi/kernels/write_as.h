#pragma once

#include "phi/backends/copy.h"

namespace phi {

/// Has `write(target)` fill a contiguous tensor of `dtype`: `out`, or one that is then copied to
/// it.
template <typename DeviceContext, typename Write>
void WriteAs(const DeviceContext& ctx, DataType dtype, DenseTensor* out, const Write& write) {
  if (out->dtype() == dtype && out->is_contiguous()) return write(out);
  DenseTensor target = ctx.Empty(out->dims(), dtype);
  write(&target);
  Copy(ctx, target, out);
}

}  // namespace phi
