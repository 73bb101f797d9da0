# A program with phi's sources in its own build, trimmed to three ops and linked statically.

cmake_minimum_required(VERSION 3.22)
project(trimmed LANGUAGES CXX)

if(NOT TARGET phi::phi)
  set(PHI_SOURCE "${PROJECT_SOURCE_DIR}/../.." CACHE PATH "A checkout of phi")
  set(PHI_OPS "add;relu;sparse.matmul" CACHE STRING "What PHI_PRINT_OPS=1 prints for the program")
  set(PHI_WITH_CUDA OFF CACHE BOOL "")
  add_subdirectory("${PHI_SOURCE}" phi EXCLUDE_FROM_ALL)
endif()

add_executable(trimmed main.cc)
target_link_libraries(trimmed PRIVATE phi::phi)
