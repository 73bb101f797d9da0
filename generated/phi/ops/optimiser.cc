// Generated from the op specs. Do not edit.

#include "phi/ops/optimiser.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sgd_(Tensor param, Tensor learning_rate, Tensor grad, Tensor? master_param, bool
// multi_precision = false) -> Tensor(param_out), Tensor(master_param_out)
// kernel: sgd, sgd_rows

namespace phi {
void SgdInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*learning_rate*/,
    const phi::MetaTensor& /*grad*/, const phi::MetaTensor& /*master_param*/,
    bool /*multi_precision*/, phi::MetaTensor* /*param_out*/,
    phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SgdKernel(
    const DeviceContext&, const phi::DenseTensor& /*learning_rate*/,
    const phi::DenseTensor& /*grad*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void SgdRowsKernel(
    const DeviceContext&, const phi::DenseTensor& /*learning_rate*/,
    const phi::SparseCooTensor& /*grad*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::sgd_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::SgdInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<bool>(4), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::SgdKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::SgdRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::SparseCooTensor>(2), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "master_param_out", .is_optional = true, .updates = 3},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sgd_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Subtracts `learning_rate`, a tensor of one element, times `grad` from "
        "`param`. Those two may have\012any floating dtype. With `multi_precision` "
        "the step is taken on `master_param`, which is float32\012for a half "
        "`param`, and `param` becomes a rounded copy of it.\012\012`grad` may be a "
        "COO tensor with `sparse_dim` 1, such as the gradient of an embedding. "
        "Only the\012rows that it stores are then touched.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::sgd_

namespace phi {

std::tuple<phi::Tensor&, std::optional<phi::Tensor>&> sgd_(
    phi::Tensor& param, const phi::Tensor& learning_rate, const phi::Tensor& grad,
    std::optional<phi::Tensor>& master_param, bool multi_precision) {
  phi::detail::Call(
      op_defs::sgd_::kDef, {&param, &learning_rate, &grad, &master_param, &multi_precision},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// adam_(Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor?
// moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor? master_param, Tensor? skip_update,
// Scalar beta1 = 0.9, Scalar beta2 = 0.999, Scalar epsilon = 1e-08, bool lazy_mode = false,
// int64_t min_row_size_to_use_multithread = 1000, bool multi_precision = false, bool
// use_global_beta_pow = false, bool amsgrad = false) -> Tensor(param_out), Tensor(moment1_out),
// Tensor(moment2_out), Tensor(moment2_max_out), Tensor(beta1_pow_out), Tensor(beta2_pow_out),
// Tensor(master_param_out)
// kernel: adam, adam_rows

namespace phi {
void AdamInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*learning_rate*/, const phi::MetaTensor& /*moment1*/,
    const phi::MetaTensor& /*moment2*/, const phi::MetaTensor& /*moment2_max*/,
    const phi::MetaTensor& /*beta1_pow*/, const phi::MetaTensor& /*beta2_pow*/,
    const phi::MetaTensor& /*master_param*/, const phi::MetaTensor& /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    bool /*multi_precision*/, bool /*amsgrad*/, phi::MetaTensor* /*param_out*/,
    phi::MetaTensor* /*moment1_out*/, phi::MetaTensor* /*moment2_out*/,
    phi::MetaTensor* /*moment2_max_out*/, phi::MetaTensor* /*beta1_pow_out*/,
    phi::MetaTensor* /*beta2_pow_out*/, phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor* /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    bool /*lazy_mode*/, bool /*use_global_beta_pow*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment1_out*/, phi::DenseTensor* /*moment2_out*/,
    phi::DenseTensor* /*moment2_max_out*/, phi::DenseTensor* /*beta1_pow_out*/,
    phi::DenseTensor* /*beta2_pow_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor* /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    bool /*lazy_mode*/, bool /*use_global_beta_pow*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment1_out*/, phi::DenseTensor* /*moment2_out*/,
    phi::DenseTensor* /*moment2_max_out*/, phi::DenseTensor* /*beta1_pow_out*/,
    phi::DenseTensor* /*beta2_pow_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::adam_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AdamInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.get<phi::MetaTensor>(7), frame.get<phi::MetaTensor>(8),
      frame.get<phi::MetaTensor>(9), frame.get<phi::Scalar>(10), frame.get<phi::Scalar>(11),
      frame.get<phi::Scalar>(12), frame.get<bool>(15), frame.get<bool>(17),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(3),
      frame.output<phi::MetaTensor>(4), frame.output<phi::MetaTensor>(5),
      frame.output<phi::MetaTensor>(6));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AdamKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get_if<phi::DenseTensor>(9), frame.get<phi::Scalar>(10),
      frame.get<phi::Scalar>(11), frame.get<phi::Scalar>(12), frame.get<bool>(13),
      frame.get<bool>(16), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4), frame.output<phi::DenseTensor>(5),
      frame.output<phi::DenseTensor>(6));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::AdamRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get_if<phi::DenseTensor>(9), frame.get<phi::Scalar>(10),
      frame.get<phi::Scalar>(11), frame.get<phi::Scalar>(12), frame.get<bool>(13),
      frame.get<bool>(16), frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4), frame.output<phi::DenseTensor>(5),
      frame.output<phi::DenseTensor>(6));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "moment1", .type = phi::ArgumentType::kTensor},
    {.name = "moment2", .type = phi::ArgumentType::kTensor},
    {.name = "moment2_max", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "beta1_pow", .type = phi::ArgumentType::kTensor},
    {.name = "beta2_pow", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "skip_update", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "beta1", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "beta2", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.999); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1e-08); }},
    {
        .name = "lazy_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "min_row_size_to_use_multithread", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(1000); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_global_beta_pow", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "amsgrad", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment1_out", .updates = 3},
    {.name = "moment2_out", .updates = 4},
    {.name = "moment2_max_out", .is_optional = true, .updates = 5},
    {.name = "beta1_pow_out", .updates = 6},
    {.name = "beta2_pow_out", .updates = 7},
    {.name = "master_param_out", .is_optional = true, .updates = 8},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "adam_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of Adam on `param`. The moments start at 0. `beta1_pow` and "
        "`beta2_pow` have one\012element, start at `beta1` and `beta2`, and are "
        "multiplied by them after the step, unless\012`use_global_beta_pow` leaves "
        "that to the caller. All of this state has the dtype of `param`, or\012"
        "float32 if that is a half; `grad` and `learning_rate` may have any "
        "floating dtype.\012\012`amsgrad` divides by the greatest second moment so "
        "far, and keeps it in `moment2_max`. With\012`multi_precision` the step is "
        "taken on `master_param`, and `param` becomes a rounded copy of it.\012If "
        "the bool in `skip_update` is true, nothing changes.\012\012`grad` may be a "
        "COO tensor with `sparse_dim` 1, such as the gradient of an embedding. "
        "With\012`lazy_mode` only the rows that it stores are touched, in `param` "
        "and in the moments. Without,\012the step is that for its dense form. "
        "`min_row_size_to_use_multithread` has no effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::adam_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adam_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment1, phi::Tensor& moment2, std::optional<phi::Tensor>& moment2_max,
    phi::Tensor& beta1_pow, phi::Tensor& beta2_pow, std::optional<phi::Tensor>& master_param,
    const std::optional<phi::Tensor>& skip_update, const phi::Scalar& beta1,
    const phi::Scalar& beta2, const phi::Scalar& epsilon, bool lazy_mode,
    int64_t min_row_size_to_use_multithread, bool multi_precision, bool use_global_beta_pow,
    bool amsgrad) {
  phi::detail::Call(
      op_defs::adam_::kDef,
      {&param, &grad, &learning_rate, &moment1, &moment2, &moment2_max, &beta1_pow, &beta2_pow, &master_param, &skip_update, &beta1, &beta2, &epsilon, &lazy_mode, &min_row_size_to_use_multithread, &multi_precision, &use_global_beta_pow, &amsgrad},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(moment1, "moment1"), phi::detail::Output::Into(moment2, "moment2"), phi::detail::Output::Into(moment2_max, "moment2_max"), phi::detail::Output::Into(beta1_pow, "beta1_pow"), phi::detail::Output::Into(beta2_pow, "beta2_pow"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// adamw_(Tensor param, Tensor grad, Tensor learning_rate, Tensor moment1, Tensor moment2, Tensor?
// moment2_max, Tensor beta1_pow, Tensor beta2_pow, Tensor? master_param, Tensor? skip_update,
// Scalar beta1 = 0.9, Scalar beta2 = 0.999, Scalar epsilon = 1e-08, float lr_ratio = 1.0, float
// coeff = 0.01, bool with_decay = false, bool lazy_mode = false, int64_t
// min_row_size_to_use_multithread = 1000, bool multi_precision = false, bool use_global_beta_pow
// = false, bool amsgrad = false) -> Tensor(param_out), Tensor(moment1_out), Tensor(moment2_out),
// Tensor(moment2_max_out), Tensor(beta1_pow_out), Tensor(beta2_pow_out), Tensor(master_param_out)
// kernel: adamw, adamw_rows

namespace phi {
void AdamInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*learning_rate*/, const phi::MetaTensor& /*moment1*/,
    const phi::MetaTensor& /*moment2*/, const phi::MetaTensor& /*moment2_max*/,
    const phi::MetaTensor& /*beta1_pow*/, const phi::MetaTensor& /*beta2_pow*/,
    const phi::MetaTensor& /*master_param*/, const phi::MetaTensor& /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    bool /*multi_precision*/, bool /*amsgrad*/, phi::MetaTensor* /*param_out*/,
    phi::MetaTensor* /*moment1_out*/, phi::MetaTensor* /*moment2_out*/,
    phi::MetaTensor* /*moment2_max_out*/, phi::MetaTensor* /*beta1_pow_out*/,
    phi::MetaTensor* /*beta2_pow_out*/, phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamwKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor* /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    double /*lr_ratio*/, double /*coeff*/, bool /*with_decay*/, bool /*lazy_mode*/,
    bool /*use_global_beta_pow*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment1_out*/, phi::DenseTensor* /*moment2_out*/,
    phi::DenseTensor* /*moment2_max_out*/, phi::DenseTensor* /*beta1_pow_out*/,
    phi::DenseTensor* /*beta2_pow_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamwRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor* /*skip_update*/,
    const phi::Scalar& /*beta1*/, const phi::Scalar& /*beta2*/, const phi::Scalar& /*epsilon*/,
    double /*lr_ratio*/, double /*coeff*/, bool /*with_decay*/, bool /*lazy_mode*/,
    bool /*use_global_beta_pow*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment1_out*/, phi::DenseTensor* /*moment2_out*/,
    phi::DenseTensor* /*moment2_max_out*/, phi::DenseTensor* /*beta1_pow_out*/,
    phi::DenseTensor* /*beta2_pow_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::adamw_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AdamInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.get<phi::MetaTensor>(7), frame.get<phi::MetaTensor>(8),
      frame.get<phi::MetaTensor>(9), frame.get<phi::Scalar>(10), frame.get<phi::Scalar>(11),
      frame.get<phi::Scalar>(12), frame.get<bool>(18), frame.get<bool>(20),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(3),
      frame.output<phi::MetaTensor>(4), frame.output<phi::MetaTensor>(5),
      frame.output<phi::MetaTensor>(6));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AdamwKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get_if<phi::DenseTensor>(9), frame.get<phi::Scalar>(10),
      frame.get<phi::Scalar>(11), frame.get<phi::Scalar>(12), frame.get<double>(13),
      frame.get<double>(14), frame.get<bool>(15), frame.get<bool>(16), frame.get<bool>(19),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4), frame.output<phi::DenseTensor>(5),
      frame.output<phi::DenseTensor>(6));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::AdamwRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get_if<phi::DenseTensor>(9), frame.get<phi::Scalar>(10),
      frame.get<phi::Scalar>(11), frame.get<phi::Scalar>(12), frame.get<double>(13),
      frame.get<double>(14), frame.get<bool>(15), frame.get<bool>(16), frame.get<bool>(19),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4), frame.output<phi::DenseTensor>(5),
      frame.output<phi::DenseTensor>(6));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "moment1", .type = phi::ArgumentType::kTensor},
    {.name = "moment2", .type = phi::ArgumentType::kTensor},
    {.name = "moment2_max", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "beta1_pow", .type = phi::ArgumentType::kTensor},
    {.name = "beta2_pow", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "skip_update", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "beta1", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "beta2", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(0.999); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(1e-08); }},
    {
        .name = "lr_ratio", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
    {
        .name = "coeff", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.01); }},
    {
        .name = "with_decay", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "lazy_mode", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "min_row_size_to_use_multithread", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(1000); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_global_beta_pow", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "amsgrad", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment1_out", .updates = 3},
    {.name = "moment2_out", .updates = 4},
    {.name = "moment2_max_out", .is_optional = true, .updates = 5},
    {.name = "beta1_pow_out", .updates = 6},
    {.name = "beta2_pow_out", .updates = 7},
    {.name = "master_param_out", .is_optional = true, .updates = 8},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "adamw_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`adam_` at the rate `learning_rate * lr_ratio`. If `with_decay`, the "
        "weights are first\012multiplied by 1 minus that rate times `coeff`. With "
        "`lazy_mode`, only the stored rows decay.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::adamw_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adamw_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment1, phi::Tensor& moment2, std::optional<phi::Tensor>& moment2_max,
    phi::Tensor& beta1_pow, phi::Tensor& beta2_pow, std::optional<phi::Tensor>& master_param,
    const std::optional<phi::Tensor>& skip_update, const phi::Scalar& beta1,
    const phi::Scalar& beta2, const phi::Scalar& epsilon, double lr_ratio, double coeff,
    bool with_decay, bool lazy_mode, int64_t min_row_size_to_use_multithread, bool multi_precision,
    bool use_global_beta_pow, bool amsgrad) {
  phi::detail::Call(
      op_defs::adamw_::kDef,
      {&param, &grad, &learning_rate, &moment1, &moment2, &moment2_max, &beta1_pow, &beta2_pow, &master_param, &skip_update, &beta1, &beta2, &epsilon, &lr_ratio, &coeff, &with_decay, &lazy_mode, &min_row_size_to_use_multithread, &multi_precision, &use_global_beta_pow, &amsgrad},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(moment1, "moment1"), phi::detail::Output::Into(moment2, "moment2"), phi::detail::Output::Into(moment2_max, "moment2_max"), phi::detail::Output::Into(beta1_pow, "beta1_pow"), phi::detail::Output::Into(beta2_pow, "beta2_pow"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, moment1, moment2, moment2_max, beta1_pow, beta2_pow, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// adamax_(Tensor param, Tensor grad, Tensor learning_rate, Tensor moment, Tensor inf_norm, Tensor
// beta1_pow, Tensor? master_param, float beta1 = 0.9, float beta2 = 0.999, float epsilon = 1e-08,
// bool multi_precision = false) -> Tensor(param_out), Tensor(moment_out), Tensor(inf_norm_out),
// Tensor(master_param_out)
// kernel: adamax, adamax_rows

namespace phi {
void AdamaxInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*learning_rate*/, const phi::MetaTensor& /*moment*/,
    const phi::MetaTensor& /*inf_norm*/, const phi::MetaTensor& /*beta1_pow*/,
    const phi::MetaTensor& /*master_param*/, double /*beta1*/, double /*beta2*/, double /*epsilon*/,
    bool /*multi_precision*/, phi::MetaTensor* /*param_out*/, phi::MetaTensor* /*moment_out*/,
    phi::MetaTensor* /*inf_norm_out*/, phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamaxKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor& /*beta1_pow*/,
    double /*beta1*/, double /*beta2*/, double /*epsilon*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*inf_norm_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdamaxRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, const phi::DenseTensor& /*beta1_pow*/,
    double /*beta1*/, double /*beta2*/, double /*epsilon*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*inf_norm_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::adamax_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AdamaxInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.get<double>(7), frame.get<double>(8),
      frame.get<double>(9), frame.get<bool>(10), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(3));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AdamaxKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<phi::DenseTensor>(5), frame.get<double>(7),
      frame.get<double>(8), frame.get<double>(9), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(3));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::AdamaxRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.get<phi::DenseTensor>(5), frame.get<double>(7),
      frame.get<double>(8), frame.get<double>(9), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(3));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "moment", .type = phi::ArgumentType::kTensor},
    {.name = "inf_norm", .type = phi::ArgumentType::kTensor},
    {.name = "beta1_pow", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "beta1", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "beta2", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.999); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-08); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment_out", .updates = 3},
    {.name = "inf_norm_out", .updates = 4},
    {.name = "master_param_out", .is_optional = true, .updates = 6},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "adamax_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of Adamax. `inf_norm` becomes the greater of `abs(grad)` and\012"
        "`beta2 * inf_norm + epsilon`, and divides the corrected `moment`. "
        "`beta1_pow` starts at `beta1`,\012and the caller multiplies it by that "
        "after each step. Dtypes and `multi_precision` are as in\012`adam_`. For a "
        "COO `grad` of whole rows, the step is that for its dense form.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::adamax_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adamax_(
    phi::Tensor& param, const phi::Tensor& grad, const phi::Tensor& learning_rate,
    phi::Tensor& moment, phi::Tensor& inf_norm, const phi::Tensor& beta1_pow,
    std::optional<phi::Tensor>& master_param, double beta1, double beta2, double epsilon,
    bool multi_precision) {
  phi::detail::Call(
      op_defs::adamax_::kDef,
      {&param, &grad, &learning_rate, &moment, &inf_norm, &beta1_pow, &master_param, &beta1, &beta2, &epsilon, &multi_precision},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(moment, "moment"), phi::detail::Output::Into(inf_norm, "inf_norm"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, moment, inf_norm, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// momentum_(Tensor param, Tensor grad, Tensor velocity, Tensor learning_rate, Tensor?
// master_param, float mu, bool use_nesterov = false, str regularization_method = "", float
// regularization_coeff = 0.0, bool multi_precision = false, float rescale_grad = 1.0) ->
// Tensor(param_out), Tensor(velocity_out), Tensor(master_param_out)
// kernel: momentum, momentum_rows

namespace phi {
void MomentumInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*velocity*/, const phi::MetaTensor& /*learning_rate*/,
    const phi::MetaTensor& /*master_param*/, double /*mu*/,
    const std::string& /*regularization_method*/, bool /*multi_precision*/,
    phi::MetaTensor* /*param_out*/, phi::MetaTensor* /*velocity_out*/,
    phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MomentumKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*mu*/, bool /*use_nesterov*/,
    const std::string& /*regularization_method*/, double /*regularization_coeff*/,
    double /*rescale_grad*/, phi::DenseTensor* /*param_out*/, phi::DenseTensor* /*velocity_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MomentumRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*mu*/, bool /*use_nesterov*/,
    const std::string& /*regularization_method*/, double /*regularization_coeff*/,
    double /*rescale_grad*/, phi::DenseTensor* /*param_out*/, phi::DenseTensor* /*velocity_out*/,
    phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::momentum_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MomentumInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<double>(5),
      frame.get<std::string>(7), frame.get<bool>(9), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MomentumKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(3), frame.get<double>(5), frame.get<bool>(6),
      frame.get<std::string>(7), frame.get<double>(8), frame.get<double>(10),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::MomentumRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(3), frame.get<double>(5), frame.get<bool>(6),
      frame.get<std::string>(7), frame.get<double>(8), frame.get<double>(10),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "velocity", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "mu", .type = phi::ArgumentType::kDouble},
    {
        .name = "use_nesterov", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "regularization_method", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
    {
        .name = "regularization_coeff", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "rescale_grad", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "velocity_out", .updates = 2},
    {.name = "master_param_out", .is_optional = true, .updates = 4},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "momentum_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of SGD with momentum. The slope is `rescale_grad * grad`, "
        "plus\012`regularization_coeff * param` if `regularization_method` is "
        "\042l2_decay\042. `velocity` becomes\012`mu * velocity` plus the slope, and "
        "`param` falls by `learning_rate` times that or, with\012`use_nesterov`, "
        "times the slope plus `mu` times that. Dtypes and `multi_precision` are "
        "as in\012`adam_`. For a COO `grad` of whole rows, the step is that for "
        "its dense form.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::momentum_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> momentum_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& velocity,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& master_param, double mu,
    bool use_nesterov, const std::string& regularization_method, double regularization_coeff,
    bool multi_precision, double rescale_grad) {
  phi::detail::Call(
      op_defs::momentum_::kDef,
      {&param, &grad, &velocity, &learning_rate, &master_param, &mu, &use_nesterov, &regularization_method, &regularization_coeff, &multi_precision, &rescale_grad},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(velocity, "velocity"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, velocity, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// adagrad_(Tensor param, Tensor grad, Tensor moment, Tensor learning_rate, Tensor? master_param,
// float epsilon = 1e-06, bool multi_precision = false) -> Tensor(param_out), Tensor(moment_out),
// Tensor(master_param_out)
// kernel: adagrad, adagrad_rows

namespace phi {
void AdagradInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*moment*/, const phi::MetaTensor& /*learning_rate*/,
    const phi::MetaTensor& /*master_param*/, double /*epsilon*/, bool /*multi_precision*/,
    phi::MetaTensor* /*param_out*/, phi::MetaTensor* /*moment_out*/,
    phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdagradKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*epsilon*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdagradRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*epsilon*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::adagrad_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AdagradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<double>(5),
      frame.get<bool>(6), frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AdagradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(3), frame.get<double>(5), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::AdagradRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(3), frame.get<double>(5), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "moment", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-06); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment_out", .updates = 2},
    {.name = "master_param_out", .is_optional = true, .updates = 4},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "adagrad_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of Adagrad. `moment` gains the square of `grad`, and `param` "
        "falls by\012`learning_rate * grad / (sqrt(moment) + epsilon)`. Dtypes and "
        "`multi_precision` are as in\012`adam_`. For a COO `grad` of whole rows, "
        "only the rows that it stores are touched.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::adagrad_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adagrad_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& moment,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& master_param, double epsilon,
    bool multi_precision) {
  phi::detail::Call(
      op_defs::adagrad_::kDef,
      {&param, &grad, &moment, &learning_rate, &master_param, &epsilon, &multi_precision},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(moment, "moment"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, moment, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// adadelta_(Tensor param, Tensor grad, Tensor avg_squared_grad, Tensor avg_squared_update, Tensor
// learning_rate, Tensor? master_param, float rho = 0.95, float epsilon = 1e-06, bool
// multi_precision = false) -> Tensor(param_out), Tensor(moment_out), Tensor(inf_norm_out),
// Tensor(master_param_out)
// kernel: adadelta, adadelta_rows

namespace phi {
void AdadeltaInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*grad*/,
    const phi::MetaTensor& /*avg_squared_grad*/, const phi::MetaTensor& /*avg_squared_update*/,
    const phi::MetaTensor& /*learning_rate*/, const phi::MetaTensor& /*master_param*/,
    double /*rho*/, double /*epsilon*/, bool /*multi_precision*/, phi::MetaTensor* /*param_out*/,
    phi::MetaTensor* /*moment_out*/, phi::MetaTensor* /*inf_norm_out*/,
    phi::MetaTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdadeltaKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*rho*/, double /*epsilon*/,
    phi::DenseTensor* /*param_out*/, phi::DenseTensor* /*moment_out*/,
    phi::DenseTensor* /*inf_norm_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void AdadeltaRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*rho*/, double /*epsilon*/,
    phi::DenseTensor* /*param_out*/, phi::DenseTensor* /*moment_out*/,
    phi::DenseTensor* /*inf_norm_out*/, phi::DenseTensor* /*master_param_out*/);
}

namespace phi::op_defs::adadelta_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::AdadeltaInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<double>(6), frame.get<double>(7), frame.get<bool>(8),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(3));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::AdadeltaKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(4), frame.get<double>(6), frame.get<double>(7),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::AdadeltaRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(1),
      frame.get<phi::DenseTensor>(4), frame.get<double>(6), frame.get<double>(7),
      frame.output<phi::DenseTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "avg_squared_grad", .type = phi::ArgumentType::kTensor},
    {.name = "avg_squared_update", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "rho", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.95); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-06); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment_out", .updates = 2},
    {.name = "inf_norm_out", .updates = 3},
    {.name = "master_param_out", .is_optional = true, .updates = 5},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "adadelta_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of Adadelta. The update is `grad` times the root of\012"
        "`(avg_squared_update + epsilon) / (avg_squared_grad + epsilon)`, of "
        "which the first average is\012the old one and the second the new, and "
        "`param` falls by `learning_rate` times it. Both averages\012decay by "
        "`rho`. Dtypes and `multi_precision` are as in `adam_`. For a COO "
        "`grad` of whole rows,\012the step is that for its dense form.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::adadelta_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&> adadelta_(
    phi::Tensor& param, const phi::Tensor& grad, phi::Tensor& avg_squared_grad,
    phi::Tensor& avg_squared_update, const phi::Tensor& learning_rate,
    std::optional<phi::Tensor>& master_param, double rho, double epsilon, bool multi_precision) {
  phi::detail::Call(
      op_defs::adadelta_::kDef,
      {&param, &grad, &avg_squared_grad, &avg_squared_update, &learning_rate, &master_param, &rho, &epsilon, &multi_precision},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(avg_squared_grad, "avg_squared_grad"), phi::detail::Output::Into(avg_squared_update, "avg_squared_update"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, avg_squared_grad, avg_squared_update, master_param};
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// rmsprop_(Tensor param, Tensor mean_square, Tensor grad, Tensor moment, Tensor learning_rate,
// Tensor? mean_grad, Tensor? master_param, float epsilon = 1e-10, float decay = 0.9, float
// momentum = 0.0, bool centered = false, bool multi_precision = false) -> Tensor(param_out),
// Tensor(moment_out), Tensor(mean_square_out), Tensor(mean_grad_out), Tensor(master_param_outs)
// kernel: rmsprop, rmsprop_rows

namespace phi {
void RmspropInferMeta(
    const phi::MetaTensor& /*param*/, const phi::MetaTensor& /*mean_square*/,
    const phi::MetaTensor& /*grad*/, const phi::MetaTensor& /*moment*/,
    const phi::MetaTensor& /*learning_rate*/, const phi::MetaTensor& /*mean_grad*/,
    const phi::MetaTensor& /*master_param*/, double /*epsilon*/, double /*decay*/,
    double /*momentum*/, bool /*centered*/, bool /*multi_precision*/,
    phi::MetaTensor* /*param_out*/, phi::MetaTensor* /*moment_out*/,
    phi::MetaTensor* /*mean_square_out*/, phi::MetaTensor* /*mean_grad_out*/,
    phi::MetaTensor* /*master_param_outs*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RmspropKernel(
    const DeviceContext&, const phi::DenseTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*epsilon*/, double /*decay*/,
    double /*momentum*/, bool /*centered*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*mean_square_out*/,
    phi::DenseTensor* /*mean_grad_out*/, phi::DenseTensor* /*master_param_outs*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void RmspropRowsKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*grad*/,
    const phi::DenseTensor& /*learning_rate*/, double /*epsilon*/, double /*decay*/,
    double /*momentum*/, bool /*centered*/, phi::DenseTensor* /*param_out*/,
    phi::DenseTensor* /*moment_out*/, phi::DenseTensor* /*mean_square_out*/,
    phi::DenseTensor* /*mean_grad_out*/, phi::DenseTensor* /*master_param_outs*/);
}

namespace phi::op_defs::rmsprop_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::RmspropInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<phi::MetaTensor>(5),
      frame.get<phi::MetaTensor>(6), frame.get<double>(7), frame.get<double>(8),
      frame.get<double>(9), frame.get<bool>(10), frame.get<bool>(11),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2), frame.output<phi::MetaTensor>(3),
      frame.output<phi::MetaTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::RmspropKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(4), frame.get<double>(7), frame.get<double>(8),
      frame.get<double>(9), frame.get<bool>(10), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(3), frame.output<phi::DenseTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::RmspropRowsKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(2),
      frame.get<phi::DenseTensor>(4), frame.get<double>(7), frame.get<double>(8),
      frame.get<double>(9), frame.get<bool>(10), frame.output<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(2),
      frame.output<phi::DenseTensor>(3), frame.output<phi::DenseTensor>(4));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "param", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "mean_square", .type = phi::ArgumentType::kTensor},
    {.name = "grad", .type = phi::ArgumentType::kTensor},
    {.name = "moment", .type = phi::ArgumentType::kTensor},
    {.name = "learning_rate", .type = phi::ArgumentType::kTensor},
    {.name = "mean_grad", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {.name = "master_param", .type = phi::ArgumentType::kOptionalTensor, .is_optional = true},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-10); }},
    {
        .name = "decay", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "momentum", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "centered", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "multi_precision", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "param_out", .updates = 0},
    {.name = "moment_out", .updates = 3},
    {.name = "mean_square_out", .updates = 1},
    {.name = "mean_grad_out", .is_optional = true, .updates = 5},
    {.name = "master_param_outs", .is_optional = true, .updates = 6},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "rmsprop_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "One step of RMSProp. `mean_square` averages the square of `grad` and, "
        "if `centered`, `mean_grad`\012averages `grad`; both decay by `decay`. The "
        "variance is the first, less the square of the second\012if `centered`. "
        "`moment` becomes `momentum * moment` plus\012`learning_rate * grad / "
        "sqrt(variance + epsilon)`, and `param` falls by it. Dtypes and\012"
        "`multi_precision` are as in `adam_`. For a COO `grad` of whole rows, "
        "the step is that for its\012dense form.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::rmsprop_

namespace phi {

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&, std::optional<phi::Tensor>&, std::optional<phi::Tensor>&> rmsprop_(
    phi::Tensor& param, phi::Tensor& mean_square, const phi::Tensor& grad, phi::Tensor& moment,
    const phi::Tensor& learning_rate, std::optional<phi::Tensor>& mean_grad,
    std::optional<phi::Tensor>& master_param, double epsilon, double decay, double momentum,
    bool centered, bool multi_precision) {
  phi::detail::Call(
      op_defs::rmsprop_::kDef,
      {&param, &mean_square, &grad, &moment, &learning_rate, &mean_grad, &master_param, &epsilon, &decay, &momentum, &centered, &multi_precision},
      {phi::detail::Output::Into(param, "param"), phi::detail::Output::Into(moment, "moment"), phi::detail::Output::Into(mean_square, "mean_square"), phi::detail::Output::Into(mean_grad, "mean_grad"), phi::detail::Output::Into(master_param, "master_param")});
  return {param, moment, mean_square, mean_grad, master_param};
}

}  // namespace phi
