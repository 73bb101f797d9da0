# These run on a GPU or on the emulator, and are skipped on a machine with neither.
file(GLOB sources CONFIGURE_DEPENDS *_test.cc)
add_executable(gpu_test ${sources})
_phi_compile_cuda(gpu_test)
target_include_directories(gpu_test SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(gpu_test PRIVATE test_support pack phi_internals)
target_precompile_headers(gpu_test REUSE_FROM test_support)
add_test(NAME gpu COMMAND gpu_test)

if(NOT PHI_EMULATE_CUDA)
  add_executable(gpu_questions EXCLUDE_FROM_ALL questions.cc)
  target_link_libraries(gpu_questions PRIVATE phi::phi CUDA::cudart_static CUDA::cusparse)
  # CMake's own target for NVRTC would link the driver too.
  target_link_libraries(gpu_questions PRIVATE $<TARGET_FILE:CUDA::nvrtc>)
endif()
