# Decides whether phi::distributed is built. It calls ops that a trimmed build may lack.

set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "Leave out MPI's C++ bindings")
set(has_mpi OFF)
if(NOT DEFINED PHI_WITH_MPI AND NOT PHI_OPS AND NOT CMAKE_CROSSCOMPILING)
  find_package(MPI QUIET COMPONENTS CXX)
  set(has_mpi ${MPI_CXX_FOUND})
endif()
option(PHI_WITH_MPI "Build phi::distributed" ${has_mpi})

if(PHI_WITH_MPI AND PHI_OPS)
  message(FATAL_ERROR "PHI_WITH_MPI needs all of phi's ops, and PHI_OPS keeps only some.")
elseif(PHI_WITH_MPI)
  find_package(MPI REQUIRED COMPONENTS CXX)
endif()
