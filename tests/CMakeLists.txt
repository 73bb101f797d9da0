find_package(GTest REQUIRED)

# One executable for each folder, which mirrors a folder of phi/.
foreach(layer core backends infermeta kernels api io)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cc)
  if(NOT sources)
    continue()
  endif()
  add_executable(${layer}_test ${sources})
  target_link_libraries(${layer}_test PRIVATE phi::phi GTest::gmock_main)
  target_include_directories(${layer}_test PRIVATE "${PROJECT_SOURCE_DIR}")
  add_test(NAME ${layer} COMMAND ${layer}_test)
endforeach()

find_package(nlohmann_json REQUIRED)
target_link_libraries(io_test PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
