#pragma once

// C++ exceptions as Python's.

#include <nanobind/nanobind.h>

#include <string>
#include <string_view>

#include "phi/core/error.h"

namespace phi::python {

namespace nb = nanobind;

/// Reaches Python as a `TypeError`.
class TypeError : public Error {
 public:
  using Error::Error;
};

/// Reaches Python as an exception that is both a `phiops.Error` and an `IndexError`.
class IndexError : public Error {
 public:
  using Error::Error;
};

template <typename... Parts>
[[noreturn, gnu::cold]] void FailType(const Parts&... parts) {
  throw TypeError(Concat(parts...));
}

/// The argument that a value was passed for.
struct Subject {
  std::string_view function;
  std::string_view argument;

  /// "add: x"
  std::string text() const { return Concat(function, ": ", argument); }

  /// "add: x must be a tensor, not str"
  [[noreturn]] void FailExpected(std::string_view expected, nb::handle value) const {
    FailType(text(), " must be ", expected, ", not ", Py_TYPE(value.ptr())->tp_name);
  }
};

/// Sets Python's error from the exception that is being handled.
void RaiseInPython() noexcept;

/// Runs the body of a function that CPython calls directly. It returns an `nb::object`.
template <typename Body>
PyObject* Guarded(Body&& body) noexcept {
  try {
    return body().release().ptr();
  } catch (...) {
    RaiseInPython();
    return nullptr;
  }
}

/// `phiops.Error`
nb::handle ErrorType();

void BindErrors(nb::module_& module);

}  // namespace phi::python
