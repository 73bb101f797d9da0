# Configured and never built: it gives clang-tidy the generated headers and the compile commands of
# phi, of its tests, and of the projects in this tree that use it.

cmake_minimum_required(VERSION 3.22)
project(tidy LANGUAGES CXX)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)  # Clang cannot read those of GCC.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(PHI_BUILD_TESTS ON CACHE BOOL "")
set(PHI_BUILD_PYTHON ON CACHE BOOL "")
set(PHI_WITH_MPI ON CACHE BOOL "" FORCE)
set(BUILD_SHARED_LIBS ON CACHE BOOL "" FORCE)
set(PHI_EMULATE_CUDA AUTO CACHE STRING "")  # For the emulator, .cu files are plain C++.
set(PHI_WITH_CUDA OFF CACHE BOOL "")
add_subdirectory(../.. phi)

# Their find_package(phi) has nothing left to do.
set(phi_DIR "${PROJECT_BINARY_DIR}" CACHE PATH "")
file(TOUCH "${phi_DIR}/phi-config.cmake")
file(GLOB projects ../../examples/*/CMakeLists.txt ../../tests/project/*/CMakeLists.txt)
foreach(project IN LISTS projects)
  cmake_path(GET project PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_subdirectory("${folder}" ${name})
endforeach()
