# The project that phiops.load_ops builds. It sets NAMESPACE, SPECS, SPARSE_SPECS and SOURCES.
cmake_minimum_required(VERSION 3.22)
project(op_library LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)
configure_file(entry.cc.in entry.cc @ONLY)
phi_add_ops(ops SHARED NAMESPACE "${NAMESPACE}" SPECS ${SPECS} SPARSE_SPECS ${SPARSE_SPECS}
            SOURCES ${SOURCES} "${PROJECT_BINARY_DIR}/entry.cc")
# It is loaded into a process that has phi already.
set_target_properties(ops PROPERTIES SUFFIX .so SKIP_BUILD_RPATH ON)
