# phi_add_ops(<target> NAMESPACE <name>
#             [SPECS <file>...] [SPARSE_SPECS <file>...] [SOURCES <file>...] [STATIC | SHARED])
#
# Makes the library <target>, which links phi::phi and has the ops of the specs in <name/api.h>.
# SOURCES define their kernels and InferMeta functions. Editing any of these files regenerates.
# GPU kernels are built if phi has them and a CUDA compiler is found, unless PHI_WITH_CUDA is OFF.
#
# phi itself is built by the same two steps, _phi_generate and _phi_compile.

include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/PhiCuda.cmake")

macro(phi_add_ops)
  get_property(_phi_with_cuda GLOBAL PROPERTY PHI_WITH_CUDA)
  get_property(_phi_emulates GLOBAL PROPERTY PHI_EMULATES_CUDA)
  if(_phi_emulates)
    # The emulator needs no CUDA compiler.
  elseif(DEFINED PHI_WITH_CUDA AND NOT PHI_WITH_CUDA)
    set(_phi_with_cuda OFF)
  elseif(_phi_with_cuda)
    _phi_enable_cuda(_phi_with_cuda)
    if(NOT _phi_with_cuda)
      message(WARNING "phi_add_ops: no CUDA compiler was found, so these ops get no GPU kernels.")
    endif()
  endif()
  _phi_add_ops(${ARGV})
endmacro()

function(_phi_add_ops target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STATIC;SHARED" "NAMESPACE" "SPECS;SPARSE_SPECS;SOURCES")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "phi_add_ops: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT DEFINED arg_NAMESPACE OR arg_NAMESPACE STREQUAL "phi")
    message(FATAL_ERROR "phi_add_ops: NAMESPACE must name a namespace other than phi")
  elseif(NOT DEFINED arg_SPECS AND NOT DEFINED arg_SPARSE_SPECS)
    message(FATAL_ERROR "phi_add_ops: give SPECS or SPARSE_SPECS")
  endif()

  if(arg_STATIC)
    add_library(${target} STATIC)
  elseif(arg_SHARED)
    add_library(${target} SHARED)
  else()
    add_library(${target})
  endif()
  target_link_libraries(${target} PUBLIC phi::phi)
  # Whatever the project's defaults: each file has its own local names, NaN and inf keep their
  # meaning, and kernels are optimised unless a build type or a flag says otherwise.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE -fno-fast-math)
  if(NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
  endif()

  _phi_absolute(specs ${arg_SPECS})
  _phi_absolute(sparse_specs ${arg_SPARSE_SPECS})
  _phi_absolute(sources ${arg_SOURCES})
  if(_phi_with_cuda)
    set_property(TARGET ${target} PROPERTY PHI_WITH_CUDA ON)
  endif()
  _phi_generate(${target} sources
                NAMESPACE ${arg_NAMESPACE} SPECS ${specs} SPARSE_SPECS ${sparse_specs})
  _phi_compile(${target} ${sources})
  get_property(isa_targets TARGET ${target} PROPERTY PHI_ISA_TARGETS)
  foreach(objects IN LISTS isa_targets)
    # An installed phi's headers then count as system headers, which the project's warnings spare.
    target_link_libraries(${objects} PRIVATE phi::phi)
  endforeach()
endfunction()

# Errors name a file as it was given, and must lead to it from wherever the build is run.
function(_phi_absolute result)
  set(paths "")
  foreach(path IN LISTS ARGN)
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND paths "${path}")
  endforeach()
  list(REMOVE_DUPLICATES paths)
  set(${result} ${paths} PARENT_SCOPE)
endfunction()

function(_phi_validate_python result candidate)
  execute_process(COMMAND "${candidate}" -c "import sys, jinja2, yaml; sys.exit(sys.version_info < (3, 10))"
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  if(status EQUAL 0)
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets PHI_PYTHON, unless the user has, to the first interpreter that can run the generator.
function(_phi_find_python)
  if(PHI_PYTHON)
    return()
  endif()
  string(REPLACE ":" ";" candidates "$ENV{PATH}:/usr/bin")
  list(TRANSFORM candidates APPEND /python3)
  foreach(candidate IN LISTS Python_EXECUTABLE Python3_EXECUTABLE candidates)
    _phi_validate_python(usable "${candidate}")
    if(usable)
      set(PHI_PYTHON "${candidate}" CACHE FILEPATH "The Python that runs phi's generator" FORCE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "phi's generator needs Python 3.10 or later with PyYAML and Jinja2 (on "
                      "Debian: python3-yaml and python3-jinja2). -DPHI_PYTHON=... names one.")
endfunction()

# Runs the generator for <target>, and turns the list <sources_variable> into what must be compiled:
# the generated sources, and those of the given ones that are needed and that no generated source
# includes.
#
# It runs while CMake configures, because the specs decide which files there are.
function(_phi_generate target sources_variable)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "NAMESPACE;MIRROR" "SPECS;SPARSE_SPECS;KEEP")
  _phi_find_python()
  get_property(generator_home GLOBAL PROPERTY PHI_GENERATOR_HOME)
  get_property(header_home GLOBAL PROPERTY PHI_HEADER_HOME)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}_generated")
  set(sources ${${sources_variable}})
  set(searched ${sources})
  list(FILTER searched INCLUDE REGEX "\\.(cc|cpp|cxx|cu)$")
  set(options --keep ${arg_KEEP})
  if(arg_MIRROR)
    list(APPEND options --mirror "${arg_MIRROR}")
  endif()
  get_property(with_cuda TARGET ${target} PROPERTY PHI_WITH_CUDA)
  if(with_cuda)
    list(APPEND options --with-cuda)
  endif()

  set(watched ${searched})
  if(NOT arg_KEEP)
    list(FILTER watched EXCLUDE REGEX "\\.simd\\.cc$")
  endif()
  file(GLOB_RECURSE generator "${generator_home}/codegen/*.py" "${generator_home}/codegen/*.jinja")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
    ${arg_SPECS} ${arg_SPARSE_SPECS} ${watched} ${generator}
    "${generator_home}/ops.yaml" "${generator_home}/sparse_ops.yaml")
  # Not `-m`, which would prefer a folder named codegen in the project that is being built.
  execute_process(
    COMMAND "${PHI_PYTHON}" -B -c
            "import sys; sys.path[0:1] = [sys.argv.pop(1), *filter(None, sys.path[:1])]; import codegen.__main__"
            "${generator_home}" generate --namespace ${arg_NAMESPACE}
            --specs ${arg_SPECS} --sparse-specs ${arg_SPARSE_SPECS} --sources ${searched}
            --stock-header "${header_home}/phi/infermeta/stock.h" --output "${output}" ${options}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The ops of ${target} could not be generated; the reasons are above.")
  endif()

  file(STRINGS "${output}/skipped_sources.txt" skipped ENCODING UTF-8)
  list(REMOVE_ITEM sources "" ${skipped})
  file(STRINGS "${output}/manifest.txt" generated REGEX "\\.(cc|cu)$")
  list(TRANSFORM generated PREPEND "${output}/")
  if(with_cuda)
    set(tables ${generated})
    list(FILTER tables EXCLUDE REGEX "\\.(simd\\.cc|cu)$")
    set_property(SOURCE ${tables} APPEND PROPERTY COMPILE_DEFINITIONS PHI_WITH_CUDA)
  endif()
  set(${sources_variable} ${sources} ${generated} PARENT_SCOPE)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${output}>")
endfunction()

# Compiles the sources into <target>; those named *.simd.cc once for each ISA, and .cu files only if
# the target has the property PHI_WITH_CUDA.
function(_phi_compile target)
  set(plain ${ARGN})
  set(leaves ${ARGN})
  set(cuda ${ARGN})
  list(FILTER plain EXCLUDE REGEX "\\.(simd\\.cc|cu)$")
  list(FILTER cuda INCLUDE REGEX "\\.cu$")
  list(FILTER leaves INCLUDE REGEX "\\.simd\\.cc$")
  target_sources(${target} PRIVATE ${plain})
  get_property(with_cuda TARGET ${target} PROPERTY PHI_WITH_CUDA)
  if(with_cuda)
    _phi_compile_cuda(${target} ${cuda})
  endif()
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # A fused multiply and add rounds once, and a formula must round as its separate ops would.
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-semantic-interposition)
  get_target_property(type ${target} TYPE)
  # Clang leaves a sanitizer's symbols for the executable to define.
  if(type STREQUAL "SHARED_LIBRARY" AND CMAKE_SYSTEM_NAME STREQUAL "Linux"
     AND NOT "${PHI_SANITIZE}${CMAKE_CXX_FLAGS}" MATCHES "address|undefined|thread|fuzzer")
    target_link_options(${target} PRIVATE LINKER:--no-undefined)
  endif()
  if(NOT leaves)
    return()
  endif()

  # An install carries the Highway headers that phi was built with.
  get_property(header_home GLOBAL PROPERTY PHI_HEADER_HOME)
  if(EXISTS "${header_home}/phi/third_party/hwy")
    set(PHI_HIGHWAY_INCLUDE_DIR "${header_home}/phi/third_party")
  else()
    find_path(PHI_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  endif()
  set(isas BASELINE)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    get_property(max_isa GLOBAL PROPERTY PHI_MAX_ISA)
    if(max_isa STREQUAL "avx512")
      list(APPEND isas AVX2 AVX512)
    elseif(max_isa STREQUAL "avx2")
      list(APPEND isas AVX2)
    endif()
    set(BASELINE_flags -msse4.2 -mno-avx)
    set(AVX2_flags -mavx2 -mfma -mf16c -mbmi -mbmi2)
    set(AVX512_flags ${AVX2_flags} -mavx512f -mavx512vl -mavx512dq -mavx512bw)
    list(APPEND AVX2_flags -mno-avx512f)
    # GCC 12 warns about its own AVX-512 headers.
    list(APPEND AVX512_flags $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>
                             $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized>)
  elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64" AND NOT CMAKE_CXX_FLAGS MATCHES "-march|-mcpu")
    # Highway's NEON functions inline only with this. No such instruction is used.
    set(BASELINE_flags -march=armv8-a+crypto)
  endif()
  foreach(isa IN LISTS isas)
    string(TOLOWER "${target}_${isa}" objects)
    add_library(${objects} OBJECT ${leaves})
    set_target_properties(${objects} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                          CXX_VISIBILITY_PRESET hidden)
    target_compile_features(${objects} PRIVATE cxx_std_20)
    target_include_directories(${objects} PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
    target_include_directories(${objects} SYSTEM PRIVATE "${PHI_HIGHWAY_INCLUDE_DIR}")
    target_compile_definitions(${objects} PRIVATE
      PHI_ISA=${isa} HWY_COMPILE_ONLY_STATIC HWY_DISABLE_PCLMUL_AES
      $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
    # Optimised in every configuration: a function that is not inlined could be shared with code for
    # another ISA. Without trapping maths, comparisons become selects; no result changes.
    target_compile_options(${objects} PRIVATE $<TARGET_PROPERTY:${target},COMPILE_OPTIONS>
      ${${isa}_flags} -O3 -fno-math-errno -fno-trapping-math)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
    set_property(TARGET ${target} APPEND PROPERTY PHI_ISA_TARGETS ${objects})
  endforeach()
endfunction()
