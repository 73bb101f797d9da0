#pragma once

// Sums of products, written as Einstein does: each axis has a label, and the labels that the result
// lacks are summed over.

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phi {

inline constexpr int kNumLabels = 64;

/// A number below `kNumLabels` for each axis.
using Labels = std::string;

struct Equation {
  /// The equation of `einsum`, for operands of these ranks.
  static Equation Parse(std::string_view text, std::span<const int> ranks);
  /// That of a product of matrices. The first and the last may be vectors.
  static Equation Chain(std::span<const int> ranks);

  std::vector<Labels> inputs;
  Labels output;
};

/// How the text of an equation spells a label.
std::string NameOfLabel(char label);

}  // namespace phi
