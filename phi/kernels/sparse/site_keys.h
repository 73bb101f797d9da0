#pragma once

// What each back end gives the rulebook. Keys are those of a `Lattice`, and always rise strictly.
// `Key` is int64_t or `WideKey`.

#include <cstdint>
#include <vector>

#include "phi/backends/cpu/context.h"
#include "phi/backends/gpu/context.h"
#include "phi/kernels/scratch_vector.h"
#include "phi/kernels/sparse/rules.h"
#include "phi/kernels/sparse/window.h"

namespace phi::sparse {

/// What a `RuleLists` points to.
struct RuleStorage {
  Buffer<RuleList> lists;
  ScratchVector<Buffer<Rule>> pages;
};

/// The keys of the coalesced COO `indices`.
template <typename Key>
Buffer<Key> EncodeSites(const CPUContext& ctx, const Lattice<Key>& lattice,
                        const DenseTensor& indices, bool are_outputs);
template <typename Key>
Buffer<Key> EncodeSites(const GPUContext& ctx, const Lattice<Key>& lattice,
                        const DenseTensor& indices, bool are_outputs);

/// Fills in the `indices` of output sites.
template <typename Key>
void DecodeSites(const CPUContext& ctx, const Lattice<Key>& lattice, const Buffer<Key>& keys,
                 DenseTensor* indices);
template <typename Key>
void DecodeSites(const GPUContext& ctx, const Lattice<Key>& lattice, const Buffer<Key>& keys,
                 DenseTensor* indices);

/// The outputs whose window along one axis covers any of `keys`. It waits for their number.
template <typename Key>
Buffer<Key> SlideAlong(const CPUContext& ctx, const LatticeAxis<Key>& axis,
                       const Buffer<Key>& keys);
template <typename Key>
Buffer<Key> SlideAlong(const GPUContext& ctx, const LatticeAxis<Key>& axis,
                       const Buffer<Key>& keys);

/// A rule for each target and tap for which the target's key plus the tap's offset is a source's.
/// It waits for the number of rules.
template <typename Key>
RuleStorage MatchSites(const CPUContext& ctx, const Buffer<Key>& targets,
                       const Buffer<Key>& sources, const std::vector<Key>& offsets);
template <typename Key>
RuleStorage MatchSites(const GPUContext& ctx, const Buffer<Key>& targets,
                       const Buffer<Key>& sources, const std::vector<Key>& offsets);

}  // namespace phi::sparse
