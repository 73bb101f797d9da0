#pragma once

// Values that are not tensors, between Python and C++.

#include <optional>
#include <string>
#include <vector>

#include "phi/api/attribute.h"
#include "phi/api/machinery.h"
#include "phi/core/dim.h"
#include "python/extension/errors.h"

namespace phi::python {

/// Nothing unless `value` is one of Python's numbers or NumPy's scalars.
std::optional<Scalar> AsNumber(nb::handle value, const Subject& subject);

int64_t ToInteger(nb::handle value, const Subject& subject);
std::string ToText(nb::handle value, const Subject& subject);

/// From a `DType`, its name, or what `numpy.dtype` takes.
DataType ToDataType(nb::handle value, const Subject& subject);
/// The same, but None is the undefined dtype.
inline DataType ToOpenDataType(nb::handle value, const Subject& subject) {
  return value.is_none() ? DataType::UNDEFINED : ToDataType(value, subject);
}
DataLayout ToLayout(nb::handle value, const Subject& subject);
Format ToFormat(nb::handle value, const Subject& subject);
/// From "cpu", "cuda" or "cuda:1"; "gpu" means "cuda".
Place ToPlace(nb::handle value, const Subject& subject);

/// The arguments `shape` and `lod_level` of `function`. A size is a number, a name or None.
Dims ToDims(nb::handle shape, std::string_view function);
int ToLodLevel(nb::handle value, std::string_view function);

std::string ToPath(nb::handle value, std::string_view function);

/// The items of a list, tuple, range or array; anything else is the only item.
nb::tuple ItemsOf(nb::handle value);

/// `value` for an argument of `type`.
Attribute ToAttribute(nb::handle value, ArgumentType type, const Subject& subject);

nb::object ToPython(const Scalar& number);
nb::object ToPython(Place place);
nb::object ToPython(const Attribute& attribute);

/// The one of `choices` that `value` names.
template <typename Choice>
Choice ToChoice(nb::handle value, const std::vector<Choice>& choices, const Subject& subject) {
  const std::string name = ToText(value, subject);
  std::vector<std::string> names;
  for (const Choice choice : choices) {
    if (ToString(choice) == name) return choice;
    names.emplace_back(ToString(choice));
  }
  Fail(subject.text(), " is '", name, "'; it must be one of ", Join(names, ", "));
}

void BindDataType(nb::module_& module);

}  // namespace phi::python
