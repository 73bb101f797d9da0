# Fits the list `sources` of phi's own files to the build. The host side of the CUDA back end is the .cc
# files in folders named gpu. Only they get CUDA's headers.

set(gpu_host_pattern "^phi/.*/gpu/[^/]*\\.cc$")
if(NOT PHI_WITH_CUDA)
  list(FILTER sources EXCLUDE REGEX "${gpu_host_pattern}")
  return()
endif()

# Few files differ from a build without CUDA, so a compiler cache serves both.
set(api_sources ${sources})
list(FILTER api_sources INCLUDE REGEX "^phi/(api|program)/[^/]*$")
set_source_files_properties(${api_sources} PROPERTIES COMPILE_DEFINITIONS PHI_WITH_CUDA)

set(gpu_host_sources ${sources})
list(FILTER gpu_host_sources INCLUDE REGEX "${gpu_host_pattern}")
list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE cuda_includes)
set_source_files_properties(${gpu_host_sources} PROPERTIES COMPILE_OPTIONS "${cuda_includes}")
set_source_files_properties(phi/backends/gpu/library.cc PROPERTIES
  COMPILE_DEFINITIONS PHI_CUDA_LIBRARY_DIR="${CUDAToolkit_LIBRARY_DIR}")
include("${CMAKE_CURRENT_LIST_DIR}/PhiEmbedHeaders.cmake")
if(PHI_EMULATE_CUDA)
  list(REMOVE_ITEM sources phi/backends/gpu/library.cc)
  return()
endif()

set(own_kernels ${sources})
list(FILTER own_kernels INCLUDE REGEX "\\.cu$")
list(REMOVE_ITEM own_kernels phi/backends/gpu/algorithms.cu)  # Those kernels are CUB's.

# nvcc spends five seconds on the headers of each file, which is more than most need for the rest.
if(PHI_JOIN_CUDA_SOURCES)
  list(REMOVE_ITEM sources ${own_kernels})
  set(units "")
  foreach(source IN LISTS own_kernels)
    string(REPLACE "${PROJECT_BINARY_DIR}/phi_generated/" "" source "${source}")
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" unit)
    list(APPEND units ${unit})
    string(APPEND ${unit}_includes "#include \"${source}\"\n")
  endforeach()
  list(REMOVE_DUPLICATES units)
  set(own_kernels "")
  foreach(unit IN LISTS units)
    file(CONFIGURE OUTPUT joined/${unit}.cu CONTENT "${${unit}_includes}")
    list(APPEND own_kernels "${PROJECT_BINARY_DIR}/joined/${unit}.cu")
  endforeach()
  list(APPEND sources ${own_kernels})
endif()

if(PHI_FORBID_SPILLS)
  set_source_files_properties(${own_kernels} PROPERTIES
    COMPILE_OPTIONS "-Xptxas=--warn-on-spills,--warning-as-error")
endif()
