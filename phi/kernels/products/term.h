#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "phi/core/dense_tensor.h"
#include "phi/infermeta/equation.h"

namespace phi::products {

/// A bit for each label.
using LabelSet = uint64_t;

constexpr LabelSet SetOf(char label) { return LabelSet{1} << label; }

struct Axis {
  char label;
  int64_t size;
  int64_t stride;
};

/// A view whose axes have labels. Those of one label are joined into their diagonal, those of size
/// 1 are dropped, which broadcasts them, and the rest are in the order of the memory.
class Term {
 public:
  Term(const DenseTensor& x, const Labels& labels);
  /// `offset` is in elements, from the first of `base`.
  Term(DenseTensor base, std::span<const Axis> axes, int64_t offset = 0);

  const std::vector<Axis>& axes() const { return axes_; }
  LabelSet set() const { return set_; }
  DataType dtype() const { return base_.dtype(); }
  int64_t numel() const;

  /// Those of its labels that are in `wanted`, in order.
  Labels labels(LabelSet wanted = ~LabelSet{0}) const;

  /// An axis for each of `labels`. One that the term lacks has size 1.
  DenseTensor View(const Labels& labels) const;
  DenseTensor View() const { return View(labels()); }

  /// Whether one stride steps through all of `group`.
  bool CanMerge(const Labels& group) const;
  /// An axis for each of `batch`, and one for each of two groups that can be merged.
  DenseTensor AsMatrices(const Labels& batch, const Labels& rows, const Labels& columns) const;

 private:
  Axis Find(char label) const;
  Axis Merged(const Labels& group) const;
  DenseTensor ViewOf(std::span<const Axis> axes) const;

  DenseTensor base_;
  int64_t offset_;
  std::vector<Axis> axes_;
  LabelSet set_ = 0;
};

/// The positions, in rising order, of the two terms to multiply first on the way to the labels
/// `kept`. For a few terms this order takes the fewest multiplications of any.
std::pair<size_t, size_t> FirstPair(std::span<const Term> terms, LabelSet kept);

}  // namespace phi::products
