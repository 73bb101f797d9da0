// A host that starts and ends MPI itself, and has a message in flight while phi works.

#include <phi/distributed.h>

#include <cstdio>

int main(int argc, char** argv) {
  namespace distributed = phi::distributed;
  MPI_Init(&argc, &argv);
  const int rank = distributed::rank();
  int letter = 0;
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Irecv(&letter, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &request);

  MPI_Comm half = MPI_COMM_NULL;
  MPI_Comm_split(MPI_COMM_WORLD, rank % 2, rank, &half);
  const int ring = distributed::add_ring(half);
  MPI_Comm_free(&half);

  const phi::Tensor own = phi::full({1}, rank + 1);
  const phi::Tensor row = phi::sparse::to_sparse_csr(phi::ones({1, distributed::world_size()}));
  const float of_half = distributed::all_reduce(own, ring).data<float>()[0];
  const float of_world = distributed::sparse::matmul(row, own).data<float>()[0];

  const int sent = 7;
  MPI_Send(&sent, 1, MPI_INT, rank, 0, MPI_COMM_WORLD);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  std::printf("%d: %g %g %d\n", rank, of_half, of_world, letter);
  MPI_Finalize();
  try {
    distributed::barrier();
  } catch (const phi::Error& error) {
    std::puts(error.what());
  }
}
