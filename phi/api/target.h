#pragma once

// Writing into a tensor that the caller owns: `_out` and in-place forms, and `copy_`.

#include <string_view>

#include "phi/api/tensor.h"

namespace phi {

/// An error unless `target`, called `name`, can take a result with this metadata.
void CheckTarget(const Tensor& target, std::string_view name, const TensorMeta& result,
                 Place place);

/// An error if two targets of one call certainly share an element.
void CheckApart(const DenseTensor& a, std::string_view a_name, const DenseTensor& b,
                std::string_view b_name);

/// Records that the elements of the dense `target` were written, and gives the handle the layout
/// and LoD of what they now are.
void MarkWritten(Tensor& target, const DenseTensorMeta& result);

/// Puts `result` into a target that passed `CheckTarget`. They may overlap.
void Deliver(Tensor result, Tensor& target);

}  // namespace phi
