#include "python/extension/dlpack.h"

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "phi/api/from_memory.h"
#include "phi/ops/creation.h"
#include "phi/program/program.h"
#include "python/extension/attributes.h"
#include "python/extension/gil.h"
#include "python/extension/scopes.h"
#include "python/extension/tensor_object.h"

namespace phi::python {
namespace {

using nb::literals::operator""_a;

nb::dlpack::dtype ToDlpack(DataType dtype) {
  using enum nb::dlpack::dtype_code;
  constexpr nb::dlpack::dtype_code kByKind[] = {Bool, Int, Float, Complex};
  nb::dlpack::dtype_code code = kByKind[static_cast<int>(KindOf(dtype))];
  if (dtype == DataType::UINT8) code = UInt;
  if (dtype == DataType::BFLOAT16) code = Bfloat;
  return {static_cast<uint8_t>(code), static_cast<uint8_t>(8 * SizeOf(dtype)), 1};
}

DataType FromDlpack(nb::dlpack::dtype theirs) {
  for (size_t i = 1; i < kNumDataTypes; ++i) {
    if (ToDlpack(static_cast<DataType>(i)) == theirs) return static_cast<DataType>(i);
  }
  Fail("phi has no dtype for DLPack's type code ", int{theirs.code}, " with ", int{theirs.bits},
       " bits");
}

using Pair = std::pair<int, int>;

Pair DeviceOf(Place place) {
  return place.is_gpu() ? Pair(nb::device::cuda::value, place.device())
                        : Pair(nb::device::cpu::value, 0);
}

// Undefined for a device that phi has no back end for.
Place PlaceOf(Pair device) {
  switch (device.first) {
    case nb::device::cpu::value:
    case nb::device::cuda_host::value:
      return CPUPlace();
    case nb::device::cuda::value:
    case nb::device::cuda_managed::value:
      return GPUPlace(device.second);
    default:
      return {};
  }
}

template <typename... Parts>
[[noreturn]] void FailExport(const Parts&... parts) {
  throw nb::buffer_error(Concat("__dlpack__: ", parts...).c_str());
}

template <typename Array>
Tensor BorrowArray(const Array& array) {
  const Place place = PlaceOf({array.device_type(), array.device_id()});
  if (!place.defined()) Fail("phi has no back end for DLPack's device type ", array.device_type());
  const Shape shape(std::span(array.shape_ptr(), array.ndim()));
  const Shape strides(std::span(array.stride_ptr(), array.ndim()));
  // The deleter only holds the array. Its last copy takes the GIL to go, on whichever thread.
  return from_blob(array.data(), shape, strides, FromDlpack(array.dtype()), place,
                   [array](void* /*data*/) {});
}

Tensor Borrow(nb::handle source) {
  if (nb::ndarray<> array; nb::try_cast(source, array, false)) return BorrowArray(array);
  if (nb::ndarray<nb::ro> array; nb::try_cast(source, array, false)) return BorrowArray(array);
  Fail("it is not a DLPack tensor, or has been consumed");
}

std::pair<uintptr_t, int64_t> MemoryOf(const Tensor& x) {
  if (x.is_placeholder()) Fail("the tensor is a placeholder, and has no elements");
  const DenseTensor& elements = x.elements();
  const Storage* storage = elements.storage().get();
  return {reinterpret_cast<uintptr_t>(storage),
          (elements.bytes() - storage->data()) / SizeOf(x.dtype())};
}

template <typename... Options>
nb::object LendAs(const Tensor& x) {
  // A handle of its own: the one in the Python object may be rebound.
  auto kept = std::make_unique<Tensor>(x);
  const nb::capsule owner(kept.get(),
                          [](void* kept) noexcept { delete static_cast<Tensor*>(kept); });
  const auto& dense = kept.release()->as<DenseTensor>();
  const std::vector<size_t> shape(dense.dims().begin(), dense.dims().end());
  const auto [device_type, device_id] = DeviceOf(x.place());
  return nb::ndarray<Options...>(const_cast<std::byte*>(dense.bytes()), shape.size(), shape.data(),
                                 owner, dense.strides().data(), ToDlpack(x.dtype()), device_type,
                                 device_id)
      .cast();
}

// Where the consumer asks for the elements.
Place PlaceForExport(const Tensor& x, std::optional<Pair> dl_device, std::optional<bool> copy) {
  if (!dl_device) return x.place();
  const Place place = PlaceOf(*dl_device);
  if (!place.defined() || DeviceOf(place) != *dl_device) {
    FailExport("phi cannot export to the device (", dl_device->first, ", ", dl_device->second, ')');
  }
  if (place != x.place() && copy == false) {
    FailExport("the tensor is on ", x.place(), ", and cannot get to ", place, " without a copy");
  }
  return place;
}

// The consumer's stream, unless it will see to the order itself.
std::optional<void*> StreamForExport(nb::handle stream) {
  if (stream.is_none()) return nullptr;
  const Subject subject{"__dlpack__", "stream"};
  const int64_t number = ToInteger(stream, subject);
  if (number == -1) return std::nullopt;
  if (number == 0) FailExport("stream is 0, which is ambiguous; the legacy default stream is 1");
  return ToStream(stream, subject);
}

nb::object ToCapsule(Tensor x, nb::handle stream, std::optional<Pair> max_version,
                     std::optional<Pair> dl_device, std::optional<bool> copy) {
  RequireDenseElements(x, "__dlpack__");
  const Place place = PlaceForExport(x, dl_device, copy);
  const std::optional<void*> consumer = place.is_gpu() ? StreamForExport(stream) : std::nullopt;
  // A capsule before version 1 cannot say "read-only", and PyTorch aborts on a negative stride.
  const bool loses_flag = x.is_read_only() && (!max_version || max_version->first < 1);
  const bool runs_backwards = std::ranges::any_of(x.strides(), [](int64_t s) { return s < 0; });
  if (loses_flag && copy == false) {
    FailExport("a read-only tensor needs max_version (1, 0), or a copy");
  }
  const bool copies = place != x.place() || copy.value_or(loses_flag || runs_backwards);
  if (copies || consumer) {
    const ReleasedGil released(IsSmall(x) && !place.is_gpu());
    if (copies) x = place == x.place() ? x.clone() : x.to(place);
    if (consumer) Context::current().make_stream_wait(*consumer, place);
  }
  const nb::object lender =
      x.is_read_only() ? LendAs<nb::array_api, nb::ro>(x) : LendAs<nb::array_api>(x);
  return lender.attr("__dlpack__")("max_version"_a = max_version);
}

}  // namespace

void RequireDenseElements(const Tensor& x, std::string_view function) {
  if (x.is_placeholder()) Fail(function, ": the tensor is a placeholder, and has no elements");
  if (x.is_sparse()) {
    Fail(function, ": the tensor is ", x.format(),
         ", and a dense one is needed; see to_scipy, sparse.to_dense and sparse.values");
  }
}

nb::object ToNumPy(const Tensor& x, std::string_view function) {
  RequireDenseElements(x, function);
  if (x.place().is_gpu()) {
    Fail(function, ": the tensor is on ", x.place(),
         ", and NumPy reads only the CPU's memory; copy it there with .to(\"cpu\")");
  }
  const EagerScope eager;
  if (x.dtype() == DataType::BFLOAT16) return LendAs<nb::numpy, nb::ro>(cast(x, DataType::FLOAT32));
  return x.is_read_only() ? LendAs<nb::numpy, nb::ro>(x) : LendAs<nb::numpy>(x);
}

void BindDlpack(nb::module_& module, nb::class_<Tensor>& type) {
  module.def("borrow", &Borrow, "A tensor over a NumPy array or a DLPack capsule.")
      .def("memory_of", &MemoryOf,
           "A number that tells a living tensor's storage from others, and the elements before its "
           "first.");
  type.def("__dlpack__", &ToCapsule, nb::kw_only(), "stream"_a = nb::none(),
           "max_version"_a = nb::none(), "dl_device"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack_device__", [](const Tensor& x) { return DeviceOf(x.place()); });
}

}  // namespace phi::python
