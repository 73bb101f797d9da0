#pragma once

// MPI's calls for contiguous CPU tensors of any size. The ranks have agreed on the shapes.

#include <cstdint>
#include <span>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/distributed/reduce_type.h"
#include "phi/distributed/ring.h"

namespace phi::distributed::transport {

// The reductions take no halves, and only sum for `kAverage`.
void AllReduce(Ring& ring, ReduceType type, const Tensor& x, Tensor& out);
void ReduceScatter(Ring& ring, const Tensor& x, Tensor& out);
/// Only the root's `out` is written.
void SumOnto(Ring& ring, int root, const Tensor& x, Tensor& out);

void AllGather(Ring& ring, const Tensor& x, Tensor& out);
void AllToAll(Ring& ring, const Tensor& x, Tensor& out);
void Broadcast(Ring& ring, int root, const Tensor& x, Tensor& out);

/// Rows on their way between pairs of ranks. Those from `offsets[r]` up to `offsets[r + 1]` are for
/// rank r, or from it.
class Exchange {
 public:
  Exchange(Ring& ring, Tensor outgoing, std::span<const int64_t> outgoing_offsets,
           std::span<const int64_t> incoming_offsets);
  /// It waits, since MPI may still be using the tensors.
  ~Exchange();
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;

  /// The rows that have come.
  Tensor Finish();

 private:
  Tensor outgoing_;
  Tensor incoming_;
  std::vector<MPI_Request> requests_;
};

}  // namespace phi::distributed::transport
