#include "phi/kernels/window/axis_map.h"

#include <numeric>

namespace phi::window {

AxisMap AxisMap::Identity(const ContextBase& ctx, int64_t size) {
  AxisMap map(ctx, size);
  for (int64_t i = 0; i < size; ++i) {
    map.Add(i, 1);
    map.FinishTarget();
  }
  return map;
}

void AxisMap::Add(int64_t source, double weight) {
  if (weight == 0) return;
  if (std::ssize(terms_) > starts_.back() && terms_.back().source == source) {
    terms_.back().weight += weight;
  } else {
    terms_.push_back({source, weight});
  }
}

AxisMap AxisMap::Transposed() const {
  AxisMap back(terms_.get_allocator(), targets());
  back.starts_.assign(sources_ + 1, 0);
  for (const Term& term : terms_) ++back.starts_[term.source + 1];
  std::partial_sum(back.starts_.begin(), back.starts_.end(), back.starts_.begin());
  back.terms_.resize(terms_.size());
  ScratchVector<int64_t> next = back.starts_;
  for (int64_t target = 0; target < targets(); ++target) {
    for (int64_t i = starts_[target]; i < starts_[target + 1]; ++i) {
      back.terms_[next[terms_[i].source]++] = {target, terms_[i].weight};
    }
  }
  return back;
}

AxisMap AxisMap::Times(const AxisMap& inner) const {
  AxisMap both(terms_.get_allocator(), sources_ * inner.sources_);
  both.terms_.reserve(terms_.size() * inner.terms_.size());
  for (int64_t target = 0; target < targets(); ++target) {
    for (int64_t within = 0; within < inner.targets(); ++within) {
      for (int64_t i = starts_[target]; i < starts_[target + 1]; ++i) {
        for (int64_t j = inner.starts_[within]; j < inner.starts_[within + 1]; ++j) {
          both.Add(terms_[i].source * inner.sources_ + inner.terms_[j].source,
                   terms_[i].weight * inner.terms_[j].weight);
        }
      }
      both.FinishTarget();
    }
  }
  return both;
}

}  // namespace phi::window
