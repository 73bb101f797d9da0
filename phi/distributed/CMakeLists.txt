# phi::distributed is an op pack, built as another project's would be. Only it links MPI.

file(GLOB sources CONFIGURE_DEPENDS *.cc)
phi_add_ops(phi_distributed NAMESPACE phi::distributed
            SPECS ops.yaml SPARSE_SPECS sparse_ops.yaml SOURCES ${sources})
add_library(phi::distributed ALIAS phi_distributed)
target_link_libraries(phi_distributed PUBLIC MPI::MPI_CXX)
set_target_properties(phi_distributed PROPERTIES
  EXPORT_NAME distributed DEFINE_SYMBOL "" INSTALL_RPATH "$ORIGIN"
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(NOT SKBUILD)
  set_target_properties(phi_distributed PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND BUILD_SHARED_LIBS)
  # It ends MPI when the process does.
  target_link_options(phi_distributed PRIVATE LINKER:-z,nodelete
    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/cmake/exports.map")
endif()

install(TARGETS phi_distributed EXPORT phi-distributed-targets)
install(EXPORT phi-distributed-targets NAMESPACE phi:: DESTINATION ${package_dir})
install(FILES ../distributed.h DESTINATION ${header_dir}/phi)
install(FILES rings.h DESTINATION ${header_dir}/phi/distributed)
install(DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/phi_distributed_generated/phi" DESTINATION ${header_dir}
        FILES_MATCHING PATTERN "*.h" PATTERN instances EXCLUDE)
