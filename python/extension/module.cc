// `phiops._core`: the parts that the other files bind, with settings, files and loading.

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <utility>
#include <vector>

#include "phi/api/context.h"
#include "phi/api/load_plugin.h"
#include "phi/api/used_ops.h"
#include "phi/backends/cpu/isa.h"
#include "phi/core/version.h"
#include "phi/io/matrix_market.h"
#include "phi/io/numpy.h"
#include "python/extension/attributes.h"
#include "python/extension/by_name.h"
#include "python/extension/function.h"
#include "python/extension/gil.h"
#include "python/extension/openmp.h"
#include "python/extension/pattern.h"
#include "python/extension/program.h"
#include "python/extension/scopes.h"
#include "python/extension/tensor_object.h"
#include "python/extension/testing.h"

namespace phi::python {
namespace {

using nb::literals::operator""_a;

void SetNumThreads(nb::handle value) {
  const int64_t count = ToInteger(value, {"set_num_threads", "num_threads"});
  if (!std::in_range<int>(count)) Fail("set_num_threads: num_threads is ", count, ", out of range");
  const ReleasedGil released;
  set_num_threads(static_cast<int>(count));
}

void Seed(nb::handle value) {
  uint64_t bits = 0;
  if (!nb::try_cast(value, bits, false)) bits = ToInteger(value, {"seed", "value"});
  seed(bits);
}

nb::list IsaNames() {
  nb::list names;
  for (const Isa isa : supported_isas()) names.append(ToString(isa));
  return names;
}

void BindSettings(nb::module_& module) {
  module.def("get_num_threads", &get_num_threads, "How many threads a kernel may use.")
      .def("set_num_threads", &SetNumThreads, "num_threads"_a.none(),
           "Sets how many threads a kernel may use.")
      .def("supported_isas", &IsaNames, "The instruction sets that can run here, the best last.")
      .def(
          "get_isa", [] { return ToString(get_isa()); }, "The instruction set that kernels use.")
      .def(
          "set_isa",
          [](nb::handle isa) { set_isa(ToChoice(isa, supported_isas(), {"set_isa", "isa"})); },
          "isa"_a.none(), "Makes kernels use one of `supported_isas()`.")
      .def("seed", &Seed, "value"_a.none(),
           "Restarts the generator that random ops draw from when their own seed is 0.");
}

bool ToSwitch(nb::handle value, std::string_view function) {
  if (!PyBool_Check(value.ptr())) Subject{function, "on"}.FailExpected("a bool", value);
  return value.is(nb::handle(Py_True));
}

void Synchronize() {
  const ReleasedGil released;
  synchronize();
}

void BindGpuSettings(nb::module_& module) {
  module.def("gpu_count", &gpu_count, "How many GPUs can be used.")
      .def("release_gpu_memory", &release_gpu_memory, nb::call_guard<ReleasedGil>(),
           "Gives the system the GPU memory that phi keeps for reuse.")
      .def("synchronize", &Synchronize,
           "Waits for the GPU ops that were started, and raises if one of them met bad values.")
      .def("get_deterministic", &get_deterministic,
           "Whether GPU ops give the same bits for the same inputs.")
      .def(
          "set_deterministic",
          [](nb::handle on) { set_deterministic(ToSwitch(on, "set_deterministic")); },
          "on"_a.none(), "Makes GPU ops give the same bits for the same inputs, as CPU ops do.")
      .def("get_cpu_fallback", &get_cpu_fallback,
           "Whether an op that has no GPU kernel runs on the CPU instead.")
      .def(
          "set_cpu_fallback",
          [](nb::handle on) { set_cpu_fallback(ToSwitch(on, "set_cpu_fallback")); }, "on"_a.none(),
          "Makes an op that has no GPU kernel run on CPU copies, with one warning.");
}

Tensor ReadMatrixMarket(nb::handle path, nb::handle dtype) {
  constexpr std::string_view kName = "read_matrix_market";
  const std::string file = ToPath(path, kName);
  const DataType type = ToOpenDataType(dtype, {kName, "dtype"});
  const ReleasedGil released;
  return io::read_matrix_market(file, type);
}

void WriteMatrixMarket(nb::handle path, nb::handle matrix) {
  constexpr std::string_view kName = "write_matrix_market";
  const std::string file = ToPath(path, kName);
  const Tensor x = ToTensor(matrix, {kName, "matrix"});
  const ReleasedGil released;
  io::write_matrix_market(file, x);
}

Tensor Load(nb::handle path) {
  const std::string file = ToPath(path, "load");
  const ReleasedGil released;
  return io::load(file);
}

void Save(nb::handle path, nb::handle tensor) {
  const std::string file = ToPath(path, "save");
  const Tensor x = ToTensor(tensor, {"save", "tensor"});
  const ReleasedGil released;
  io::save(file, x);
}

void BindFiles(nb::module_& module) {
  module
      .def("load", &Load, "path"_a.none(),
           "A file of `numpy.save` or `scipy.sparse.save_npz`. Nothing is ever unpickled.")
      .def("save", &Save, "path"_a.none(), "tensor"_a.none(),
           "Writes a dense tensor as NumPy's .npy, or a sparse one as SciPy's .npz.")
      .def("read_matrix_market", &ReadMatrixMarket, "path"_a.none(), "dtype"_a = nb::none(),
           "A Matrix Market file, plain or gzipped: COO, or dense for an array.")
      .def("write_matrix_market", &WriteMatrixMarket, "path"_a.none(), "matrix"_a.none(),
           "Writes a dense or sparse matrix as a Matrix Market file.");
}

// The library stays loaded: the registry points into it.
std::vector<std::string> LoadPlugin(nb::handle path) {
  return load_plugin(ToPath(path, "load_plugin")).added_ops;
}

}  // namespace
}  // namespace phi::python

NB_MODULE(_core, module) {
  using namespace phi::python;  // NOLINT(google-build-using-namespace)
  // Tensors that a daemon thread or another extension still holds at exit are no leak of ours.
  nb::set_leak_warnings(false);
  module.attr("__version__") = PHI_VERSION;
  BindErrors(module);
  BindDataType(module);
  BindTensor(module);
  BindFunction(module);
  BindByName(module);
  BindSettings(module);
  BindGpuSettings(module);
  BindFiles(module);
  BindScopes(module);
  BindOpenMp(module);
  BindPattern(module);
  BindProgram(module);
  BindTesting(module);
  module.def("load_plugin", &LoadPlugin).def("used_ops", &phi::used_ops);
}
