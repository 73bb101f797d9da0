#pragma once

// A sum of products of any number of terms, as a series of matrix products.

#include <algorithm>
#include <utility>
#include <vector>

#include "phi/backends/copy.h"
#include "phi/kernels/matmul.h"
#include "phi/kernels/products/elementwise.h"
#include "phi/kernels/products/term.h"
#include "phi/kernels/reduction.h"

namespace phi::products {

template <typename DeviceContext>
class Contraction {
 public:
  /// Sets `target` to the product of `terms`, summed over the labels that it lacks and repeated
  /// along those that it alone has. All have one dtype.
  static void Run(const DeviceContext& ctx, std::vector<Term> terms, const Term& target) {
    if (target.numel() == 0) return;
    DenseTensor out = target.View();
    if (std::ranges::any_of(terms, [](const Term& term) { return term.numel() == 0; })) {
      return Fill(ctx, 0, &out);
    }
    Contraction contraction(ctx, std::move(terms), target);
    const DenseTensor result = contraction.Reduce().View(target.labels());
    if (result.bytes() != out.bytes()) Copy(ctx, result, &out);
  }

 private:
  Contraction(const DeviceContext& ctx, std::vector<Term> terms, const Term& target)
      : ctx_(ctx), terms_(std::move(terms)), target_(target) {}

  const Term& Reduce() {
    for (Term& term : terms_) term = Sum(term, NeededBesides(&term));
    while (terms_.size() > 1) {
      const auto [first, second] = FirstPair(terms_, target_.set());
      const Term other = std::move(terms_[second]);
      terms_.erase(terms_.begin() + second);
      terms_[first] = Multiply(terms_[first], other, NeededBesides(&terms_[first]));
    }
    return terms_.front();
  }

  LabelSet NeededBesides(const Term* excepted) const {
    LabelSet needed = target_.set();
    for (const Term& term : terms_) needed |= &term == excepted ? 0 : term.set();
    return needed;
  }

  Term Sum(const Term& term, LabelSet kept) const {
    if ((term.set() & ~kept) == 0) return term;
    AxisSet axes;
    for (size_t i = 0; i < term.axes().size(); ++i) {
      axes[i] = (kept & SetOf(term.axes()[i].label)) == 0;
    }
    const Labels labels = term.labels(kept);
    DenseTensor sums = ctx_.Empty(term.View(labels).dims(), term.dtype());
    reduction::Sum(ctx_, Contiguous(ctx_, term.View(), term.dtype()), axes, &sums);
    return {sums, labels};
  }

  Term Multiply(const Term& a, const Term& b, LabelSet kept) const {
    const LabelSet shared = a.set() & b.set();
    const bool is_last = terms_.size() == 1 && ((a.set() | b.set()) & kept) == target_.set();
    if ((shared & ~kept) == 0) {
      const Term product = is_last ? target_ : NewTerm(a, b, a.labels() + b.labels(~shared));
      DenseTensor out = product.View();
      MultiplyElements(ctx_, a.View(product.labels()), b.View(product.labels()), &out);
      return product;
    }
    const Labels batch = (is_last ? target_ : a).labels(shared & kept);
    const bool swaps = is_last && target_.labels() == batch + b.labels(~shared) + a.labels(~shared);
    const Term& left = swaps ? b : a;
    const Term& right = swaps ? a : b;
    const Labels rows = left.labels(~shared);
    const Labels columns = right.labels(~shared);
    // If one of them must be copied into this order, let it be the smaller.
    const Labels depth = (a.numel() >= b.numel() ? a : b).labels(shared & ~kept);
    const Labels labels = batch + rows + columns;
    const bool fits = is_last && target_.labels() == labels && target_.View().is_contiguous();
    const Term product = fits ? target_ : NewTerm(a, b, labels);
    DenseTensor out = product.AsMatrices(batch, rows, columns);
    MultiplyMatrices(ctx_, AsMatrices(left, batch, rows, depth),
                     AsMatrices(right, batch, depth, columns), false, false, &out);
    return product;
  }

  Term NewTerm(const Term& a, const Term& b, const Labels& labels) const {
    const Dims dims = Broadcast(Dims(a.View(labels).dims()), Dims(b.View(labels).dims()));
    return {ctx_.Empty(dims.sizes(), a.dtype()), labels};
  }

  DenseTensor AsMatrices(const Term& term, const Labels& batch, const Labels& rows,
                         const Labels& columns) const {
    if (term.CanMerge(rows) && term.CanMerge(columns)) return term.AsMatrices(batch, rows, columns);
    // A copy is quickest if the innermost axis stays so.
    const bool by_columns = rows.ends_with(term.axes().back().label);
    const Labels labels = batch + (by_columns ? columns + rows : rows + columns);
    return Term(Clone(ctx_, term.View(labels), term.dtype()), labels)
        .AsMatrices(batch, rows, columns);
  }

  const DeviceContext& ctx_;
  std::vector<Term> terms_;
  const Term& target_;
};

template <typename DeviceContext>
void Contract(const DeviceContext& ctx, std::vector<Term> terms, const Term& target) {
  Contraction<DeviceContext>::Run(ctx, std::move(terms), target);
}

}  // namespace phi::products
