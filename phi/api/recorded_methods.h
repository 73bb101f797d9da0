#pragma once

// The functions on tensors that are not ops, as calls that a program can record. Each is an opaque
// composite, whose first parameter is the tensor that the result is made from.

#include "phi/api/machinery.h"
#include "phi/api/tensor.h"

namespace phi::methods {

Tensor WithLayout(const Tensor& x, DataLayout layout);
Tensor WithLod(const Tensor& x, LoD lod);
/// `x` with the LoD that `like` will have.
Tensor WithLodOf(const Tensor& x, const Tensor& like);
Tensor Clone(const Tensor& x);
Tensor Contiguous(const Tensor& x);
Tensor To(const Tensor& x, Place place);

/// `NumberFor` or `ComparandFor`, once the partner's dtype is known.
Tensor Number(const Tensor& partner, const Scalar& number, bool compared);

/// `copy_`. It rebinds a target that is symbolic or sparse, so that gradients follow the copy.
Tensor& Copy(Tensor& target, const Tensor& source);

/// That of `Copy`, whose parameters are the source and the target. It writes a dense target.
extern const OpDef kCopy;

}  // namespace phi::methods
