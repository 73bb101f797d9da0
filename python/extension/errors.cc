#include "python/extension/errors.h"

#include <cstring>
#include <exception>
#include <new>

#include "python/extension/gil.h"

namespace phi::python {
namespace {

PyObject* error_type = nullptr;
PyObject* index_error_type = nullptr;

// A message may quote a file's name or contents, which need not be UTF-8.
void SetError(PyObject* type, const char* message) {
  const auto length = static_cast<Py_ssize_t>(std::strlen(message));
  const nb::object text = nb::steal(PyUnicode_DecodeUTF8(message, length, "backslashreplace"));
  if (text.is_valid()) PyErr_SetObject(type, text.ptr());
}

PyObject* NewException(const char* name, const char* doc, nb::handle bases) {
  PyObject* type = PyErr_NewExceptionWithDoc(name, doc, bases.ptr(), nullptr);
  if (type == nullptr) throw nb::python_error();
  return type;
}

}  // namespace

void RaiseInPython() noexcept {
  if (!std::current_exception()) WaitForProcessExit();  // It is not C++ that is unwinding.
  try {
    throw;
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const TypeError& error) {
    SetError(PyExc_TypeError, error.what());
  } catch (const IndexError& error) {
    SetError(index_error_type, error.what());
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    SetError(error_type, error.what());
  } catch (...) {
    SetError(error_type, "a kernel threw something that is not a std::exception");
  }
}

nb::handle ErrorType() { return error_type; }

void BindErrors(nb::module_& module) {
  error_type = NewException("phiops.Error",
                            "Bad input. The message names the op, what was seen and the rule.",
                            PyExc_RuntimeError);
  index_error_type =
      NewException("phiops._core.IndexError", "An index that a tensor does not have.",
                   nb::make_tuple(ErrorType(), nb::handle(PyExc_IndexError)));
  module.attr("Error") = ErrorType();
  module.attr("IndexError") = nb::handle(index_error_type);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error&) {
      RaiseInPython();
    }
  });
}

}  // namespace phi::python
