#include "python/extension/function.h"

#include <nanobind/stl/string.h>
#include <structmember.h>

#include <cstddef>
#include <memory>

#include "phi/api/invocation.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/signature.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

// One result of a call, and the Python value that it is written into, if any.
struct Destination : PendingResult {
  nb::object target;  // A tuple for a list.
};

// One call of an op from Python.
class PythonCall {
 public:
  PythonCall(const Signature& signature, const Signature::Given& given)
      : signature_(signature),
        arguments_(signature.Convert(given)),
        results_(arguments_.op().results),
        destinations_(results_.size()) {
    outputs_.reserve(results_.size());
    for (size_t i = 0; i < results_.size(); ++i) {
      Destination& destination = destinations_[i];
      outputs_.push_back(results_[i].is_list ? Output(&destination.list) : &destination.tensor);
      if (signature.in_place() && results_[i].updates >= 0) Update(i, given[results_[i].updates]);
    }
  }

  // `out` has the form of what the call returns. None leaves an output to be allocated.
  void WriteInto(nb::handle out) {
    const std::vector<OutputSchema>& returned = signature_.op().schema().outputs;
    const Subject subject{signature_.name(), "out"};
    const nb::tuple targets =
        returned.size() == 1 ? nb::make_tuple(out) : TensorItems(out, subject);
    if (targets.size() != returned.size()) {
      FailType(subject.text(), " has ", targets.size(), " items, and the op has ", returned.size(),
               " outputs");
    }
    for (size_t i = 0, next = 0; i < results_.size(); ++i) {
      if (results_[i].is_intermediate) continue;
      const char* name = returned.size() == 1 ? "out" : returned[next].name.c_str();
      const nb::object target = targets[next++];
      if (!target.is_none()) Target(i, target, name);
    }
  }

  nb::object Run() {
    {
      const ReleasedGil released(IsSmall(arguments_));
      Call(arguments_.op(), arguments_.pointers().data(), outputs_.data());
    }
    if (results_.size() == 1) return Deliver(0);
    nb::list returned;
    for (size_t i = 0; i < results_.size(); ++i) {
      const nb::object output = Deliver(i);
      if (!results_[i].is_intermediate) returned.append(output);
    }
    return Returning(returned);
  }

 private:
  void Update(size_t i, nb::handle value) {
    const Result& result = results_[i];
    if (!value.is_valid() || value.is_none()) {
      outputs_[i] = Output(static_cast<Tensor*>(nullptr));
    } else if (result.is_view && !result.is_list) {
      destinations_[i].target = nb::borrow(value);  // There is nothing to write: it is rebound.
    } else {
      Target(i, value, signature_.op().schema().args[result.updates].name.c_str());
    }
  }

  void Target(size_t i, nb::handle value, const char* name) {
    const Subject subject{signature_.name(), name};
    Destination& destination = destinations_[i];
    if (results_[i].is_list) {
      destination.target = TensorItems(value, subject);
      for (const nb::handle item : destination.target) {
        destination.list.push_back(ToTarget(item, subject));
      }
      outputs_[i] = Output::Into(destination.list, name);
    } else {
      destination.target = nb::borrow(value);
      destination.tensor = ToTarget(value, subject);
      outputs_[i] = Output::Into(destination.tensor, name);
    }
  }

  // A call may rebind its target: a sparse one always, and a dense one for a new layout or LoD.
  static nb::object Rebound(nb::handle target, Tensor result) {
    Tensor* handle = HandleOf(target);
    if (handle == nullptr || !result.defined()) return Wrap(std::move(result));
    *handle = std::move(result);
    return nb::borrow(target);
  }

  nb::object Deliver(size_t i) {
    Destination& destination = destinations_[i];
    const nb::object& target = destination.target;
    if (!results_[i].is_list) {
      return Rebound(target.is_valid() ? target : nb::none(), std::move(destination.tensor));
    }
    if (!target.is_valid()) return WrapOutput(destination.list, true);
    nb::list list;
    for (Tensor& x : destination.list) list.append(Rebound(target[list.size()], std::move(x)));
    return list;
  }

  const Signature& signature_;
  Arguments arguments_;
  std::span<const Result> results_;
  std::vector<Destination> destinations_;
  std::vector<Output> outputs_;
};

struct FunctionObject {
  PyObject base;
  vectorcallfunc call;
  PyObject* dict;  // `__name__`, `__doc__` and the like.
  Signature* signature;
  Signature* with_numbers;  // Of the op that takes the calls without tensors, if there is one.
};

PyTypeObject* function_type = nullptr;

FunctionObject& FunctionAt(PyObject* self) { return *reinterpret_cast<FunctionObject*>(self); }

struct BoundValues {
  Signature::Given given;
  nb::handle out = nb::none();
};

BoundValues Bind(const Signature& signature, PyObject* const* values, size_t count,
                 PyObject* keywords) {
  BoundValues bound{signature.Positional({values, count})};
  for (Py_ssize_t i = 0; keywords != nullptr && i < PyTuple_GET_SIZE(keywords); ++i) {
    PyObject* keyword = PyTuple_GET_ITEM(keywords, i);
    if (!signature.in_place() && PyUnicode_CompareWithASCIIString(keyword, "out") == 0 &&
        signature.Find(keyword) < 0) {
      bound.out = values[count + i];
    } else {
      signature.SetKeyword(bound.given, keyword, values[count + i]);
    }
  }
  return bound;
}

bool AllTensorsAreNumbers(const Signature& signature, const Signature::Given& given) {
  for (size_t position = 0; position < given.size(); ++position) {
    const ArgumentSchema& arg = signature.op().schema().args[position];
    const nb::handle value = given[position];
    if (!arg.is_tensor() || !value.is_valid() || value.is_none()) continue;
    if (HandleOf(value) != nullptr || !AsNumber(value, {signature.name(), arg.name})) return false;
  }
  return true;
}

// Most calls: one new result, and nothing to write into.
nb::object CallForOne(const Arguments& arguments) {
  Tensor result;
  const Output output(&result);
  {
    const ReleasedGil released(IsSmall(arguments));
    Call(arguments.op(), arguments.pointers().data(), &output);
  }
  return Wrap(std::move(result));
}

PyObject* CallFunction(PyObject* self, PyObject* const* values, size_t flags, PyObject* keywords) {
  return Guarded([&] {
    const FunctionObject& function = FunctionAt(self);
    const Signature* signature = function.signature;
    const size_t count = PyVectorcall_NARGS(flags);
    BoundValues bound = Bind(*signature, values, count, keywords);
    if (function.with_numbers != nullptr && AllTensorsAreNumbers(*signature, bound.given)) {
      signature = function.with_numbers;
      bound = Bind(*signature, values, count, keywords);
    }
    const std::span<const Result> results = signature->op().definition().results;
    if (results.size() == 1 && !results[0].is_list && !signature->in_place() &&
        bound.out.is_none()) {
      return CallForOne(signature->Convert(bound.given));
    }
    PythonCall call(*signature, bound.given);
    if (!bound.out.is_none()) call.WriteInto(bound.out);
    return call.Run();
  });
}

// `with_numbers` is the name of an op, or empty.
nb::object NewFunction(const std::string& op_name, bool in_place, const std::string& with_numbers) {
  auto signature = std::make_unique<Signature>(find_op(op_name), in_place);
  auto other = with_numbers.empty() ? nullptr : std::make_unique<Signature>(find_op(with_numbers));
  nb::object self = nb::steal(PyType_GenericAlloc(function_type, 0));
  if (!self.is_valid()) throw nb::python_error();
  FunctionAt(self.ptr()).call = CallFunction;
  FunctionAt(self.ptr()).signature = signature.release();
  FunctionAt(self.ptr()).with_numbers = other.release();
  return self;
}

int TraverseFunction(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(FunctionAt(self).dict);
  Py_VISIT(Py_TYPE(self));
  return 0;
}

void DeleteFunction(PyObject* self) {
  PyObject_GC_UnTrack(self);
  Py_CLEAR(FunctionAt(self).dict);
  delete FunctionAt(self).signature;
  delete FunctionAt(self).with_numbers;
  PyObject_GC_Del(self);
  Py_DECREF(function_type);
}

PyObject* FunctionRepr(PyObject* self) {
  return PyUnicode_FromFormat("<op %s>", FunctionAt(self).signature->name().c_str());
}

// With this slot, `help` and `inspect` take the object for a routine. It never binds as a method.
PyObject* Unbound(PyObject* self, PyObject* /*instance*/, PyObject* /*type*/) {
  return Py_NewRef(self);
}

// Made on demand, to keep the import short.
PyObject* InspectSignature(PyObject* self, void* /*closure*/) {
  return Guarded([&] {
    const Signature& signature = *FunctionAt(self).signature;
    return nb::module_::import_("phiops._functions")
        .attr("signature")(signature.op().name(), signature.in_place());
  });
}

// A string tells pickle to refer to the function by module and name.
PyObject* ReduceFunction(PyObject* self, PyObject* /*unused*/) {
  return PyObject_GetAttrString(self, "__qualname__");
}

}  // namespace

void BindFunction(nb::module_& module) {
  static PyMemberDef members[] = {
      {"__vectorcalloffset__", T_PYSSIZET, offsetof(FunctionObject, call), READONLY, nullptr},
      {"__dictoffset__", T_PYSSIZET, offsetof(FunctionObject, dict), READONLY, nullptr},
      {}};
  static PyGetSetDef properties[] = {
      {"__signature__", InspectSignature, nullptr, nullptr, nullptr},
      {"__dict__", PyObject_GenericGetDict, nullptr, nullptr, nullptr},
      {}};
  static PyMethodDef methods[] = {{"__reduce__", ReduceFunction, METH_NOARGS, nullptr}, {}};
  PyType_Slot slots[] = {{Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
                         {Py_tp_dealloc, reinterpret_cast<void*>(DeleteFunction)},
                         {Py_tp_traverse, reinterpret_cast<void*>(TraverseFunction)},
                         {Py_tp_repr, reinterpret_cast<void*>(FunctionRepr)},
                         {Py_tp_descr_get, reinterpret_cast<void*>(Unbound)},
                         {Py_tp_members, members},
                         {Py_tp_getset, properties},
                         {Py_tp_methods, methods},
                         {}};
  PyType_Spec spec{"phiops._core.Function", sizeof(FunctionObject), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_GC | Py_TPFLAGS_HAVE_VECTORCALL |
                       Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
                   slots};
  function_type = reinterpret_cast<PyTypeObject*>(PyType_FromSpec(&spec));
  if (function_type == nullptr) throw nb::python_error();
  module.attr("Function") = nb::handle(function_type);
  module.def("function", &NewFunction, nb::arg(), nb::arg(), nb::arg("with_numbers") = "");
}

}  // namespace phi::python
