#pragma once

#include <mpi.h>

#include "phi/core/data_type.h"
#include "phi/distributed/reduce_type.h"

namespace phi::distributed {

/// How MPI is to combine elements. Its own ops lose NaN in a maximum, and Open MPI 4's saturate the
/// sums of narrow integers, so it gets phi's for all but floating sums.
class Reduction {
 public:
  Reduction(ReduceType type, DataType dtype);
  ~Reduction();
  Reduction(const Reduction&) = delete;
  Reduction& operator=(const Reduction&) = delete;

  MPI_Datatype element() const { return element_; }
  MPI_Op op() const { return op_; }

 private:
  MPI_Datatype element_;
  MPI_Op op_ = MPI_SUM;
};

}  // namespace phi::distributed
