#include "python/extension/program.h"

#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <forward_list>
#include <utility>

#include "phi/api/machinery.h"
#include "phi/program/program.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

using nb::literals::operator""_a;

struct ProgramBlock {
  explicit ProgramBlock(const Program& program) : owner(&program), scope(program) {}

  const Program* owner;
  ProgramScope scope;
};
thread_local std::forward_list<ProgramBlock> program_scopes;  // The innermost first.

// An array would be captured as a new tensor, which no op of the program has used.
std::vector<Tensor> OwnTensors(nb::handle values, const Subject& subject) {
  std::vector<Tensor> tensors;
  const bool is_list = nb::isinstance<nb::list>(values) || nb::isinstance<nb::tuple>(values);
  if (!is_list) subject.FailExpected("a list of tensors", values);
  for (const nb::handle value : values) {
    if (HandleOf(value) == nullptr) subject.FailExpected("a list of phiops tensors", value);
    tensors.push_back(*HandleOf(value));
  }
  return tensors;
}

nb::list WrapEach(std::vector<Tensor> tensors) {
  nb::list list;
  for (Tensor& tensor : tensors) list.append(Wrap(std::move(tensor)));
  return list;
}

Tensor AddInput(Program& program, nb::handle name, nb::handle shape, nb::handle dtype,
                nb::handle format, nb::handle lod_level, nb::handle layout, nb::handle place,
                nb::handle sparse_dim, nb::handle index_dtype) {
  constexpr std::string_view kName = "input";
  const InputOptions options{.format = ToFormat(format, {kName, "format"}),
                             .lod_level = ToLodLevel(lod_level, kName),
                             .layout = ToLayout(layout, {kName, "layout"}),
                             .place = ToPlace(place, {kName, "place"}),
                             .sparse_dim = Narrow(ToInteger(sparse_dim, {kName, "sparse_dim"})),
                             .index_dtype = ToOpenDataType(index_dtype, {kName, "index_dtype"})};
  return program.input(ToText(name, {kName, "name"}), ToDims(shape, kName),
                       ToOpenDataType(dtype, {kName, "dtype"}), options);
}

nb::list AddGradients(Program& program, nb::handle y, nb::handle xs, nb::handle y_grad) {
  constexpr std::string_view kName = "gradients";
  return WrapEach(
      program.gradients(ToTensor(y, {kName, "y"}), OwnTensors(xs, {kName, "xs"}),
                        y_grad.is_none() ? Tensor() : ToTensor(y_grad, {kName, "y_grad"})));
}

void LeaveProgram(const Program& program, const nb::args& /*exception*/) {
  if (program_scopes.empty()) Fail("a `with` block of phi must end on the thread where it began");
  Require(program_scopes.front().owner == &program,
          "a program's `with` block must end before the one around it");
  program_scopes.pop_front();
}

nb::object CallUnrecorded(nb::handle function, const nb::tuple& args, const nb::dict& kwargs) {
  const EagerScope eager;
  return function(*args, **kwargs);
}

TensorMap ToTensorMap(nb::handle inputs, std::string_view function) {
  TensorMap tensors;
  if (inputs.is_none()) return tensors;
  const bool is_dict = nb::isinstance<nb::dict>(inputs);
  if (!is_dict && !nb::hasattr(inputs, "keys"))
    Subject{function, "inputs"}.FailExpected("a dict", inputs);
  const auto by_name =
      is_dict ? nb::borrow<nb::dict>(inputs) : nb::cast<nb::dict>(nb::builtins()["dict"](inputs));
  for (const auto [key, value] : by_name) {
    std::string name = ToText(key, {function, "each key of inputs"});
    Tensor tensor = ToTensor(value, {function, name});
    tensors.emplace(std::move(name), std::move(tensor));
  }
  return tensors;
}

template <auto method>
auto RunPlan(const Plan& plan, nb::handle inputs) {
  const TensorMap tensors = ToTensorMap(inputs, "run");
  const ReleasedGil released;
  return (plan.*method)(tensors);
}

void WriteTrace(const Profile& profile, nb::handle path) {
  profile.write_chrome_trace(ToPath(path, "write_chrome_trace"));
}

nb::list KernelsOf(const Profile& profile) {
  nb::list kernels;
  for (const auto& [name, start, seconds] : profile.kernels)
    kernels.append(nb::make_tuple(name, start, seconds));
  return kernels;
}

nb::tuple InferThrough(const FusedOp& op, nb::handle inputs, nb::handle outputs) {
  FusedOp::Signature known = op.infer(
      {OwnTensors(inputs, {"infer", "inputs"}), OwnTensors(outputs, {"infer", "outputs"})});
  return nb::make_tuple(WrapEach(std::move(known.inputs)), WrapEach(std::move(known.outputs)));
}

void BindPlan(nb::module_& module) {
  nb::class_<FusedOp>(module, "FusedOp", "Pointwise ops of a plan that run as one.", nb::is_final())
      .def_prop_ro("ops", &FusedOp::ops)
      .def_prop_ro("inputs", [](const FusedOp& op) { return WrapEach(op.signature().inputs); })
      .def_prop_ro("outputs", [](const FusedOp& op) { return WrapEach(op.signature().outputs); })
      .def_prop_ro("has_unknown", [](const FusedOp& op) { return op.signature().has_unknown(); })
      .def("infer", &InferThrough, "inputs"_a.none(), "outputs"_a.none() = nb::tuple(),
           "Placeholders for its inputs and outputs, with all that follows from those given.");
  nb::class_<Profile>(module, "Profile", "One timed run of a plan. It prints as the time per op.",
                      nb::is_final())
      .def_prop_ro("kernels", &KernelsOf, "The name, the start and the seconds of each.")
      .def_prop_ro("outputs", [](const Profile& profile) { return WrapEach(profile.outputs); })
      .def("write_chrome_trace", &WriteTrace, "path"_a.none(),
           "Writes a file for chrome://tracing and Perfetto.")
      .def("__repr__", [](const Profile& profile) { return ToString(profile); });
  nb::class_<Plan>(module, "Plan", "A compiled program. Threads may run it at once.",
                   nb::is_final())
      .def(
          "run",
          [](const Plan& plan, nb::handle inputs) {
            return WrapEach(RunPlan<&Plan::run>(plan, inputs));
          },
          "inputs"_a = nb::none(), "The outputs, for a dict of the inputs.")
      .def("profile", &RunPlan<&Plan::profile>, "inputs"_a = nb::none(), "A run that is timed.")
      .def_prop_ro("num_kernels", &Plan::num_kernels)
      .def_prop_ro("num_infer_meta_calls", &Plan::num_infer_meta_calls)
      .def_prop_ro("fused_ops", &Plan::fused_ops)
      .def("__repr__", [](const Plan& plan) { return ToString(plan); });
}

}  // namespace

void BindProgram(nb::module_& module) {
  BindPlan(module);
  module.def("call_unrecorded", &CallUnrecorded);
  nb::class_<Program>(
      module, "Program",
      "Records each op on its symbolic tensors, and every op in a `with` block of it.",
      nb::is_final())
      .def(nb::init())
      .def("input", &AddInput, "name"_a.none(), "shape"_a.none(), "dtype"_a = nb::none(),
           "format"_a.none() = "dense", "lod_level"_a.none() = 0, nb::kw_only(),
           "layout"_a.none() = "NCHW", "place"_a.none() = "cpu", "sparse_dim"_a.none() = -1,
           "index_dtype"_a = nb::none(),
           "A symbolic tensor. A size is a number, a name or None, and the dtype may be None too.")
      .def("gradients", &AddGradients, "y"_a.none(), "xs"_a.none(), "y_grad"_a = nb::none(),
           "Records the gradients of `y`, or of its sum, with respect to each of `xs`.")
      .def_prop_ro("unknowns", &Program::unknowns, "The sizes and dtypes that are still open.")
      .def_prop_ro("num_unknown", &Program::num_unknown)
      .def(
          "compile",
          [](const Program& program, nb::handle outputs, bool fuse) {
            return program.compile(OwnTensors(outputs, {"compile", "outputs"}), {.fuse = fuse});
          },
          "outputs"_a.none(), "fuse"_a = true,
          "A plan for the ops that `outputs` need, and those that write an input or a real tensor.")
      .def("to_dot", &Program::to_dot, "The program in Graphviz's language.")
      .def("__enter__",
           [](nb::handle_t<Program> self) {
             program_scopes.emplace_front(nb::cast<const Program&>(self));
             return nb::borrow(self);
           })
      .def("__exit__", &LeaveProgram)
      .def("__repr__", [](const Program& program) { return ToString(program); });
}

}  // namespace phi::python
