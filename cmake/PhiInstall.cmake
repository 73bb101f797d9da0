# A relocatable install: the library, its public headers, the CMake and pkg-config packages, and the
# generator.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/phi)
set(generator_dir ${CMAKE_INSTALL_DATADIR}/phi)
set(header_dir include)

install(TARGETS phi EXPORT phi-targets)

# The headers that users and generated code include, and all that those include.
set(pending phi/phi.h phi/kernel.h phi/gpu_kernel.h phi/plugin.h phi/api/arguments.h
            phi/io/scan_matrix_market.h
            phi/backends/cpu/simd/formula_loop.h phi/backends/gpu/formula_kernel.cuh)
set(public_headers "")
while(pending)
  list(POP_FRONT pending header)
  if(NOT header IN_LIST public_headers AND EXISTS "${PROJECT_SOURCE_DIR}/${header}")
    list(APPEND public_headers ${header})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${header_dir}/${folder})
    file(STRINGS ${header} includes REGEX "^#include \"phi/")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]*)\".*" "\\1")
    list(APPEND pending ${includes})
  endif()
endwhile()
install(DIRECTORY "${PROJECT_BINARY_DIR}/phi_generated/phi" DESTINATION ${header_dir}
        FILES_MATCHING PATTERN "*.h" PATTERN instances EXCLUDE)
# Formula ops of other projects are built with Highway's headers, and need none of its library.
install(DIRECTORY "${PHI_HIGHWAY_INCLUDE_DIR}/hwy" DESTINATION ${header_dir}/phi/third_party
        FILES_MATCHING PATTERN "*.h" PATTERN contrib EXCLUDE PATTERN tests EXCLUDE)
install(DIRECTORY codegen DESTINATION ${generator_dir} PATTERN __pycache__ EXCLUDE)
install(FILES ops.yaml sparse_ops.yaml DESTINATION ${generator_dir})

set(runs_nvcc_kernels ${PHI_WITH_CUDA})
if(PHI_EMULATE_CUDA)
  set(runs_nvcc_kernels OFF)
endif()
configure_package_config_file(cmake/phi-config.cmake.in phi-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS generator_dir header_dir)
write_basic_package_version_file(phi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT phi-targets NAMESPACE phi:: DESTINATION ${package_dir})
install(FILES cmake/PhiAddOps.cmake cmake/PhiCuda.cmake "${PROJECT_BINARY_DIR}/phi-config.cmake"
              "${PROJECT_BINARY_DIR}/phi-config-version.cmake" DESTINATION ${package_dir})

# A static library is all that there is in its install, so its needs are not left for --static.
set(pc_libs "")
if(NOT BUILD_SHARED_LIBS)
  if(runs_nvcc_kernels)
    string(APPEND pc_libs " -L${CUDAToolkit_LIBRARY_DIR} -lcudart_static -lrt")
  endif()
  string(APPEND pc_libs " -lz -ldl -pthread -Wl,--gc-sections")
endif()
list(TRANSFORM isa_definition PREPEND " -D" OUTPUT_VARIABLE pc_definitions)
file(RELATIVE_PATH pc_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
file(CONFIGURE OUTPUT phi.pc @ONLY CONTENT [[
Name: phi
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -std=c++20 -I${pcfiledir}/@pc_prefix@@header_dir@@pc_definitions@
Libs: -L${pcfiledir}/.. -lphi@pc_libs@
]])
install(FILES "${PROJECT_BINARY_DIR}/phi.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
