#include "phi/distributed/product_plan.h"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <span>
#include <utility>

#include "phi/api/context.h"
#include "phi/distributed/transport.h"
#include "phi/kernel.h"
#include "phi/ops/arithmetic.h"
#include "phi/ops/creation.h"
#include "phi/ops/filling.h"
#include "phi/ops/indexing.h"
#include "phi/ops/slicing.h"

namespace phi::distributed {
namespace {

// A cache entry is immutable, and a plan is replaced when another rank's pattern changes.
struct PlanSlot {
  std::shared_ptr<const ProductPlan> Get() const {
    const std::lock_guard lock(*mutex);
    return plan;
  }
  void Set(std::shared_ptr<const ProductPlan> newer) const {
    const std::lock_guard lock(*mutex);
    plan = std::move(newer);
  }

  std::unique_ptr<std::mutex> mutex = std::make_unique<std::mutex>();
  mutable std::shared_ptr<const ProductPlan> plan;
};

std::vector<int64_t> OffsetsOf(const std::vector<int64_t>& counts) {
  std::vector<int64_t> offsets(counts.size() + 1);
  std::partial_sum(counts.begin(), counts.end(), offsets.begin() + 1);
  return offsets;
}

// The work of planning that needs no other rank. This one has the dense rows from `first` up to
// `last`.
template <typename Index>
class Splitter {
 public:
  Splitter(const CsrPattern& pattern, int64_t first, int64_t last)
      : place_(pattern.cols().place()),
        crows_(Tensor(pattern.crows()).to(CPUPlace())),
        cols_(Tensor(pattern.cols()).to(CPUPlace())),
        first_(first),
        last_(last) {
    const std::span cols(cols_.data<Index>(), cols_.numel());
    const auto is_remote = [&](Index col) { return !IsLocal(col); };
    remote_entries_ = std::ranges::count_if(cols, is_remote);
    Tensor remote = NewIndices(remote_entries_);
    Index* begin = remote.data<Index>();
    std::sort(begin, std::ranges::copy_if(cols, begin, is_remote).out);
    borrowed_ = slice(remote, {0}, {0}, {std::unique(begin, begin + remote_entries_) - begin});
  }

  /// The other ranks' dense rows that the entries meet. They rise.
  const Tensor& borrowed() const { return borrowed_; }

  int64_t BorrowedBelow(int64_t row) const {
    const Index* begin = borrowed_.data<Index>();
    return std::lower_bound(begin, begin + borrowed_.numel(), row) - begin;
  }

  Part Local() const {
    return Select(true, cols_.numel() - remote_entries_, last_ - first_,
                  [&](int64_t col) { return col - first_; });
  }

  Part Remote() const {
    return Select(false, remote_entries_, borrowed_.numel(),
                  [&](int64_t col) { return BorrowedBelow(col); });
  }

 private:
  static Tensor NewIndices(int64_t count) { return empty({count}, kDataTypeOf<Index>); }

  bool IsLocal(int64_t col) const { return col >= first_ && col < last_; }

  template <typename Renumber>
  Part Select(bool is_local, int64_t count, int64_t width, const Renumber& renumber) const {
    const int64_t rows = crows_.numel() - 1;
    const Index* old_crows = crows_.data<Index>();
    const Index* old_cols = cols_.data<Index>();
    Tensor crows = NewIndices(rows + 1);
    Tensor cols = NewIndices(count);
    Tensor positions = NewIndices(count);
    Index* next_crow = crows.data<Index>();
    Index* new_cols = cols.data<Index>();
    Index* taken = positions.data<Index>();
    Index done = *next_crow++ = 0;
    for (int64_t row = 0; row < rows; ++row, *next_crow++ = done) {
      for (Index entry = old_crows[row]; entry < old_crows[row + 1]; ++entry) {
        if (IsLocal(old_cols[entry]) != is_local) continue;
        new_cols[done] = static_cast<Index>(renumber(old_cols[entry]));
        taken[done++] = entry;
      }
    }
    return {std::make_shared<CsrPattern>(Shape{rows, width}, crows.to(place_).as<DenseTensor>(),
                                         cols.to(place_).as<DenseTensor>()),
            positions.to(place_)};
  }

  Place place_;
  const Tensor crows_;
  const Tensor cols_;
  int64_t first_;
  int64_t last_;
  int64_t remote_entries_;
  Tensor borrowed_;
};

ProductPlan MakePlan(Ring& ring, const CsrPattern& pattern, int64_t own_rows) {
  const std::vector<int64_t> starts = OffsetsOf(ring.Gather(own_rows));
  if (starts.back() != pattern.num_cols()) {
    Fail("x has ", pattern.num_cols(), " columns, and over all ranks y has ", starts.back(),
         " rows; they must be equal");
  }
  const int64_t first = starts[ring.rank()];
  ProductPlan plan;
  plan.number = ring.NextNumber();
  plan.own_rows = own_rows;
  Tensor borrowed;
  std::vector<int64_t> counts(ring.size());
  ring.Agree("the plan of a product", [&] {
    VisitIndexType(pattern.index_dtype(), [&]<typename Index>(Index) {
      const Splitter<Index> splitter(pattern, first, first + own_rows);
      plan.local = splitter.Local();
      plan.remote = splitter.Remote();
      borrowed = cast(splitter.borrowed(), DataType::INT64);  // Ranks may differ in their `Index`.
      for (int peer = 0; peer < ring.size(); ++peer) {
        counts[peer] =
            splitter.BorrowedBelow(starts[peer + 1]) - splitter.BorrowedBelow(starts[peer]);
      }
    });
  });
  plan.borrowed_offsets = OffsetsOf(counts);
  plan.lent_offsets = OffsetsOf(ring.Swap(counts));
  const Tensor lent =
      transport::Exchange(ring, borrowed, plan.borrowed_offsets, plan.lent_offsets).Finish();
  plan.lent_rows = subtract(lent, full({}, first, DataType::INT64)).to(pattern.cols().place());
  return plan;
}

// `gather` would check each position, which takes longer than the copy.
DenseTensor ValuesAt(const DenseTensor& values, const Tensor& positions) {
  if (values.place().is_gpu()) return gather(Tensor(values), positions).as<DenseTensor>();
  constexpr int64_t kGrain = 1 << 15;
  const CPUContext& ctx = Context::current().cpu();
  DenseTensor taken = ctx.Empty(positions.shape(), values.dtype());
  VisitIndexType(positions.dtype(), [&]<typename Index>(Index) {
    VisitElementSize(values.dtype(), [&]<typename T>(T) {
      const Index* at = positions.data<Index>();
      const T* source = reinterpret_cast<const T*>(values.bytes());
      T* target = reinterpret_cast<T*>(taken.bytes());
      parallel_for(ctx, taken.numel(), kGrain, [=](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) target[i] = source[at[i]];
      });
    });
  });
  return taken;
}

}  // namespace

Tensor Part::Of(const SparseCsrTensor& whole) const {
  const bool is_whole = pattern->nnz() == whole.nnz();
  SparseCsrTensor part;
  part.SetEntries(pattern, is_whole ? whole.values() : ValuesAt(whole.values(), positions));
  return Tensor(std::move(part));
}

std::shared_ptr<const ProductPlan> PlanProduct(Ring& ring, const CsrPattern& pattern,
                                               int64_t own_rows) {
  const auto slot = pattern.cache().GetOrBuild<PlanSlot>([] { return PlanSlot{}; }, ring.id());
  std::shared_ptr<const ProductPlan> plan = slot->Get();
  const bool fits = plan && plan->own_rows == own_rows;
  if (ring.AreAllEqual(fits ? plan->number : 0) && fits) return plan;
  plan = std::make_shared<const ProductPlan>(MakePlan(ring, pattern, own_rows));
  slot->Set(plan);
  return plan;
}

}  // namespace phi::distributed
