#pragma once

// Reads the type of a kernel function, so that it can be compared with an op's spec at run time.

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "phi/api/op_def.h"
#include "phi/core/sparse_tensor.h"

namespace phi::detail {

/// One parameter of a kernel, after the context.
struct KernelSlot {
  ArgumentType type;
  Format format = Format::DENSE;
  bool is_output = false;

  bool operator==(const KernelSlot&) const = default;
};

template <typename T>
concept KernelTensor = std::same_as<T, DenseTensor> || std::same_as<T, SparseCooTensor> ||
                       std::same_as<T, SparseCsrTensor>;

template <KernelTensor T>
constexpr Format kFormatOf = std::same_as<T, DenseTensor>       ? Format::DENSE
                             : std::same_as<T, SparseCooTensor> ? Format::COO
                                                                : Format::CSR;

template <typename T, typename... Listed>
constexpr ArgumentType AttributeAmong() {
  static_assert((std::same_as<T, Listed> || ...), "no kernel has a parameter of this type");
  int type = static_cast<int>(ArgumentType::kBool);
  static_cast<void>(((!std::same_as<T, Listed> && ++type != 0) && ...));
  return static_cast<ArgumentType>(type);
}

/// For a parameter's type without const and reference.
template <typename T>
constexpr KernelSlot kSlotOf = {
    AttributeAmong<T, bool, int, int64_t, double, std::string, Scalar, DataType, DataLayout, Place,
                   std::vector<bool>, std::vector<int>, std::vector<int64_t>, std::vector<double>,
                   std::vector<std::string>, std::vector<Scalar>>()};
template <KernelTensor T>
constexpr KernelSlot kSlotOf<T> = {ArgumentType::kTensor, kFormatOf<T>};
template <KernelTensor T>
constexpr KernelSlot kSlotOf<const T*> = {ArgumentType::kOptionalTensor, kFormatOf<T>};
template <KernelTensor T>
constexpr KernelSlot kSlotOf<std::vector<const T*>> = {ArgumentType::kTensorList, kFormatOf<T>};
template <KernelTensor T>
constexpr KernelSlot kSlotOf<T*> = {ArgumentType::kTensor, kFormatOf<T>, true};
template <KernelTensor T>
constexpr KernelSlot kSlotOf<std::vector<T*>> = {ArgumentType::kTensorList, kFormatOf<T>, true};

template <typename Function>
struct KernelSignature;

template <typename DeviceContext, typename... Parameters, bool is_noexcept>
struct KernelSignature<void (*)(const DeviceContext&, Parameters...) noexcept(is_noexcept)> {
  static_assert(std::same_as<DeviceContext, CPUContext> || std::same_as<DeviceContext, GPUContext>,
                "a kernel's first parameter is a CPUContext or a GPUContext");
  static constexpr Backend kBackend =
      std::same_as<DeviceContext, CPUContext> ? Backend::CPU : Backend::GPU;

  static std::vector<KernelSlot> Slots() { return {kSlotOf<std::remove_cvref_t<Parameters>>...}; }

  template <auto kernel>
  static void Run(const Frame& frame) {
    [&]<int... positions>(std::integer_sequence<int, positions...>) {
      kernel(frame.context<DeviceContext>(),
             Take<std::remove_cvref_t<Parameters>>(frame, positions)...);
    }(std::make_integer_sequence<int, sizeof...(Parameters)>());
  }

 private:
  static constexpr int kNumArguments =
      (0 + ... + (kSlotOf<std::remove_cvref_t<Parameters>>.is_output ? 0 : 1));

  template <typename T>
  static decltype(auto) Take(const Frame& frame, int position) {
    if constexpr (kSlotOf<T>.is_output && std::is_pointer_v<T>) {
      return frame.output<std::remove_pointer_t<T>>(position - kNumArguments);
    } else if constexpr (kSlotOf<T>.is_output) {
      return *frame.output<T>(position - kNumArguments);
    } else if constexpr (std::is_pointer_v<T>) {
      return frame.get_if<std::remove_pointer_t<T>>(position);
    } else {
      return frame.get<T>(position);
    }
  }
};

}  // namespace phi::detail
