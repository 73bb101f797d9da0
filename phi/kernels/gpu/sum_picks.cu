// Picks are sorted by their row, and each row's are folded in a fixed order.

#include <utility>

#include "phi/gpu_kernel.h"
#include "phi/kernels/floating.h"
#include "phi/kernels/gpu/pick_groups.h"
#include "phi/kernels/gpu/pick_reader.cuh"
#include "phi/kernels/gpu/sum_tree.cuh"
#include "phi/kernels/indexing/puts.h"

namespace phi {
namespace {

// The leaves of a tree: what was picked, in the order of `SortedPicks`.
template <typename T>
struct SortedRows {
  const T* picked;
  int64_t count;
  int64_t width;
  const int64_t* positions;
  const uint64_t* rows;
  uint64_t blank;

  template <int N>
  __device__ gpu::Pack<T, N> Load(int64_t matrix, int64_t i, int64_t column) const {
    return gpu::Load<N>(picked + matrix * count * width + column + positions[i] * width);
  }

  __device__ bool AreOneGroup(int64_t first, int64_t last) const {
    return rows[first] == rows[last] && rows[first] != blank;
  }
};

// All threads take the same branch, which costs less than a kernel for each fold would.
struct AnyFold {
  indexing::Fold fold;

  template <typename C>
  __device__ C Join(C a, C b) const {
    return indexing::Folded(fold, a, b);
  }

  template <typename C>
  __device__ C Identity() const {
    return indexing::IdentityOf<C>(fold);
  }
};

template <typename T, int N, typename Way>
using Tree = gpu::SumTree<SortedRows<T>, Compute<T>, N, Way>;

// What becomes of the target's elements.
enum class Landing : uint8_t { kReplaceAll, kReplacePicked, kJoinPicked };

// `PickGroups`, for a kernel.
struct GroupList {
  const int64_t* starts;
  gpu::Divider most;
  const int64_t* size;
  const int64_t* rows;
};

template <typename T, int N, typename Way>
__global__ void __launch_bounds__(gpu::kThreads, (Tree<T, N, Way>::kLeastBlocks))
    FoldEachGroup(const __grid_constant__ Tree<T, N, Way> tree,
                  const __grid_constant__ GroupList groups, Landing landing, T* __restrict__ target,
                  int64_t num_rows, int64_t num_items) {
  for (const int64_t item : gpu::GridRange(num_items)) {
    const auto [line, pack] = tree.packs.Divide(item);
    const auto [matrix, group] = groups.most.Divide(line);
    if (groups.size != nullptr && group >= *groups.size) continue;
    const int64_t begin = groups.starts[group];
    const int64_t end = groups.starts[group + 1];
    if (begin == end && landing != Landing::kReplaceAll) continue;
    auto total = tree.SumOfGroup(begin, end, matrix, pack * N);
    const int64_t row = groups.rows != nullptr ? groups.rows[group] : group;
    T* const place = target + (matrix * num_rows + row) * tree.width + pack * N;
    gpu::Pack<T, N> elements;
    if (landing == Landing::kJoinPicked) {
      elements = gpu::Load<N>(place);
#pragma unroll
      for (int j = 0; j < N; ++j) total[j] = tree.Join(elements[j], total[j]);
    }
#pragma unroll
    for (int j = 0; j < N; ++j) elements[j] = total[j];
    gpu::Store(elements, place);
  }
}

// Groups of what was picked, on their way to their rows of `target`.
struct GroupFold {
  const Picks& picks;
  const gpu::SortedPicks& sorted;
  const gpu::PickGroups& groups;
  const DenseTensor& picked;
  Landing landing;
  DenseTensor* target;
};

template <typename T, int N, typename Way>
void FoldInPacks(const GPUContext& ctx, const GroupFold& job, Way way) {
  const Picks& picks = job.picks;
  const gpu::PickGroups& groups = job.groups;
  if (groups.most == 0 || job.target->numel() == 0) return;
  const GroupList list{groups.starts.data(), gpu::Divider(groups.most), groups.size.data(),
                       groups.rows.data()};
  const int64_t count = picks.count();
  const SortedRows<T> leaves{
      job.picked.data<T>(),   count,           picks.width, job.sorted.positions.data(),
      job.sorted.rows.data(), job.sorted.blank};
  const gpu::TreeSizes sizes{
      .num_matrices = picks.num_matrices, .count = count, .width = picks.width, .longest = count};
  const auto start = [&](const Tree<T, N, Way>& tree) {
    const int64_t num_items = picks.num_matrices * groups.most * tree.packs.divisor();
    gpu::launch(ctx, gpu::GridFor(ctx, num_items), FoldEachGroup<T, N, Way>, tree, list,
                job.landing, job.target->data<T>(), picks.rule.num_rows, num_items);
  };
  gpu::WithSumTree<Compute<T>, N>(ctx, leaves, sizes, start, way);
}

void SumGroups(const GPUContext& ctx, const GroupFold& job) {
  VisitFloatingType(job.picked.dtype(), [&]<typename T>(T) {
    constexpr int kWide = gpu::kPackSize<T>;
    const bool packs_fit = job.picks.width % kWide == 0 && gpu::IsAligned(job.picked.bytes()) &&
                           gpu::IsAligned(job.target->bytes());
    const auto sum =
        packs_fit ? FoldInPacks<T, kWide, gpu::Addition> : FoldInPacks<T, 1, gpu::Addition>;
    sum(ctx, job, {});
  });
}

// A search for each row saves several launches. It costs too much only for many rows and few picks.
bool HasFewRows(const Picks& picks) {
  constexpr int64_t kRowsPerPick = 4;
  return picks.rule.num_rows <= kRowsPerPick * picks.count();
}

}  // namespace

void SumPicks(const GPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              DenseTensor* table) {
  if (table->numel() == 0) return gpu::CheckPicks(ctx, picks);
  const gpu::SortedPicks sorted(ctx, picks, picked);
  constexpr int64_t kWideRow = 64;  // Writing its zeros outweighs the search.
  const bool takes_all = HasFewRows(picks) || table->numel() / picks.rule.num_rows >= kWideRow;
  if (!takes_all) ctx.Zero(table->bytes(), table->numel() * SizeOf(table->dtype()));
  const auto groups = (takes_all ? gpu::GroupAllRows : gpu::GroupPickedRows)(ctx, sorted);
  SumGroups(ctx, {picks, sorted, groups, picked, Landing::kReplaceAll, table});
}

void SumPicks(const GPUContext& ctx, const Picks& picks, const DenseTensor& picked,
              SparseCooTensor* table) {
  const gpu::SortedPicks sorted(ctx, picks, picked);
  const gpu::PickGroups groups = gpu::GroupPickedRows(ctx, sorted);
  const int64_t nnz = ctx.Read(groups.size.data());
  DenseTensor indices = ctx.Empty({1, nnz}, DataType::INT64);
  if (nnz > 0) {
    gpu::Check(cudaMemcpyAsync(indices.bytes(), groups.rows.data(), nnz * sizeof(int64_t),
                               cudaMemcpyDeviceToDevice, ctx.stream()),
               "copying on the GPU");
  }
  DenseTensor values = ctx.Empty(table->ValuesShape(nnz), picked.dtype());
  const gpu::PickGroups packed{groups.starts, nnz, {}, {}};
  SumGroups(ctx, {picks, sorted, packed, picked, Landing::kReplaceAll, &values});
  table->SetMember(std::move(indices), std::move(values), /*coalesced=*/true);
}

void indexing::FoldPicks(const GPUContext& ctx, const Puts& puts, Fold fold, bool includes_self,
                         const DenseTensor& values, DenseTensor* table) {
  const Picks& picks = puts.picks;
  if (table->numel() == 0 || picks.count() == 0) return gpu::CheckPicks(ctx, picks);
  const gpu::SortedPicks sorted(ctx, picks, values);
  const auto groups = (HasFewRows(picks) ? gpu::GroupAllRows : gpu::GroupPickedRows)(ctx, sorted);
  const Landing landing = includes_self ? Landing::kJoinPicked : Landing::kReplacePicked;
  const GroupFold job{picks, sorted, groups, values, landing, table};
  if (fold == Fold::kSum && table->dtype() != DataType::INT64) return SumGroups(ctx, job);
  VisitFoldType(table->dtype(), [&]<typename T>(T) { FoldInPacks<T, 1>(ctx, job, AnyFold{fold}); });
}

}  // namespace phi
