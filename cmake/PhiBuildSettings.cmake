# Settings for everything that this source tree builds.

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(PHI_CCACHE ccache)
  if(PHI_CCACHE)
    # Without this setting, ccache skips whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros "${PHI_CCACHE}")
    set(CMAKE_CUDA_COMPILER_LAUNCHER "${PHI_CCACHE}")
  endif()
endif()

# Parsing these takes most of the time of a small source file, so they are precompiled.
set(PHI_STANDARD_HEADERS <algorithm> <array> <atomic> <complex> <deque> <functional> <memory>
    <mutex> <numeric> <optional> <span> <string> <tuple> <variant> <vector>)

add_compile_options(-Wall -Wextra)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  add_compile_options(-Wno-unknown-pragmas)  # Some loops have hints for GCC.
endif()
if(PHI_WARNINGS_AS_ERRORS)
  add_compile_options($<IF:$<COMPILE_LANGUAGE:CUDA>,--Werror=all-warnings,-Werror>)
endif()

if(PHI_SANITIZE)
  add_compile_options(-fsanitize=${PHI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${PHI_SANITIZE})
endif()
