cmake_minimum_required(VERSION 3.22)
project(host_resources LANGUAGES CXX)

find_package(phi CONFIG REQUIRED)
if(NOT TARGET mini)
  add_subdirectory("${MINI_FRAMEWORK}" mini_framework)
endif()

add_executable(observe_host heap_watch.cc main.cc)
target_link_libraries(observe_host PRIVATE mini)
# So that libphi and libstdc++ call the executable's malloc.
set_target_properties(observe_host PROPERTIES ENABLE_EXPORTS ON)
