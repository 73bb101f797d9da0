#pragma once

// A ring is a group of processes, its ranks, that run ops together. Ring 0 is the world: all that
// `mpirun` started, or else this one alone. Unless the host has, its first use starts MPI.

#include <mpi.h>

#include <cstdint>

#include "phi/core/export.h"

namespace phi::distributed {

PHI_API int rank(int ring_id = 0);
PHI_API int world_size(int ring_id = 0);

/// The `ring_id` of a new ring, over a duplicate of `comm`. All of its ranks must call this.
PHI_API int add_ring(MPI_Comm comm);

/// Frees a ring that `add_ring` gave. All of its ranks must call this.
PHI_API void remove_ring(int ring_id);

/// The bytes of dense rows that `sparse::matmul` and its gradient have brought to this rank.
PHI_API int64_t received_bytes(int ring_id = 0);

}  // namespace phi::distributed
