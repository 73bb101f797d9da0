# Builds the .cu files as C++, to run on the emulator. See docs/testing.md.

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  message(FATAL_ERROR "PHI_EMULATE_CUDA needs Linux on x86-64.")
endif()

# Always a shared library, so that a process has one set of devices however phi is linked.
file(GLOB emulator_sources CONFIGURE_DEPENDS
     "${CMAKE_CURRENT_LIST_DIR}/*.cc" "${CMAKE_CURRENT_LIST_DIR}/runtime/*.cc")
list(FILTER emulator_sources EXCLUDE REGEX "_test\\.cc$")
add_library(phi_emulator SHARED ${emulator_sources})
target_compile_features(phi_emulator PRIVATE cxx_std_20)
target_compile_options(phi_emulator PRIVATE -O2 -fno-semantic-interposition)
target_compile_definitions(phi_emulator PRIVATE PHI_CUDA_LIBRARY_DIR="${CUDAToolkit_LIBRARY_DIR}")
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/nvrtc.cc" PROPERTIES COMPILE_DEFINITIONS
  "PHI_HOST_COMPILER=\"${CMAKE_CXX_COMPILER}\";PHI_EMULATOR_DIR=\"${CMAKE_CURRENT_LIST_DIR}\"")
target_include_directories(phi_emulator PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(phi_emulator SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(phi_emulator PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(phi_emulator PRIVATE LINKER:-z,nodelete
  INTERFACE "LINKER:-T,${CMAKE_CURRENT_LIST_DIR}/shared_variables.ld")

# The .cu files get a target of their own, which leaves the other files' command lines as they are.
function(_phi_compile_cuda target)
  target_link_libraries(${target} PUBLIC $<BUILD_INTERFACE:phi_emulator>)
  if(NOT target STREQUAL "phi")  # As from the real runtime, so that ccache serves both builds.
    target_include_directories(${target} SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  endif()
  # The Python package holds an installed copy of phi.
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $<TARGET_FILE_DIR:phi_emulator>)
  if(NOT ARGN)
    return()
  endif()

  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  set(objects ${target}_emulated)
  add_library(${objects} OBJECT ${ARGN})
  set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CXX)
  set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                        CXX_VISIBILITY_PRESET hidden)
  target_compile_features(${objects} PRIVATE cxx_std_20)
  target_include_directories(${objects} PRIVATE
    "${here}/shadow" "${phi_SOURCE_DIR}" $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_include_directories(${objects} SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  target_compile_definitions(${objects} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  target_compile_options(${objects} PRIVATE
    -O1 -ffp-contract=off -fno-semantic-interposition -Wno-unknown-pragmas)
  if(PHI_SANITIZE)
    target_compile_options(${objects} PRIVATE -Og)  # Quicker to compile.
  endif()
  if(NOT PHI_SANITIZE MATCHES "undefined")
    # A GPU faults on a misaligned access.
    target_compile_options(${objects} PRIVATE -fsanitize=alignment -fsanitize-undefined-trap-on-error)
  endif()
  target_precompile_headers(${objects} PRIVATE
    ${PHI_STANDARD_HEADERS} <tests/emulator/device/language.h>)
  if(CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_compile_options(${objects} PRIVATE "SHELL:-include tests/emulator/device/language.h")
  endif()
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
endfunction()
