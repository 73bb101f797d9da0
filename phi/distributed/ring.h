#pragma once

#include <mpi.h>

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "phi/core/function_ref.h"

namespace phi::distributed {

bool HasMpiEnded();

/// An error that names the call, unless `status` is `MPI_SUCCESS`.
void CheckMpi(int status, const char* call);

/// A ring of one rank never calls MPI, which may not be running.
class Ring {
 public:
  /// An error if there is none.
  static std::shared_ptr<Ring> Find(int ring_id);

  /// Of this process alone if `comm` is null.
  Ring(int id, MPI_Comm comm);
  ~Ring();
  Ring(const Ring&) = delete;
  Ring& operator=(const Ring&) = delete;

  /// Never reused.
  int id() const { return id_; }
  int rank() const { return rank_; }
  int size() const { return size_; }

  // Every rank must call the rest, in the same order.

  /// A communicator on which only phi talks.
  MPI_Comm comm();

  /// What every op starts with. It runs `prepare`, which must not talk to other ranks, and throws
  /// on all of them if that throws on any, or if they differ in `call`.
  void Agree(const std::string& call, FunctionRef<void()> prepare);

  /// Each rank's `own`.
  std::vector<int64_t> Gather(int64_t own);
  /// For each rank, what it has in `for_each` for this one.
  std::vector<int64_t> Swap(const std::vector<int64_t>& for_each);
  bool AreAllEqual(uint64_t own);

  /// The same number on every rank, from 1, and another each time.
  uint64_t NextNumber() { return ++last_number_; }

  std::atomic<int64_t> received_bytes = 0;

 private:
  std::vector<std::string> GatherTexts(const std::string& own);

  int id_;
  int rank_ = 0;
  int size_ = 1;
  MPI_Comm given_;
  MPI_Comm own_ = MPI_COMM_NULL;
  uint64_t last_number_ = 0;
};

}  // namespace phi::distributed
