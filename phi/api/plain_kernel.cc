#include "phi/api/plain_kernel.h"

#include <array>
#include <utility>

#include "phi/api/debug_checks.h"
#include "phi/api/new_tensor.h"

namespace phi {
namespace {

constexpr size_t kMostParameters = 8;

bool HasPlainResult(const Invocation& call, const WrittenKernels& kernels) {
  if (call.op.results.size() != 1 || call.op.only_in_place()) return false;
  const Result& result = call.op.results[0];
  const bool is_cross_checked = kDebugChecks && kernels.kernels_compute_shape;
  return !result.is_list && !result.is_optional && !is_cross_checked &&
         call.outputs[0].is_wanted() && !call.outputs[0].is_target();
}

const DenseTensor* DenseOnCpu(const Tensor& tensor) {
  const auto* dense = tensor.as_if<DenseTensor>();
  const bool fits =
      dense != nullptr && dense->initialized() && !dense->place().is_gpu() && !tensor.is_symbolic();
  return fits ? dense : nullptr;
}

class PlainCall {
 public:
  explicit PlainCall(const Invocation& call) : call_(call) {}

  // Null unless every argument is as the kernel wants it.
  FrameFunction Bind(const Variant& variant) {
    int inputs = 0;
    for (size_t position = 0; position < call_.op.parameters.size(); ++position) {
      const Parameter& parameter = call_.op.parameters[position];
      const bool is_bound = parameter.is_tensor()
                                ? variant.inputs[inputs++] == Format::DENSE && BindTensor(position)
                                : BindAttribute(position);
      if (!is_bound) return nullptr;
    }
    const bool is_plain = is_chosen_ && variant.outputs[0] == Format::DENSE;
    return is_plain ? variant.kernels.Find(Backend::CPU, dtype_) : nullptr;
  }

  Tensor Run(const WrittenKernels& kernels, FrameFunction kernel, const CPUContext& ctx) const {
    const Result& result = call_.op.results[0];
    NewTensor made;
    DenseTensor& dense = made.dense();
    MetaTensor meta(&made.meta(), result.name);
    void* const meta_output = &meta;
    void* const output = &dense;
    const Frame frame{kernel_arguments_.data(), &output, &ctx};
    try {
      kernels.kernels_compute_shape ? kernel(frame)
                                    : kernels.infer_meta({meta_arguments_.data(), &meta_output});
    } catch (const Error& error) {
      call_.FailRule(error.what());
    }
    if (!kernels.kernels_compute_shape) {
      if (!result.is_view && made.meta().dims.is_concrete()) ctx.Alloc(&dense);
      kernel(frame);
    }
    if (!dense.initialized()) Fail("the kernel gave ", result.name, " no storage");
    return std::move(made).Finish();
  }

 private:
  bool BindAttribute(size_t position) {
    kernel_arguments_[position] = meta_arguments_[position] = call_.arguments[position];
    return !call_.op.parameters[position].sets_dtype ||
           call_.get<DataType>(position) == DataType::UNDEFINED;
  }

  bool BindTensor(size_t position) {
    const Parameter& parameter = call_.op.parameters[position];
    if (parameter.type == ArgumentType::kTensorList) return false;
    kernel_arguments_[position] = nullptr;
    meta_arguments_[position] = &metas_[position];
    const std::span<const Tensor> given = call_.tensors(position);
    if (given.empty()) return true;

    const DenseTensor* dense = DenseOnCpu(given[0]);
    if (dense == nullptr || !(parameter.as_is || dense->is_contiguous())) return false;
    kernel_arguments_[position] = dense;
    metas_[position] = MetaTensor(dense->meta(), parameter.name);
    if (!parameter.sets_dtype && !parameter.follows_dtype) return true;
    is_chosen_ |= parameter.sets_dtype;
    if (dtype_ == DataType::UNDEFINED) dtype_ = dense->dtype();
    return dense->dtype() == dtype_;
  }

  const Invocation& call_;
  DataType dtype_ = DataType::UNDEFINED;
  bool is_chosen_ = false;  // Whether `dtype_` is that of an input that sets it.
  std::array<const void*, kMostParameters> kernel_arguments_;
  std::array<const void*, kMostParameters> meta_arguments_;
  std::array<MetaTensor, kMostParameters> metas_;
};

}  // namespace

bool TryRunPlainKernel(const Invocation& call, const WrittenKernels& kernels,
                       const CPUContext& ctx) {
  if (call.op.parameters.size() > kMostParameters || kernels.variants.empty() ||
      kernels.place_parameter >= 0 || !HasPlainResult(call, kernels)) {
    return false;
  }
  PlainCall plain(call);
  const FrameFunction kernel = plain.Bind(kernels.variants[0]);
  if (kernel == nullptr) return false;
  call.outputs[0].tensor() = plain.Run(kernels, kernel, ctx);
  return true;
}

}  // namespace phi
