#include "phi/kernels/products/term.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <limits>

namespace phi::products {
namespace {

std::vector<Axis> AxesOf(const DenseTensor& x, const Labels& labels) {
  const Shape strides = x.strides();
  std::vector<Axis> axes(x.rank());
  for (int axis = 0; axis < x.rank(); ++axis) {
    axes[axis] = {labels[axis], x.dims()[axis], strides[axis]};
  }
  return axes;
}

struct Choice {
  std::pair<size_t, size_t> pair{0, 1};
  double cost = std::numeric_limits<double>::infinity();
};

// Tries every order of a few terms. Of more, it takes the pair that is cheapest by itself.
Choice Cheapest(std::span<const LabelSet> terms, LabelSet kept,
                const std::array<double, kNumLabels>& sizes) {
  constexpr size_t kFew = 6;
  Choice best;
  for (size_t j = 1; j < terms.size(); ++j) {
    for (size_t i = 0; i < j; ++i) {
      const LabelSet both = terms[i] | terms[j];
      double cost = 1;
      for (LabelSet left = both; left != 0; left &= left - 1) cost *= sizes[std::countr_zero(left)];
      if (cost < best.cost && terms.size() > 2 && terms.size() <= kFew) {
        std::array<LabelSet, kFew> rest{};
        size_t count = 0;
        LabelSet needed = kept;
        for (size_t other = 0; other < terms.size(); ++other) {
          if (other != i && other != j) needed |= rest[count++] = terms[other];
        }
        rest[count++] = both & needed;
        cost += Cheapest({rest.data(), count}, kept, sizes).cost;
      }
      if (cost < best.cost) best = {{i, j}, cost};
    }
  }
  return best;
}

}  // namespace

Term::Term(const DenseTensor& x, const Labels& labels) : Term(x, AxesOf(x, labels)) {}

Term::Term(DenseTensor base, std::span<const Axis> axes, int64_t offset)
    : base_(std::move(base)), offset_(offset) {
  axes_.reserve(axes.size());
  for (const Axis& axis : axes) {
    if (axis.size == 1) continue;
    const auto same = std::ranges::find(axes_, axis.label, &Axis::label);
    if (same != axes_.end()) {
      same->stride += axis.stride;
    } else {
      axes_.push_back(axis);
    }
    set_ |= SetOf(axis.label);
  }
  std::ranges::sort(axes_, {},
                    [](const Axis& axis) { return std::pair(-std::abs(axis.stride), axis.label); });
}

int64_t Term::numel() const { return Merged(labels()).size; }

Labels Term::labels(LabelSet wanted) const {
  Labels found;
  for (const Axis& axis : axes_) {
    if ((wanted & SetOf(axis.label)) != 0) found += axis.label;
  }
  return found;
}

DenseTensor Term::View(const Labels& labels) const {
  std::vector<Axis> axes(labels.size());
  std::ranges::transform(labels, axes.begin(), [&](char label) { return Find(label); });
  return ViewOf(axes);
}

bool Term::CanMerge(const Labels& group) const {
  for (size_t i = 1; i < group.size(); ++i) {
    const Axis inner = Find(group[i]);
    if (Find(group[i - 1]).stride != inner.stride * inner.size) return false;
  }
  return true;
}

DenseTensor Term::AsMatrices(const Labels& batch, const Labels& rows, const Labels& columns) const {
  std::vector<Axis> axes;
  axes.reserve(batch.size() + 2);
  for (const char label : batch) axes.push_back(Find(label));
  axes.insert(axes.end(), {Merged(rows), Merged(columns)});
  return ViewOf(axes);
}

Axis Term::Find(char label) const {
  const auto found = std::ranges::find(axes_, label, &Axis::label);
  return found != axes_.end() ? *found : Axis{label, 1, 0};
}

Axis Term::Merged(const Labels& group) const {
  Axis merged{0, 1, 1};
  for (const char label : group) {
    const Axis axis = Find(label);
    merged = {label, CheckedMultiply(merged.size, axis.size), axis.stride};
  }
  return merged;
}

DenseTensor Term::ViewOf(std::span<const Axis> axes) const {
  if (axes.size() > size_t{kMaxRank}) {
    Fail("a step of this product has ", axes.size(), " axes, and at most ", kMaxRank,
         " can be had");
  }
  Shape dims;
  Shape strides;
  for (const Axis& axis : axes) {
    dims.push_back(axis.size);
    strides.push_back(axis.stride);
  }
  return base_.Strided(dims, strides, offset_);
}

std::pair<size_t, size_t> FirstPair(std::span<const Term> terms, LabelSet kept) {
  std::array<double, kNumLabels> sizes{};
  std::vector<LabelSet> sets(terms.size());
  std::ranges::transform(terms, sets.begin(), &Term::set);
  for (const Term& term : terms) {
    for (const Axis& axis : term.axes()) {
      sizes[static_cast<size_t>(axis.label)] = static_cast<double>(axis.size);
    }
  }
  return Cheapest(sets, kept, sizes).pair;
}

}  // namespace phi::products
