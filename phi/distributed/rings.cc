// The rings that exist, and the start and end of MPI.

#include "phi/distributed/rings.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>

#include "phi/core/error.h"
#include "phi/distributed/ring.h"

namespace phi::distributed {
namespace {

bool HasMpiStarted() {
  int started = 0;
  MPI_Initialized(&started);
  return started != 0;
}

// Open MPI's mpirun sets the first; Slurm's and MPICH's launchers set one of the others.
bool WasLaunched() {
  return std::ranges::any_of(std::array{"OMPI_COMM_WORLD_SIZE", "PMIX_RANK", "PMI_RANK"},
                             [](const char* name) { return std::getenv(name) != nullptr; });
}

pid_t starter = 0;

// MPI_Finalize waits for all ranks. One that fails must leave without it, so that the launcher ends
// the others, which may be waiting for it in an op.
void EndMpi(int exit_status, void* /*unused*/) {
  if (exit_status == 0 && !HasMpiEnded() && getpid() == starter) MPI_Finalize();
}

MPI_Comm StartWorld() {
  if (HasMpiStarted()) return MPI_COMM_WORLD;
  if (!WasLaunched()) return MPI_COMM_NULL;
  int provided = 0;
  CheckMpi(MPI_Init_thread(nullptr, nullptr, MPI_THREAD_MULTIPLE, &provided), "MPI_Init_thread");
  starter = getpid();
#ifdef __GLIBC__
  on_exit(EndMpi, nullptr);
#else
  std::atexit([] { EndMpi(0, nullptr); });
#endif
  return MPI_COMM_WORLD;
}

struct Rings {
  // Never destroyed: by then MPI may be gone, or other ranks.
  static Rings& Get() {
    static auto* const rings = new Rings;
    return *rings;
  }

  std::mutex mutex;
  std::map<int, std::shared_ptr<Ring>> by_id;
  int last_id = 0;
};

}  // namespace

std::shared_ptr<Ring> Ring::Find(int ring_id) {
  Rings& rings = Rings::Get();
  const std::lock_guard lock(rings.mutex);
  if (const auto found = rings.by_id.find(ring_id); found != rings.by_id.end()) {
    return found->second;
  }
  if (ring_id != 0) Fail("ring_id is ", ring_id, "; it must be 0, or one that add_ring gave");
  return rings.by_id[0] = std::make_shared<Ring>(0, StartWorld());
}

int rank(int ring_id) { return Ring::Find(ring_id)->rank(); }

int world_size(int ring_id) { return Ring::Find(ring_id)->size(); }

int64_t received_bytes(int ring_id) { return Ring::Find(ring_id)->received_bytes; }

int add_ring(MPI_Comm comm) {
  if (!HasMpiStarted()) Fail("add_ring: MPI has not been started");
  if (comm == MPI_COMM_NULL || comm == MPI_Comm{}) Fail("add_ring: comm is no communicator");
  int joins_two_groups = 0;
  CheckMpi(MPI_Comm_test_inter(comm, &joins_two_groups), "add_ring: MPI_Comm_test_inter");
  if (joins_two_groups != 0) Fail("add_ring: comm is an intercommunicator");

  Rings& rings = Rings::Get();
  std::unique_lock lock(rings.mutex);
  const auto ring = std::make_shared<Ring>(++rings.last_id, comm);
  lock.unlock();
  ring->comm();  // From here on, the host may free its own.
  lock.lock();
  rings.by_id[ring->id()] = ring;
  return ring->id();
}

void remove_ring(int ring_id) {
  if (ring_id == 0) Fail("remove_ring: ring 0 is the world, which stays");
  const std::shared_ptr<Ring> ring = Ring::Find(ring_id);  // It is freed outside the lock.
  Rings& rings = Rings::Get();
  const std::lock_guard lock(rings.mutex);
  rings.by_id.erase(ring_id);
}

}  // namespace phi::distributed
