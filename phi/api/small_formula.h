#pragma once

#include "phi/api/invocation.h"
#include "phi/api/spare_tensors.h"

namespace phi {

/// Runs a formula on inputs that are small and all alike, where the general way would take longer
/// than the arithmetic. Returns false, having done nothing, for any other call.
bool TryRunSmallFormula(const Invocation& call, const Formula& formula, const CPUContext& ctx,
                        SpareTensors& spares);

}  // namespace phi
