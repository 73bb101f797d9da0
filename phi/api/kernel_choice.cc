#include "phi/api/kernel_choice.h"

#include <algorithm>

#include "phi/api/replacement.h"

namespace phi {
namespace {

bool Accepts(const Variant& variant, const Invocation& call) {
  int input = 0;
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    if (!call.op.parameters[position].is_tensor()) continue;
    for (const Tensor& tensor : call.tensors(position)) {
      if (tensor.format() != variant.inputs[input]) return false;
    }
    ++input;
  }
  return true;
}

[[noreturn]] void FailNoVariant(const Invocation& call, std::span<const Variant> variants) {
  std::vector<std::string> offers;
  bool takes_sparse = false;
  for (const Variant& variant : variants) {
    std::vector<Format> formats;
    for (int i = 0; i < variant.inputs.size(); ++i) {
      formats.push_back(variant.inputs[i]);
      takes_sparse |= variant.inputs[i] != Format::DENSE;
    }
    offers.push_back(Concat('(', Join(formats), ')'));
  }
  if (!takes_sparse) call.FailSparseInput();
  std::vector<std::string> given;
  call.ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    given.push_back(Concat(call.NameOf(position, item), " is ", input.format()));
  });
  Fail(Enumerate(given), "; there are kernels for ", Enumerate(offers));
}

Place ChoosePlace(const Invocation& call, const WrittenKernels& kernels) {
  const Place of_inputs = call.CommonPlace();
  const Place asked =
      kernels.place_parameter >= 0 ? call.get<Place>(kernels.place_parameter) : Place();
  if (!asked.defined() || asked == of_inputs) return of_inputs;
  call.ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    const bool is_read = !call.op.parameters[position].metadata_only || input.is_sparse();
    if (is_read && input.place().defined()) {
      Fail(call.NameOf(position, item), " is on ", input.place(), " and ",
           call.op.parameters[kernels.place_parameter].name, " is ", asked, "; they must be equal");
    }
  });
  return asked;
}

// A dtype attribute decides unless it is undefined; then the inputs do, by promotion.
DataType ChooseDataType(const Invocation& call, const WrittenKernels& kernels) {
  std::optional<DataType> promoted;
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    const Parameter& parameter = call.op.parameters[position];
    if (!parameter.sets_dtype) continue;
    if (!parameter.is_tensor() && call.get<DataType>(position) != DataType::UNDEFINED) {
      return call.get<DataType>(position);
    }
    for (const Tensor& tensor : call.tensors(position)) {
      promoted = PromoteTypes(promoted.value_or(tensor.dtype()), tensor.dtype());
    }
  }
  if (!promoted && kernels.default_dtype == DataType::UNDEFINED) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : call.op.parameters) {
      if (parameter.sets_dtype) names.push_back(parameter.name);
    }
    Fail(Enumerate(names, "or"), " must give the dtype, and is empty or undefined");
  }
  return promoted.value_or(kernels.default_dtype);
}

}  // namespace

KernelChoice ChooseKernel(const Invocation& call, const WrittenKernels& kernels) {
  const auto variant = std::find_if(kernels.variants.begin(), kernels.variants.end(),
                                    [&](const Variant& offered) { return Accepts(offered, call); });
  if (variant == kernels.variants.end()) FailNoVariant(call, kernels.variants);
  const Place place = ChoosePlace(call, kernels);
  const DataType dtype = ChooseDataType(call, kernels);
  const Replacement* replacement = FindReplacement(call.op, &*variant, place.backend(), dtype);
  const FrameFunction kernel =
      replacement != nullptr ? replacement->kernel : variant->kernels.Find(place.backend(), dtype);
  if (kernel == nullptr) {
    call.RequireFallback(place, dtype, [&](Backend backend, DataType offered) {
      return variant->kernels.Find(backend, offered) != nullptr;
    });
  }
  return {&*variant, place, dtype, kernel};
}

}  // namespace phi
