# Adds to `sources` a file with the text of every header that a fused kernel includes, so that NVRTC
# compiles what nvcc does and needs nothing on disk.

set(embedded "")

# <name> is what an #include says, and <text> what it gets.
function(_phi_embed name text)
  set(embedded "${embedded}      {\"${name}\", R\"embedded(${text})embedded\"},\n" PARENT_SCOPE)
endfunction()

foreach(name
    core/convert.h core/data_type.h core/export.h core/half.h backends/scalar_primitives.h
    backends/formula_scalars.h backends/gelu_constants.h backends/precision.h
    backends/gpu/complex.cuh backends/gpu/complex_division.cuh backends/gpu/divider.h
    backends/gpu/fault.h backends/gpu/formula_operand.h backends/gpu/launch.cuh
    backends/gpu/gelu.cuh backends/gpu/pack.cuh backends/gpu/primitives.cuh
    program/gpu/fused_arguments.h program/gpu/fused_kernel.cuh
    program/gpu/prelude/host_names.cuh program/gpu/prelude/standard_library.cuh)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "phi/${name}")
  file(READ "${PROJECT_SOURCE_DIR}/phi/${name}" text)
  _phi_embed("phi/${name}" "${text}")
endforeach()

foreach(name algorithm bit cmath complex concepts cstddef cstdint iosfwd limits string string_view
             type_traits)
  _phi_embed(${name} "#include \"phi/program/gpu/prelude/standard_library.cuh\"\n")
endforeach()

foreach(name core/error.h core/scalar.h backends/gpu/context.h backends/gpu/start.cuh
             backends/gpu/status.h)
  _phi_embed("phi/${name}" "#include \"phi/program/gpu/prelude/host_names.cuh\"\n")
endforeach()

file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded_headers.cc" @ONLY CONTENT [[
#include "phi/program/gpu/nvrtc.h"

std::span<const phi::program::Header> phi::program::EmbeddedHeaders() {
  static constexpr Header kHeaders[] = {
@embedded@  };
  return kHeaders;
}
]])
list(APPEND sources "${PROJECT_BINARY_DIR}/embedded_headers.cc")
