// phiops._distributed: what phi::distributed has besides ops. Importing it registers those.

#include <nanobind/nanobind.h>

#include "phi/distributed/api.h"
#include "phi/distributed/rings.h"

namespace nb = nanobind;

NB_MODULE(_distributed, module) {
  using namespace phi::distributed;
  register_ops();
  const auto ring_id = nb::arg("ring_id") = 0;
  const nb::call_guard<nb::gil_scoped_release> waits;
  module.def("rank", &rank, ring_id, "This process's number in the ring, from 0.")
      .def("world_size", &world_size, ring_id, "How many ranks the ring has.")
      .def("received_bytes", &received_bytes, ring_id,
           "The bytes of dense rows that `sparse.matmul` and its gradient have brought here.")
      .def("remove_ring", &remove_ring, nb::arg("ring_id"), waits,
           "Frees a ring that `add_ring` gave. All of its ranks must call this.")
      .def(
          "add_ring",
          [](MPI_Fint handle) {
            int is_started = 0;
            MPI_Initialized(&is_started);
            return add_ring(is_started != 0 ? MPI_Comm_f2c(handle) : MPI_COMM_NULL);
          },
          waits);
}
