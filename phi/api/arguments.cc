#include "phi/api/arguments.h"

#include "phi/api/invocation.h"

#include <algorithm>
#include <array>
#include <type_traits>
#include <utility>

namespace phi {
namespace {

template <typename T>
constexpr bool kIsList = false;
template <typename T>
constexpr bool kIsList<std::vector<T>> = true;

// Calls `visit(std::type_identity<T>{})` with the C++ type of `type`.
template <size_t index = 1, typename Visitor>
void VisitArgumentType(ArgumentType type, const Visitor& visit) {
  if (static_cast<size_t>(type) + 1 == index) {
    visit(std::type_identity<std::variant_alternative_t<index, Arguments::Value>>{});
  } else if constexpr (index + 1 < std::variant_size_v<Arguments::Value>) {
    VisitArgumentType<index + 1>(type, visit);
  }
}

// `given` as a `T`, if that has the same value.
template <typename T, typename Given>
std::optional<T> Unbox(const Given& given) {
  if constexpr (std::same_as<T, Given>) {
    return given;
  } else if constexpr (kIsList<T> && kIsList<Given>) {
    T list;
    for (const auto& item : given) {
      const auto unboxed = Unbox<typename T::value_type>(item);
      if (!unboxed) return std::nullopt;
      list.push_back(*unboxed);
    }
    return list;
  } else if constexpr (kIsList<T> && std::same_as<Given, Scalar>) {
    return Unbox<T>(std::vector{given});
  } else if constexpr (std::is_arithmetic_v<T> && std::same_as<Given, Scalar>) {
    if (given.kind() == NumberKind::kComplex) return std::nullopt;
    if constexpr (std::integral<T>) {
      if (!given.is_whole() || given.template to<T>() != given.template to<int64_t>())
        return std::nullopt;
    }
    return given.template to<T>();
  } else {
    return std::nullopt;
  }
}

std::string_view CountRule(ArgumentType type) {
  return type == ArgumentType::kTensor
             ? "exactly one, since it is a Tensor and neither optional nor a Tensor[]"
             : "one or none, since it is an optional Tensor and not a Tensor[]";
}

}  // namespace

std::string_view ToString(ArgumentType type) {
  static constexpr std::array<std::string_view, std::variant_size_v<Arguments::Value> - 1> kNames =
      {"Tensor", "Tensor?", "Tensor[]",  "bool",     "int",        "int64_t",
       "float",  "str",     "Scalar",    "DataType", "DataLayout", "Place",
       "bool[]", "int[]",   "int64_t[]", "float[]",  "str[]",      "Scalar[]"};
  return kNames.at(static_cast<size_t>(type));
}

Arguments::Arguments(const OpDef& op, const TensorLists& inputs, const Attributes& attributes)
    : Arguments(op) {
  std::vector<std::string_view> tensor_names;
  std::vector<std::string_view> attribute_names;
  for (size_t position = 0; position < values_.size(); ++position) {
    const Parameter& parameter = op.parameters[position];
    if (parameter.is_tensor()) {
      if (tensor_names.size() < inputs.size()) SetTensors(position, inputs[tensor_names.size()]);
    } else if (const auto given = attributes.find(parameter.name); given != attributes.end()) {
      SetAttribute(position, given->second);
    }
    (parameter.is_tensor() ? tensor_names : attribute_names).push_back(parameter.name);
  }
  if (inputs.size() > tensor_names.size()) {
    Fail(op.name, ": ", inputs.size(), " lists of tensors were given, and the op takes ",
         tensor_names.size(), ", one for each tensor argument: (", Join(tensor_names), ')');
  }
  for (const auto& [name, value] : attributes) {
    if (std::find(attribute_names.begin(), attribute_names.end(), name) == attribute_names.end()) {
      Fail(op.name, ": there is no attribute '", name, "'; the op has ",
           attribute_names.empty() ? "none" : Enumerate(attribute_names));
    }
  }
  SetDefaults();
}

Arguments::Arguments(const Invocation& call) : Arguments(call.op) {
  for (size_t position = 0; position < values_.size(); ++position) {
    VisitArgumentType(op_->parameters[position].type, [&]<typename T>(std::type_identity<T>) {
      values_[position].emplace<T>(call.get<T>(position));
    });
  }
}

void Arguments::SetTensors(size_t position, std::vector<Tensor> tensors) {
  const Parameter& parameter = op_->parameters[position];
  if (!parameter.is_tensor()) Fail(op_->name, ": ", parameter.name, " must be ", parameter.type);
  if (parameter.type == ArgumentType::kTensorList) {
    values_[position] = std::move(tensors);
  } else if (parameter.type == ArgumentType::kOptionalTensor && tensors.size() <= 1) {
    values_[position] = tensors.empty() ? std::nullopt : std::optional(std::move(tensors[0]));
  } else if (tensors.size() == 1) {
    values_[position].emplace<Tensor>(std::move(tensors[0]));
  } else {
    Fail(op_->name, ": ", parameter.name, " was given ", tensors.size(), " tensors; it takes ",
         CountRule(parameter.type));
  }
}

void Arguments::SetAttribute(size_t position, const Attribute& attribute) {
  const Parameter& parameter = op_->parameters[position];
  VisitArgumentType(parameter.type, [&]<typename T>(std::type_identity<T>) {
    auto value = std::visit([](const auto& given) { return Unbox<T>(given); }, attribute.value());
    if (!value || parameter.is_tensor()) {
      Fail(op_->name, ": ", parameter.name, " is ", attribute, "; it must be a value of type ",
           parameter.type);
    }
    values_[position].emplace<T>(*std::move(value));
  });
}

void Arguments::SetDefaults() {
  for (size_t position = 0; position < values_.size(); ++position) {
    if (values_[position].index() != 0) continue;
    const Parameter& parameter = op_->parameters[position];
    if (parameter.default_value != nullptr) {
      SetAttribute(position, parameter.default_value());
    } else if (parameter.is_optional) {
      SetTensors(position, {});
    } else {
      Fail(op_->name, ": ", parameter.name, " was not given; it is a ", parameter.type, " that ",
           parameter.is_tensor() ? "is not optional" : "has no default");
    }
  }
}

std::span<Tensor> Arguments::tensors(size_t position) {
  Value* value = &values_[position];
  if (auto* tensor = std::get_if<Tensor>(value)) return {tensor, 1};
  if (auto* list = std::get_if<std::vector<Tensor>>(value)) return *list;
  auto* optional = std::get_if<std::optional<Tensor>>(value);
  return optional != nullptr && *optional ? std::span(&**optional, 1) : std::span<Tensor>();
}

std::vector<const void*> Arguments::pointers() const {
  std::vector<const void*> pointers;
  pointers.reserve(values_.size());
  for (const Value& value : values_) {
    const Parameter& parameter = op_->parameters[pointers.size()];
    if (value.index() != static_cast<size_t>(parameter.type) + 1) {
      Fail(op_->name, ": ", parameter.name, " is not set to a ", parameter.type);
    }
    pointers.push_back(std::visit([](const auto& held) -> const void* { return &held; }, value));
  }
  return pointers;
}

TensorLists detail::Run(const Arguments& arguments, TensorLists targets) {
  const OpDef& op = arguments.op();
  targets.resize(op.results.size());
  std::vector<Output> outputs;
  outputs.reserve(targets.size());
  for (const Result& result : op.results) {
    std::vector<Tensor>& tensors = targets[outputs.size()];
    const char* name = result.name.data();  // Generated from a literal, so it is terminated.
    if (result.is_list) {
      outputs.push_back(tensors.empty() ? Output(&tensors) : Output::Into(tensors, name));
    } else if (tensors.size() <= 1) {
      outputs.push_back(tensors.empty() ? Output(&tensors.emplace_back())
                                        : Output::Into(tensors[0], name));
    } else {
      Fail(op.name, ": ", name, " was given ", tensors.size(), " tensors; it is one Tensor");
    }
  }
  Call(op, arguments.pointers().data(), outputs.data());
  for (size_t i = 0; i < targets.size(); ++i) {
    if (op.results[i].is_optional && targets[i].size() == 1 && !targets[i][0].defined())
      targets[i].clear();
  }
  return targets;
}

TensorLists detail::Returned(const OpDef& op, TensorLists results) {
  for (size_t i = results.size(); i-- > 0;) {
    if (op.results[i].is_intermediate) results.erase(results.begin() + static_cast<ptrdiff_t>(i));
  }
  return results;
}

}  // namespace phi
