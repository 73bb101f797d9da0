#include "python/extension/by_name.h"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <utility>

#include "phi/api/placeholder.h"
#include "phi/api/vjp.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/signature.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

using nb::literals::operator""_a;

Op ToOp(nb::handle name, std::string_view function) {
  return find_op(ToText(name, {function, "name"}));
}

Signature::Given Match(const Signature& signature, const nb::tuple& args, const nb::dict& kwargs) {
  Signature::Given given = signature.Positional({PySequence_Fast_ITEMS(args.ptr()), args.size()});
  for (const auto [keyword, value] : kwargs) signature.SetKeyword(given, keyword, value);
  return given;
}

nb::object WrapOutputs(const Op& op, const TensorLists& outputs) {
  nb::list wrapped;
  for (const OutputSchema& output : op.schema().outputs) {
    wrapped.append(WrapOutput(outputs[wrapped.size()], output.is_list));
  }
  return Returning(wrapped);
}

Tensor Placeholder(nb::handle shape, nb::handle dtype, nb::handle format, nb::handle lod_level,
                   nb::handle sparse_dim, nb::handle index_dtype) {
  constexpr std::string_view kName = "placeholder";
  const Dims dims = ToDims(shape, kName);
  const DataType type = ToOpenDataType(dtype, {kName, "dtype"});
  const Format stored = ToFormat(format, {kName, "format"});
  const int depth = ToLodLevel(lod_level, kName);
  Require(depth == 0 || (stored == Format::DENSE && dims.size() > 0), kName,
          ": only a dense tensor of rank 1 or more can have a LoD");
  if (stored == Format::DENSE) {
    return placeholder(dims, type).with_lod(LoD::OfDepth(depth));
  }
  const int64_t axes = ToInteger(sparse_dim, {kName, "sparse_dim"});
  if (!std::in_range<int>(axes)) Fail(kName, ": sparse_dim is ", axes, " and the shape is ", dims);
  return placeholder(dims, type, stored, static_cast<int>(axes),
                     ToDataType(index_dtype, {kName, "index_dtype"}));
}

nb::object InferOutputs(nb::handle name, const nb::tuple& args, const nb::dict& kwargs) {
  const Signature signature(ToOp(name, "infer"));
  const Signature::Given given = Match(signature, args, kwargs);
  const Arguments arguments = signature.Convert(given);
  TensorLists inputs;
  Attributes attributes;
  for (size_t position = 0; position < given.size(); ++position) {
    const ArgumentSchema& arg = signature.op().schema().args[position];
    const nb::handle value = given[position];
    if (arg.is_tensor()) {
      const std::span<const Tensor> tensors = arguments.tensors(position);
      inputs.emplace_back(tensors.begin(), tensors.end());
    } else if (value.is_valid() && !value.is_none()) {
      attributes.emplace(arg.name, ToAttribute(value, arg.type, {signature.name(), arg.name}));
    }
  }
  return WrapOutputs(signature.op(), signature.op().infer(inputs, attributes));
}

struct BoundPullback {
  Op op;
  Pullback pullback;
  Place place;  // Of the outputs.
};

Place PlaceOf(const TensorLists& outputs) {
  for (const std::vector<Tensor>& list : outputs) {
    if (!list.empty() && list.front().defined()) return list.front().place();
  }
  return CPUPlace();
}

// A number has no place of its own.
Tensor ToGradient(nb::handle value, Place place, const Subject& subject) {
  const Tensor grad = ToTensor(value, subject);
  return HandleOf(value) == nullptr && AsNumber(value, subject) ? MoveTo(grad, place) : grad;
}

std::vector<Tensor> ToOutputGrads(nb::handle value, const BoundPullback& self,
                                  const OutputSchema& output) {
  if (value.is_none()) return {};
  const std::string name = output.name + "_grad";
  const Subject subject{self.op.name(), name};
  if (!output.is_list) return {ToGradient(value, self.place, subject)};
  std::vector<Tensor> grads;
  for (const nb::handle item : TensorItems(value, subject)) {
    grads.push_back(item.is_none() ? Tensor() : ToGradient(item, self.place, subject));
  }
  return grads;
}

nb::tuple PullBack(const BoundPullback& self, const nb::args& args) {
  const Schema& schema = self.op.schema();
  if (args.size() != schema.outputs.size()) {
    FailType(schema.name, ": the pullback takes a gradient for each output; there are ",
             schema.outputs.size(), ", and ", args.size(), " were given");
  }
  TensorLists grads;
  for (const OutputSchema& output : schema.outputs) {
    grads.push_back(ToOutputGrads(args[grads.size()], self, output));
  }
  {
    const ReleasedGil released;
    grads = self.pullback(grads);
  }
  nb::list wrapped;
  for (const ArgumentSchema& arg : schema.args) {
    if (!arg.is_tensor()) continue;
    wrapped.append(WrapOutput(grads[wrapped.size()], arg.type == ArgumentType::kTensorList));
  }
  return nb::tuple(wrapped);
}

std::vector<bool> ToWanted(const Signature& signature, nb::handle names) {
  if (names.is_none()) return {};
  const std::vector<ArgumentSchema>& args = signature.op().schema().args;
  std::vector<bool> named(args.size());
  for (const nb::handle item : PyAnySet_Check(names.ptr()) ? nb::tuple(names) : ItemsOf(names)) {
    const std::string name = ToText(item, {"vjp", "each name in wanted"});
    const int position = signature.Find(item);
    if (position < 0 || !args[position].is_tensor()) {
      Fail("vjp: wanted names '", name, "', which is not a tensor argument of ", signature.name());
    }
    named[position] = true;
  }
  std::vector<bool> wanted;
  for (size_t position = 0; position < args.size(); ++position) {
    if (args[position].is_tensor()) wanted.push_back(named[position]);
  }
  return wanted;
}

nb::tuple RunVjp(nb::handle name, const nb::tuple& args, const nb::dict& kwargs, nb::handle names) {
  const Signature signature(ToOp(name, "vjp"));
  const Arguments arguments = signature.Convert(Match(signature, args, kwargs));
  const std::vector<bool> wanted = ToWanted(signature, names);
  Vjp result = [&] {
    const ReleasedGil released(IsSmall(arguments));
    return phi::detail::RunVjp(arguments, wanted);
  }();
  return nb::make_tuple(
      WrapOutputs(signature.op(), result.outputs),
      BoundPullback{signature.op(), std::move(result.pullback), PlaceOf(result.outputs)});
}

// As plain values, from which `phiops._schema` makes its records.
nb::tuple Describe(nb::handle name) {
  const Schema& schema = ToOp(name, "schema").schema();
  nb::list args;
  for (const ArgumentSchema& arg : schema.args) {
    args.append(nb::make_tuple(arg.name, ToString(arg.type),
                               arg.default_value ? ToPython(*arg.default_value) : nb::none(),
                               arg.is_optional, arg.has_grad));
  }
  nb::list outputs;
  for (const OutputSchema& output : schema.outputs) {
    const std::string& updated = output.inplace_argument;
    outputs.append(nb::make_tuple(output.name, output.is_list, output.is_optional,
                                  updated.empty() ? nb::none() : nb::cast(updated)));
  }
  nb::list backends;
  for (const Backend backend : schema.backends) backends.append(ToString(backend));
  return nb::make_tuple(schema.doc, args, outputs, backends, schema.has_grad);
}

}  // namespace

void BindByName(nb::module_& module) {
  nb::class_<BoundPullback>(module, "Pullback",
                            "The backward pass of one call: from a gradient for each output, None "
                            "for zeros, to a tuple with one for each tensor argument.")
      .def("__call__", &PullBack)
      .def(
          "keeps",
          [](const BoundPullback& self, const Tensor& x) { return self.pullback.keeps(x); },
          "tensor"_a,
          "Whether it keeps the memory of an input or output, which must then stay as it is.");
  module.def("op_names", &op_names, "The names of the registered ops, sorted.")
      .def("describe", &Describe, "name"_a.none())
      .def("placeholder", &Placeholder, "shape"_a.none(), "dtype"_a.none() = "float32",
           "format"_a.none() = "dense", "lod_level"_a.none() = 0, nb::kw_only(),
           "sparse_dim"_a.none() = -1, "index_dtype"_a.none() = "int64",
           "A tensor with metadata and no elements, for `infer`. A size may be a name or None, and "
           "`lod_level` is the depth of a LoD whose offsets are unknown.")
      .def("infer", &InferOutputs, "name"_a.none(), "args"_a, "kwargs"_a)
      .def("vjp", &RunVjp, "name"_a.none(), "args"_a, "kwargs"_a, "wanted"_a.none());
}

}  // namespace phi::python
