cmake_minimum_required(VERSION 3.22)
project(plugins LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)

set(CMAKE_CXX_VISIBILITY_PRESET hidden)
phi_add_ops(cases SHARED NAMESPACE cases SPECS ops.yaml SOURCES cases.cc)
target_compile_options(cases PRIVATE -O0)
