cmake_minimum_required(VERSION 3.22)
project(host_ring LANGUAGES CXX)

if(NOT TARGET phi::distributed)
  find_package(phi CONFIG REQUIRED COMPONENTS distributed)
endif()

add_executable(host_ring main.cc)
target_link_libraries(host_ring PRIVATE phi::distributed)
