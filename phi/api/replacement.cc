#include "phi/api/replacement.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "phi/core/error.h"

namespace phi {
namespace {

using detail::KernelSlot;

std::vector<KernelSlot> SlotsOf(const OpDef& op, const Variant* variant) {
  std::vector<KernelSlot> slots;
  slots.reserve(op.parameters.size() + op.results.size());
  int tensor = 0;
  for (const Parameter& parameter : op.parameters) {
    const bool has_format = parameter.is_tensor() && variant != nullptr;
    slots.push_back({parameter.type, has_format ? variant->inputs[tensor++] : Format::DENSE});
  }
  for (int i = 0; const Result& result : op.results) {
    slots.push_back({result.is_list ? ArgumentType::kTensorList : ArgumentType::kTensor,
                     variant != nullptr ? variant->outputs[i++] : Format::DENSE, true});
  }
  return slots;
}

std::string InCpp(const KernelSlot& slot) {
  static constexpr auto kAttributes = std::to_array<std::string_view>(
      {"bool", "int", "int64_t", "double", "const std::string&", "const Scalar&", "DataType",
       "DataLayout", "const Place&", "const std::vector<bool>&", "const std::vector<int>&",
       "const std::vector<int64_t>&", "const std::vector<double>&",
       "const std::vector<std::string>&", "const std::vector<Scalar>&"});
  const std::string_view tensor = slot.format == Format::DENSE ? "DenseTensor"
                                  : slot.format == Format::COO ? "SparseCooTensor"
                                                               : "SparseCsrTensor";
  switch (slot.type) {
    case ArgumentType::kTensor:
      return slot.is_output ? Concat(tensor, '*') : Concat("const ", tensor, '&');
    case ArgumentType::kOptionalTensor:
      return Concat("const ", tensor, '*');
    case ArgumentType::kTensorList:
      return slot.is_output ? Concat("std::vector<", tensor, "*>")
                            : Concat("const std::vector<const ", tensor, "*>&");
    default:
      return std::string(kAttributes.at(static_cast<size_t>(slot.type) -
                                        static_cast<size_t>(ArgumentType::kBool)));
  }
}

std::string InCpp(Backend backend, std::span<const KernelSlot> slots) {
  std::string text = backend == Backend::CPU ? "(const CPUContext&" : "(const GPUContext&";
  for (const KernelSlot& slot : slots) text += Concat(", ", InCpp(slot));
  return text + ')';
}

std::vector<const Variant*> VariantsOf(const OpDef& op) {
  if (std::holds_alternative<Formula>(op.implementation)) return {nullptr};
  const auto* kernels = std::get_if<WrittenKernels>(&op.implementation);
  if (kernels == nullptr) Fail(op.name, " is made of other ops, and has no kernel to replace");
  std::vector<const Variant*> variants;
  variants.reserve(kernels->variants.size());
  for (const Variant& variant : kernels->variants) variants.push_back(&variant);
  return variants;
}

}  // namespace

const Variant* VariantWithSignature(const OpDef& op, Backend backend,
                                    std::span<const KernelSlot> slots) {
  std::vector<std::string> offers;
  for (const Variant* variant : VariantsOf(op)) {
    const std::vector<KernelSlot> wanted = SlotsOf(op, variant);
    if (std::ranges::equal(wanted, slots)) return variant;
    offers.push_back(InCpp(backend, wanted));
  }
  Fail("the kernel for ", op.name, " has the wrong signature: it takes ", InCpp(backend, slots),
       ", and must take ", Enumerate(offers, "or"));
}

}  // namespace phi
