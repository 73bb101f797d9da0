#include "python/extension/signature.h"

#include <algorithm>
#include <utility>

#include "phi/api/placeholder.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

// A partner that yields to every dtype, and puts a number beside the call's tensors.
Tensor NeutralPartner(const Arguments& arguments) {
  Tensor partner = placeholder({}, DataType::BOOL);
  for (size_t position = 0; position < arguments.op().parameters.size(); ++position) {
    for (const Tensor& x : arguments.tensors(position)) {
      if (x.place().is_gpu()) return partner.to(x.place());
    }
  }
  return partner;
}

// The widest of the tensors that choose the op's dtype.
Tensor PartnerOfNumbers(const Arguments& arguments) {
  const std::span<const Parameter> parameters = arguments.op().parameters;
  const bool any_chooses = std::ranges::any_of(parameters, &Parameter::sets_dtype);
  Tensor partner;
  for (size_t position = 0; position < parameters.size(); ++position) {
    if (any_chooses && !parameters[position].sets_dtype) continue;
    for (const Tensor& x : arguments.tensors(position)) {
      if (!partner.defined() || x.dtype() > partner.dtype()) partner = x;
    }
  }
  return partner.defined() ? partner : NeutralPartner(arguments);
}

Tensor NumberAsTensor(const Arguments& arguments, size_t position, const Tensor& partner,
                      const Scalar& number) {
  const OpDef& op = arguments.op();
  const Parameter& parameter = op.parameters[position];
  const auto* formula = std::get_if<Formula>(&op.implementation);
  if (formula != nullptr && formula->gives_bool) return ComparandFor(partner, number);
  // An index or a condition keeps its own kind.
  const bool promotes = parameter.sets_dtype || parameter.follows_dtype ||
                        number.kind() >= NumberKind::kFloating ||
                        (std::holds_alternative<Composite>(op.implementation) &&
                         number.kind() == KindOf(partner.dtype()));
  return NumberFor(promotes ? partner : NeutralPartner(arguments), number);
}

}  // namespace

Signature::Signature(Op op, bool in_place)
    : op_(op),
      in_place_(in_place || op.name().ends_with('_')),
      name_(op.name()),
      defaults_(op.definition()) {
  if (in_place_ && !name_.ends_with('_')) name_ += '_';
  const std::span<const Parameter> parameters = op.definition().parameters;
  for (size_t position = 0; position < parameters.size(); ++position) {
    const auto default_value = parameters[position].default_value;
    if (default_value != nullptr) defaults_.SetAttribute(position, default_value());
  }
}

int Signature::Find(nb::handle keyword) const {
  Py_ssize_t length = 0;
  const char* text = PyUnicode_AsUTF8AndSize(keyword.ptr(), &length);
  if (text == nullptr) throw nb::python_error();
  const std::span<const Parameter> parameters = op_.definition().parameters;
  std::string_view name(text, length);
  auto found = std::ranges::find(parameters, name, &Parameter::name);
  if (found == parameters.end() && name.ends_with('_')) {
    name.remove_suffix(1);
    const nb::str bare(name.data(), name.size());
    if (nb::cast<bool>(nb::module_::import_("keyword").attr("iskeyword")(bare))) {
      found = std::ranges::find(parameters, name, &Parameter::name);
    }
  }
  return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

Signature::Given Signature::Positional(std::span<PyObject* const> values) const {
  Given given(op_.definition().parameters.size());
  if (values.size() > given.size()) {
    std::vector<std::string> names;
    for (const ArgumentSchema& arg : op_.schema().args) names.push_back(arg.name);
    FailType(name_, ": takes (", Join(names, ", "), "), and was given ", values.size(),
             " positional arguments");
  }
  std::ranges::copy(values, given.begin());
  return given;
}

void Signature::SetKeyword(Given& given, nb::handle keyword, nb::handle value) const {
  const int position = Find(keyword);
  if (position < 0) FailType(name_, ": has no argument ", nb::repr(keyword).c_str());
  if (given[position].is_valid()) {
    FailType(name_, ": ", op_.schema().args[position].name, " was given twice");
  }
  given[position] = value;
}

bool Signature::Updates(size_t position) const {
  return in_place_ && std::ranges::count(op_.definition().results, static_cast<int>(position),
                                         &Result::updates) > 0;
}

std::vector<Tensor> Signature::ToTensors(size_t position, nb::handle value) const {
  const Parameter& parameter = op_.definition().parameters[position];
  const auto convert = Updates(position) ? ToTarget : ToTensor;
  if (parameter.type != ArgumentType::kTensorList) return {convert(value, {name_, parameter.name})};
  std::vector<Tensor> tensors;
  for (const nb::handle item : TensorItems(value, {name_, parameter.name})) {
    tensors.push_back(convert(item, {name_, Concat(parameter.name, '[', tensors.size(), ']')}));
  }
  return tensors;
}

Arguments Signature::Convert(const Given& given) const {
  const OpDef& op = op_.definition();
  Arguments arguments(op);
  std::vector<std::pair<size_t, Scalar>> numbers;
  for (size_t position = 0; position < given.size(); ++position) {
    const ArgumentSchema& arg = op_.schema().args[position];
    const nb::handle value = given[position];
    const Subject subject{name_, arg.name};
    if (arg.is_optional && (!value.is_valid() || value.is_none())) {
      arguments[position] = defaults_[position];
      continue;
    }
    if (!value.is_valid()) FailType(subject.text(), " is needed, and was not given");
    const Tensor* handle = HandleOf(value);
    const bool takes_number = arg.type < ArgumentType::kTensorList && !Updates(position);
    if (!arg.is_tensor()) {
      arguments.SetAttribute(position, ToAttribute(value, arg.type, subject));
    } else if (handle != nullptr && arg.type == ArgumentType::kTensor) {
      arguments[position] = *handle;
    } else if (const auto number =
                   takes_number && handle == nullptr ? AsNumber(value, subject) : std::nullopt) {
      numbers.emplace_back(position, *number);
    } else {
      arguments.SetTensors(position, ToTensors(position, value));
    }
  }
  if (!numbers.empty()) {
    const Tensor partner = PartnerOfNumbers(arguments);
    for (const auto& [position, number] : numbers) {
      arguments.SetTensors(position, {NumberAsTensor(arguments, position, partner, number)});
    }
  }
  arguments.SetDefaults();
  return arguments;
}

bool IsSmall(const Arguments& arguments) {
  bool any = false;
  for (size_t position = 0; position < arguments.op().parameters.size(); ++position) {
    for (const Tensor& x : arguments.tensors(position)) {
      if (!IsSmall(x)) return false;
      any = true;
    }
  }
  return any;
}

nb::tuple TensorItems(nb::handle value, const Subject& subject) {
  if (!nb::isinstance<nb::list>(value) && !nb::isinstance<nb::tuple>(value)) {
    subject.FailExpected("a list of tensors", value);
  }
  return nb::tuple(value);
}

nb::object WrapOutput(std::span<const Tensor> tensors, bool is_list) {
  if (!is_list) return tensors.empty() ? nb::none() : Wrap(tensors[0]);
  nb::list list;
  for (const Tensor& x : tensors) list.append(Wrap(x));
  return list;
}

nb::object Returning(const nb::list& outputs) {
  if (outputs.size() == 1) return outputs[0];
  return nb::tuple(outputs);
}

}  // namespace phi::python
