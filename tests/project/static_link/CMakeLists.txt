# program -> layer -> own_ops -> phi, all static, with every unused section dropped.

cmake_minimum_required(VERSION 3.22)
project(static_link LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)
add_compile_options(-ffunction-sections -fdata-sections)

phi_add_ops(own_ops STATIC NAMESPACE own SPECS ops.yaml)

add_library(layer STATIC layer.cc)
target_link_libraries(layer PRIVATE own_ops)

add_executable(program main.cc)
target_link_libraries(program PRIVATE layer)
target_link_options(program PRIVATE LINKER:--gc-sections)
