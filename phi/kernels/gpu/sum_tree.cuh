#pragma once

// Sums groups of neighbouring rows in a list. A thread sums a few columns of one group, in a fixed
// order. So that no thread has much to do when a few groups have most of the rows, a tree is laid
// over the list first: its nodes hold the sums of aligned runs of 32, 32^2, ... rows, wherever
// those are of one group. Any group is then at most 62 terms of each level.

#include <algorithm>
#include <cstdint>

#include "phi/gpu_kernel.h"

namespace phi::gpu {

inline constexpr int kFanInBits = 5;
inline constexpr int kFanIn = 1 << kFanInBits;

/// How a tree joins two terms, unless it is given another way.
struct Addition {
  template <typename C>
  __device__ C Join(C a, C b) const {
    return a + b;
  }

  /// Unlike 0, it changes no term's sign.
  template <typename C>
  __device__ C Identity() const {
    return -C{0};
  }
};

/// There is a list of `count` rows for each matrix, all grouped alike. `Leaves` has
/// `Load<N>(matrix, i, column)` for the elements of row i, and `AreOneGroup(first, last)`. They
/// are level 0; the nodes of the levels above follow each other, in each matrix.
template <typename Leaves, typename C, int N, typename Way = Addition>
struct SumTree {
  using Sum = Pack<C, N>;
  /// For its kernels' launch bounds. Left to itself, ptxas spills to fit one block more.
  static constexpr int kLeastBlocks = N > 4 ? 3 : 4;

  Leaves leaves;
  C* nodes;
  int64_t count;
  int64_t num_nodes;
  int64_t width;
  Divider packs;  // Of a row.
  Way way;

  __device__ C Join(C a, C b) const { return way.Join(a, b); }

  /// Of the rows from `begin` up to `end`, which are one group.
  __device__ Sum SumOfGroup(int64_t begin, int64_t end, int64_t matrix, int64_t column) const {
    Sum sum = begin < end ? Nothing() : Sum{};
    for (int level = 0; begin < end; ++level) {
      // What the next level's nodes cover is left to them.
      const int64_t first_node = (begin + kFanIn - 1) >> kFanInBits;
      const int64_t end_node = std::max(first_node, end >> kFanInBits);
      Add(level, {begin, end, first_node * kFanIn, end_node * kFanIn}, matrix, column, sum);
      begin = first_node;
      end = end_node;
    }
    return sum;
  }

  __device__ void FillNode(int level, int64_t node, int64_t matrix, int64_t column) const {
    const int64_t span = int64_t{1} << (level * kFanInBits);
    if (!leaves.AreOneGroup(node * span, (node + 1) * span - 1)) return;
    Sum sum = Nothing();
    Add(level - 1, {node * kFanIn, (node + 1) * kFanIn}, matrix, column, sum);
    Store(sum, FirstNode(level, matrix, column) + node * width);
  }

 private:
  // The terms from `begin` up to `end` of one level, less a gap.
  struct Terms {
    int64_t begin;
    int64_t end;
    int64_t gap_begin = 0;
    int64_t gap_end = 0;
  };

  __device__ Sum Nothing() const {
    Sum sum;
#pragma unroll
    for (int j = 0; j < N; ++j) sum[j] = way.template Identity<C>();
    return sum;
  }

  __device__ C* FirstNode(int level, int64_t matrix, int64_t column) const {
    int64_t first = matrix * num_nodes;
    for (int below = 1; below < level; ++below) first += count >> (below * kFanInBits);
    return nodes + first * width + column;
  }

  __device__ void Add(int level, const Terms& terms, int64_t matrix, int64_t column,
                      Sum& sum) const {
    if (level == 0) {
      AddEach(terms, sum, [&](int64_t i) { return leaves.template Load<N>(matrix, i, column); });
    } else {
      const C* first = FirstNode(level, matrix, column);
      AddEach(terms, sum, [&](int64_t i) { return Load<N>(first + i * width); });
    }
  }

  // Four terms at a time are loaded together, and added in pairs.
  template <typename LoadTerm>
  __device__ void AddEach(const Terms& terms, Sum& sum, const LoadTerm& load) const {
    const int64_t gap = terms.gap_end - terms.gap_begin;
    const auto size = static_cast<int>(terms.end - terms.begin - gap);
    const auto term = [&](int k) {
      const int64_t i = terms.begin + k;
      return load(i < terms.gap_begin ? i : i + gap);
    };
    int k = 0;
#pragma unroll 1
    for (; k + 4 <= size; k += 4) {
      const auto a = term(k), b = term(k + 1), c = term(k + 2), d = term(k + 3);
#pragma unroll
      for (int j = 0; j < N; ++j) sum[j] = Join(sum[j], Join(Join(a[j], b[j]), Join(c[j], d[j])));
    }
#pragma unroll 3
    for (; k < size; ++k) {
      const auto last = term(k);
#pragma unroll
      for (int j = 0; j < N; ++j) sum[j] = Join(sum[j], last[j]);
    }
  }
};

template <typename Tree>
static __global__ void __launch_bounds__(kThreads, Tree::kLeastBlocks)
    FillLevel(const __grid_constant__ Tree tree, int level, Divider nodes, int pack_size,
              int64_t num_items) {
  for (const int64_t item : GridRange(num_items)) {
    const auto [line, pack] = tree.packs.Divide(item);
    const auto [matrix, node] = nodes.Divide(line);
    tree.FillNode(level, node, matrix, pack * pack_size);
  }
}

struct TreeSizes {
  int64_t num_matrices;
  int64_t count;
  int64_t width;    // A multiple of N, and not 0.
  int64_t longest;  // No group has more rows.
};

/// Queues the filling of a tree, and calls `use(tree)` to queue what reads it.
template <typename C, int N, typename Leaves, typename Use, typename Way = Addition>
static void WithSumTree(const GPUContext& ctx, const Leaves& leaves, const TreeSizes& sizes,
                        const Use& use, Way way = {}) {
  const auto [num_matrices, count, width, longest] = sizes;
  int num_levels = 0;
  int64_t num_nodes = 0;
  for (int64_t span = kFanIn; span <= longest; span *= kFanIn, ++num_levels) {
    num_nodes += count / span;
  }
  const auto nodes = num_nodes > 0 ? ctx.Scratch<C>(num_matrices * num_nodes * width) : Buffer<C>();
  using Tree = SumTree<Leaves, C, N, Way>;
  const Tree tree{leaves, nodes.data(), count, num_nodes, width, Divider(width / N), way};
  for (int level = 1; level <= num_levels; ++level) {
    const int64_t size = count >> (level * kFanInBits);
    const int64_t num_items = num_matrices * size * tree.packs.divisor();
    launch(ctx, GridFor(ctx, num_items), FillLevel<Tree>, tree, level, Divider(size), N, num_items);
  }
  use(tree);
}

}  // namespace phi::gpu
