cmake_minimum_required(VERSION 3.22...3.25)
file(STRINGS phi/core/version.h phi_version REGEX "define PHI_VERSION")
string(REGEX MATCH "[0-9.]+" phi_version "${phi_version}")
project(phi VERSION ${phi_version} LANGUAGES CXX
        DESCRIPTION "An operator library for dense, sparse and ragged tensors")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()

option(BUILD_SHARED_LIBS "Build shared libraries" ${PROJECT_IS_TOP_LEVEL})
option(PHI_BUILD_TESTS "Build the tests" OFF)
option(PHI_BUILD_PYTHON "Build the Python package, which needs nanobind, into python/phiops" OFF)
option(PHI_BUILD_BENCHMARKS "Build the benchmarks, which need the peers that tools/bench installs" OFF)
option(PHI_BUILD_GPU_BENCHMARKS "Build what the GPU benchmarks need" OFF)
option(PHI_REFRESH_GENERATED "Keep generated/ in the source tree up to date" OFF)
option(PHI_WARNINGS_AS_ERRORS "Fail on compiler warnings" OFF)
set(PHI_OPS "" CACHE STRING "Keep only these ops and what they need, such as add;sparse.matmul")
set(PHI_MAX_ISA avx512 CACHE STRING "The widest x86 code to build: baseline, avx2 or avx512")
set(PHI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

find_package(Eigen3 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(PHI_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)  # It is inlined, so nothing is linked.

include(cmake/PhiBuildSettings.cmake)
set_property(GLOBAL PROPERTY PHI_GENERATOR_HOME "${PROJECT_SOURCE_DIR}")
set_property(GLOBAL PROPERTY PHI_HEADER_HOME "${PROJECT_SOURCE_DIR}")
set_property(GLOBAL PROPERTY PHI_MAX_ISA ${PHI_MAX_ISA})
include(cmake/PhiAddOps.cmake)
include(cmake/PhiChooseCuda.cmake)
if(PHI_EMULATE_CUDA)
  include(tests/emulator/Emulator.cmake)
endif()

add_library(phi)
add_library(phi::phi ALIAS phi)
set_target_properties(phi PROPERTIES
  DEFINE_SYMBOL ""  # Nothing reads it, and without it shared and static builds have the same objects.
  CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(phi PUBLIC cxx_std_20)
target_include_directories(phi PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_include_directories(phi SYSTEM PRIVATE "${PHI_XXHASH_INCLUDE_DIR}")
target_link_libraries(phi PRIVATE Threads::Threads ZLIB::ZLIB ${CMAKE_DL_LIBS})
target_compile_options(phi PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-ffunction-sections -fdata-sections>)
if(NOT PHI_MAX_ISA MATCHES "^(baseline|avx2|avx512)$")
  message(FATAL_ERROR "PHI_MAX_ISA is '${PHI_MAX_ISA}'; it must be baseline, avx2 or avx512.")
elseif(NOT PHI_MAX_ISA STREQUAL "avx512")
  string(TOUPPER "PHI_MAX_ISA=${PHI_MAX_ISA}" isa_definition)
  target_compile_definitions(phi PUBLIC ${isa_definition})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND BUILD_SHARED_LIBS)
  # The default pool's threads run phi's code until the process ends, so it is never unloaded.
  target_link_options(phi PRIVATE LINKER:-z,nodelete LINKER:-Bsymbolic-functions
    LINKER:--gc-sections "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(phi INTERFACE LINKER:--gc-sections)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     phi/core/*.cc phi/backends/*.cc phi/backends/*.cu phi/api/*.cc phi/program/*.cc phi/io/*.cc)
file(GLOB_RECURSE op_sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     phi/infermeta/*.cc phi/kernels/*.cc phi/kernels/*.cu)
set_property(TARGET phi PROPERTY PHI_WITH_CUDA ${PHI_WITH_CUDA})
if(PHI_REFRESH_GENERATED AND NOT PHI_OPS)
  set(mirror MIRROR "${PROJECT_SOURCE_DIR}/generated")
endif()
_phi_generate(phi op_sources NAMESPACE phi SPECS ops.yaml SPARSE_SPECS sparse_ops.yaml
              KEEP ${PHI_OPS} ${mirror})
list(APPEND sources ${op_sources})
include(cmake/PhiGpuSources.cmake)
_phi_compile(phi ${sources})
# This file is all loops, and a second vector loop for the tail of each would add a third to it.
set_source_files_properties(phi/backends/cpu/convert_loop.simd.cc PROPERTIES
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:--param=vect-epilogues-nomask=0>)
set(lighter_checks -fno-sanitize-address-use-after-scope
    -fno-sanitize=null,alignment,object-size,pointer-overflow,vptr)
get_target_property(isa_targets phi PHI_ISA_TARGETS)
foreach(objects IN LISTS isa_targets)
  target_link_libraries(${objects} PRIVATE Eigen3::Eigen)
  if(PHI_SANITIZE)
    # The loops are inlined whole. Checking each of their temporaries and pointer steps would take
    # minutes a file to compile; every access to memory is still checked.
    target_compile_options(${objects} PRIVATE -O1 -g0 ${lighter_checks})
  endif()
  target_precompile_headers(${objects} PRIVATE ${PHI_STANDARD_HEADERS} <hwy/highway.h>)
endforeach()
target_precompile_headers(phi PRIVATE ${PHI_STANDARD_HEADERS})

# The one source that includes Eigen, whose templates take long to optimise and to instrument.
get_target_property(eigen_options Eigen3::Eigen INTERFACE_INCLUDE_DIRECTORIES)
list(TRANSFORM eigen_options PREPEND -isystem)
if(PHI_SANITIZE)
  list(APPEND eigen_options -g0 ${lighter_checks})
else()
  list(APPEND eigen_options $<$<CONFIG:Release>:-O2>)
endif()
set_source_files_properties(phi/kernels/decompositions/factors.cc PROPERTIES
  COMPILE_OPTIONS "${eigen_options}" SKIP_PRECOMPILE_HEADERS ON)

include(cmake/PhiChooseMpi.cmake)
include(cmake/PhiInstall.cmake)

if(PHI_WITH_MPI)
  add_subdirectory(phi/distributed)
endif()
if(PHI_BUILD_PYTHON)
  add_subdirectory(python)
endif()
if(PHI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PHI_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
if(PHI_BUILD_GPU_BENCHMARKS)
  add_subdirectory(benchmarks/gpu)
endif()
