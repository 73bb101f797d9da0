find_package(GTest REQUIRED)

# The library does the heavy work, so optimising the tests would take longer than it saves.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-O0>)

if(PHI_EMULATE_CUDA)
  add_subdirectory(emulator)
endif()

add_library(test_support STATIC matchers.cc samples.cc)
target_link_libraries(test_support PUBLIC phi::phi GTest::gmock_main)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE
  ${PHI_STANDARD_HEADERS} <random> <thread> <gmock/gmock.h> <gtest/gtest.h>)

# The same code as an archive, in which tests can reach what a shared library does not export.
if(BUILD_SHARED_LIBS)
  get_target_property(objects phi SOURCES)
  list(FILTER objects INCLUDE REGEX TARGET_OBJECTS)
  get_target_property(libraries phi LINK_LIBRARIES)
  add_library(phi_internals STATIC $<TARGET_OBJECTS:phi> ${objects})
  set_target_properties(phi_internals PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(phi_internals INTERFACE phi::phi ${libraries})
  target_link_options(phi_internals INTERFACE LINKER:--as-needed)
  add_dependencies(phi_internals phi)
else()
  add_library(phi_internals INTERFACE)
endif()

# One executable for each folder, which mirrors a folder of phi/.
foreach(layer core backends infermeta kernels api program io)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cc)
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_test ${sources})
  target_link_libraries(${layer}_test PRIVATE test_support)
  if(NOT layer MATCHES "api|program")
    target_link_libraries(${layer}_test PRIVATE phi_internals)
  endif()
  target_precompile_headers(${layer}_test REUSE_FROM test_support)
  add_test(NAME ${layer} COMMAND ${layer}_test)
endforeach()

find_package(nlohmann_json REQUIRED)
target_link_libraries(io_test PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)

phi_add_ops(pack STATIC NAMESPACE pack SPECS api/pack/ops.yaml api/pack/gradients.yaml
            SOURCES api/pack/kernels.cc)
target_link_libraries(api_test PRIVATE pack)
target_link_libraries(program_test PRIVATE pack)

if(PHI_WITH_CUDA)
  add_subdirectory(gpu)
endif()

add_subdirectory(accuracy)
add_subdirectory(faults)
add_subdirectory(fuzz)
