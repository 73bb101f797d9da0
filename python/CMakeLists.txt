# The package phiops is an install of phi with Python files at its root. A wheel is made of that
# install, and so is the folder python/phiops of any other build.

if(NOT BUILD_SHARED_LIBS AND NOT PHI_SANITIZE)  # The sanitized package is only for the op harness.
  message(FATAL_ERROR "PHI_BUILD_PYTHON needs BUILD_SHARED_LIBS: loaded ops share one library.")
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
                OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS extension/*.cc)
nanobind_add_module(phiops_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN phiops ${sources})
target_link_libraries(phiops_core PRIVATE phi::phi)
target_compile_definitions(phiops_core PRIVATE $<$<BOOL:${PHI_WITH_CUDA}>:PHI_WITH_CUDA>)
# Every file is mostly the same headers, and one unit compiles in a third of the time of them all.
set_target_properties(phiops_core PROPERTIES
  OUTPUT_NAME _core INSTALL_RPATH "$ORIGIN/${CMAKE_INSTALL_LIBDIR}"
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

if(TARGET phi_emulator)  # With a static phi, it is the extension that links the emulator.
  set_property(TARGET phiops_core APPEND PROPERTY INSTALL_RPATH $<TARGET_FILE_DIR:phi_emulator>)
endif()

set(component DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
install(TARGETS phiops_core LIBRARY ${component})
if(PHI_WITH_MPI)
  nanobind_add_module(phiops_distributed NB_SUPPRESS_WARNINGS NB_DOMAIN phiops distributed.cc)
  target_link_libraries(phiops_distributed PRIVATE phi::distributed)
  set_target_properties(phiops_distributed PROPERTIES
    OUTPUT_NAME _distributed INSTALL_RPATH "$ORIGIN/${CMAKE_INSTALL_LIBDIR}")
  install(TARGETS phiops_distributed LIBRARY ${component})
  add_dependencies(phiops_core phiops_distributed)
endif()
install(DIRECTORY phiops/ ${component} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY "${PROJECT_BINARY_DIR}/phi_generated/python/" ${component})

if(SKBUILD)
  # A wheel cannot hold links, and would hold a copy of the library under each name.
  set_property(TARGET phi PROPERTY VERSION)
  set_property(TARGET phi PROPERTY SOVERSION)
else()
  set(lay_out "${CMAKE_COMMAND}" -E env --unset=DESTDIR
      "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${CMAKE_CURRENT_BINARY_DIR}/phiops")
  add_custom_target(phiops ALL
    COMMAND ${lay_out} --component Unspecified > install.log
    COMMAND ${lay_out} --component python >> install.log
    COMMENT "Laying out python/phiops" VERBATIM)
  add_dependencies(phiops phiops_core)
endif()
