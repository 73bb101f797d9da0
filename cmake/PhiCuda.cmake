# How .cu files are compiled, for phi and for the ops of other projects.

include_guard(GLOBAL)

# <caller> is the function in progress, if any. One that only added this folder does no harm.
function(_phi_require_file_scope caller)
  get_directory_property(parent PARENT_DIRECTORY)
  set(inherited "")
  if(parent)
    get_directory_property(inherited DIRECTORY "${parent}" DEFINITION CMAKE_CURRENT_FUNCTION)
  endif()
  if(NOT caller STREQUAL "" AND NOT caller STREQUAL inherited)
    message(FATAL_ERROR
      "phi must enable CMake's CUDA language, and cannot within the function ${caller}(). Make that "
      "a macro, or call enable_language(CUDA) outside of it first, or build without GPU kernels: "
      "-DPHI_WITH_CUDA=OFF.")
  endif()
endfunction()

# Finds a CUDA compiler, and sets <result> to whether there is one. A language can only be enabled
# outside of functions, so this is a macro.
macro(_phi_enable_cuda result)
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    find_package(CUDAToolkit 12.8 QUIET)
    if(CUDAToolkit_FOUND AND CUDAToolkit_NVCC_EXECUTABLE)
      _phi_require_file_scope("${CMAKE_CURRENT_FUNCTION}")
      # Host code of both kinds of file goes into one library.
      if(NOT DEFINED CMAKE_CUDA_HOST_COMPILER AND NOT DEFINED ENV{CUDAHOSTCXX}
         AND NOT DEFINED ENV{NVCC_CCBIN}
         AND NOT "${CMAKE_CUDA_FLAGS} $ENV{CUDAFLAGS} $ENV{CUDACXX}" MATCHES "-ccbin|--compiler-bindir")
        set(CMAKE_CUDA_HOST_COMPILER "${CMAKE_CXX_COMPILER}")
      endif()
      if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
        set(CMAKE_CUDA_COMPILER "${CUDAToolkit_NVCC_EXECUTABLE}")
      endif()
      if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
        get_property(CMAKE_CUDA_ARCHITECTURES GLOBAL PROPERTY PHI_CUDA_ARCHITECTURES)
        set(CMAKE_CUDA_ARCHITECTURES "${CMAKE_CUDA_ARCHITECTURES}" CACHE STRING "The GPUs to build for")
      endif()
      enable_language(CUDA)
    endif()
  endif()
  set(${result} ${CMAKE_CUDA_COMPILER_LOADED})
  if(CMAKE_CUDA_COMPILER_LOADED)
    find_package(CUDAToolkit 12.8 REQUIRED QUIET)
    if(NOT DEFINED CMAKE_CUDA20_STANDARD_COMPILE_OPTION)
      # Before 3.25.2, CMake does not know that nvcc has C++20.
      set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20)
      set(CMAKE_CUDA20_EXTENSION_COMPILE_OPTION -std=c++20)
      list(APPEND CMAKE_CUDA_COMPILE_FEATURES cuda_std_20)
    endif()
  endif()
endmacro()

# Compiles the .cu files into <target>, and links the CUDA runtime. That is static, and loads the
# driver on first use, so the result starts on any machine.
function(_phi_compile_cuda target)
  target_sources(${target} PRIVATE ${ARGN})
  set_target_properties(${target} PROPERTIES CUDA_STANDARD 20 CUDA_RUNTIME_LIBRARY None)
  # As on the CPU, a multiply and an add are fused only where the source says `fma`.
  target_compile_options(${target} PRIVATE
    $<$<COMPILE_LANGUAGE:CUDA>:--expt-relaxed-constexpr --fmad=false>)
  if(target STREQUAL "phi")
    # Without its include path, phi's other files compile as in a build without CUDA.
    target_link_libraries(phi PRIVATE $<LINK_ONLY:CUDA::cudart_static>)
  else()
    target_link_libraries(${target} PRIVATE CUDA::cudart_static)
  endif()
endfunction()
