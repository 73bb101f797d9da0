// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/point_clouds.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// conv3d(Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1}, int[] strides =
// {1}, int groups = 1, bool subm = false, str key = "") -> Tensor(out)
// kernel: conv3d_coo

namespace phi::sparse {
void Conv3dInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*kernel*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, int /*groups*/, bool /*subm*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void Conv3dCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*kernel*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, int /*groups*/, bool /*subm*/,
    phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::conv3d_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::conv3d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv3dInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<int>(5),
      frame.get<bool>(6), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv3dCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<int>(5),
      frame.get<bool>(6), frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "subm", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "key", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv3d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Convolves the sites of the COO tensor x, [batch, depth, height, width, "
        "channels], whose last\012axis is dense. `kernel` is [depth, height, "
        "width, channels / groups, output channels]. Both may\012lack the depth. A "
        "list holds a number for each spatial axis, or one for them all.\012\012The "
        "result has a site wherever the window covers one of x. With `subm`, a "
        "submanifold\012convolution, the window is centred on each site of x "
        "instead: `paddings` and `strides` have no\012effect, and the result "
        "shares the coalesced pattern of x. What the window joins is cached on\012"
        "that pattern, so `key` has no effect.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::conv3d_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv3d

namespace phi::sparse {

phi::Tensor conv3d(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm,
    const std::string& key) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv3d::kDef, {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key},
      {&out});
  return out;
}

phi::Tensor& conv3d_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings, const std::vector<int>& dilations,
    const std::vector<int>& strides, int groups, bool subm, const std::string& key) {
  phi::detail::Call(
      op_defs::conv3d::kDef, {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// conv3d_Grad(Tensor x, Tensor kernel, Tensor out, Tensor out_grad, int[] paddings = {0}, int[]
// dilations = {1}, int[] strides = {1}, int groups = 1, bool subm = false, str key = "") ->
// Tensor(x_grad), Tensor(kernel_grad)

namespace phi::sparse::op_defs::conv3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::conv3d_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& kernel = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& paddings = frame.get<std::vector<int>>(4);
  const auto& dilations = frame.get<std::vector<int>>(5);
  const auto& strides = frame.get<std::vector<int>>(6);
  const auto& groups = frame.get<int>(7);
  const auto& subm = frame.get<bool>(8);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = kernel;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = paddings;
  const std::vector<int>& A4 = dilations;
  const std::vector<int>& A5 = strides;
  const int& A6 = groups;
  const bool& A7 = subm;
  phi::detail::Call(
      phi::sparse::op_defs::conv3d_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "kernel", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "subm", .type = phi::ArgumentType::kBool},
    {.name = "key", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "kernel_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::conv3d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv3d_Grad

// -------------------------------------------------------------------------------------------------
// conv3d_grad(Tensor x, Tensor kernel, Tensor out_grad, int[] paddings = {0}, int[] dilations =
// {1}, int[] strides = {1}, int groups = 1, bool subm = false) -> Tensor(x_grad),
// Tensor(kernel_grad)
// kernel: conv3d_coo_grad

namespace phi::sparse {
void Conv3dGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*kernel*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, const std::vector<int>& /*strides*/, int /*groups*/,
    bool /*subm*/, phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*kernel_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void Conv3dCooGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*kernel*/,
    const phi::SparseCooTensor& /*out_grad*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, const std::vector<int>& /*strides*/, int /*groups*/,
    bool /*subm*/, phi::SparseCooTensor* /*x_grad*/, phi::DenseTensor* /*kernel_grad*/);
}

namespace phi::sparse::op_defs::conv3d_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv3dGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<int>(6), frame.get<bool>(7),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv3dCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::SparseCooTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<int>(6), frame.get<bool>(7),
      frame.output<phi::SparseCooTensor>(0), frame.output<phi::DenseTensor>(1));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "subm", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "kernel_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv3d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv3d_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> conv3d_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out_grad,
    const std::vector<int>& paddings, const std::vector<int>& dilations,
    const std::vector<int>& strides, int groups, bool subm) {
  phi::Tensor x_grad;
  phi::Tensor kernel_grad;
  phi::detail::Call(
      op_defs::conv3d_grad::kDef,
      {&x, &kernel, &out_grad, &paddings, &dilations, &strides, &groups, &subm},
      {&x_grad, &kernel_grad});
  return {x_grad, kernel_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&> conv3d_grad_out(
    phi::Tensor& x_grad, phi::Tensor& kernel_grad, const phi::Tensor& x, const phi::Tensor& kernel,
    const phi::Tensor& out_grad, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm) {
  phi::detail::Call(
      op_defs::conv3d_grad::kDef,
      {&x, &kernel, &out_grad, &paddings, &dilations, &strides, &groups, &subm},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(kernel_grad, "kernel_grad")});
  return {x_grad, kernel_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// conv3d_implicit_gemm(Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1},
// int[] strides = {1}, int groups = 1, bool subm = false, str key = "") -> Tensor(out)
// invoke: sparse.conv3d(x, kernel, paddings, dilations, strides, groups, subm, key)

namespace phi::sparse::op_defs::conv3d_implicit_gemm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::conv3d_implicit_gemm {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& kernel = frame.get<phi::Tensor>(1);
  const auto& paddings = frame.get<std::vector<int>>(2);
  const auto& dilations = frame.get<std::vector<int>>(3);
  const auto& strides = frame.get<std::vector<int>>(4);
  const auto& groups = frame.get<int>(5);
  const auto& subm = frame.get<bool>(6);
  const auto& key = frame.get<std::string>(7);
  *frame.output<phi::Tensor>(0) =
      phi::sparse::conv3d(x, kernel, paddings, dilations, strides, groups, subm, key);
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "kernel", .type = phi::ArgumentType::kTensor},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "subm", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "key", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv3d_implicit_gemm",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Another name for `conv3d`, which makes no gathered copy of its input "
        "either.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::conv3d_implicit_gemm_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv3d_implicit_gemm

namespace phi::sparse {

phi::Tensor conv3d_implicit_gemm(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm,
    const std::string& key) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv3d_implicit_gemm::kDef,
      {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key}, {&out});
  return out;
}

phi::Tensor& conv3d_implicit_gemm_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings, const std::vector<int>& dilations,
    const std::vector<int>& strides, int groups, bool subm, const std::string& key) {
  phi::detail::Call(
      op_defs::conv3d_implicit_gemm::kDef,
      {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// conv3d_implicit_gemm_grad(Tensor x, Tensor kernel, Tensor out, Tensor out_grad, int[] paddings
// = {0}, int[] dilations = {1}, int[] strides = {1}, int groups = 1, bool subm = false, str key =
// "") -> Tensor(x_grad), Tensor(kernel_grad)

namespace phi::sparse::op_defs::conv3d_implicit_gemm_grad {

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1111},
    {.parameter = 1, .reads = 0b1111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "kernel", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "subm", .type = phi::ArgumentType::kBool},
    {.name = "key", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "kernel_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv3d_implicit_gemm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::conv3d_implicit_gemm::kDef, .inputs = kInputs},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv3d_implicit_gemm_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> conv3d_implicit_gemm_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm,
    const std::string& key) {
  phi::Tensor x_grad;
  phi::Tensor kernel_grad;
  phi::detail::Call(
      op_defs::conv3d_implicit_gemm_grad::kDef,
      {&x, &kernel, &out, &out_grad, &paddings, &dilations, &strides, &groups, &subm, &key},
      {&x_grad, &kernel_grad});
  return {x_grad, kernel_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// conv2d(Tensor x, Tensor kernel, int[] paddings = {0}, int[] dilations = {1}, int[] strides =
// {1}, int groups = 1, bool subm = false, str key = "") -> Tensor(out)
// kernel: conv3d_coo

namespace phi::sparse {
void Conv2dInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*kernel*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, int /*groups*/, bool /*subm*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void Conv3dCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*kernel*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, int /*groups*/, bool /*subm*/,
    phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::conv2d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::conv2d {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv2dInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<int>(5),
      frame.get<bool>(6), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::Conv3dCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4), frame.get<int>(5),
      frame.get<bool>(6), frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "groups", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
    {
        .name = "subm", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "key", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute(""); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv2d",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`conv3d` for x of [batch, height, width, channels] alone. `kernel` is\012"
        "[height, width, channels / groups, output channels].",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::conv2d_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv2d

namespace phi::sparse {

phi::Tensor conv2d(
    const phi::Tensor& x, const phi::Tensor& kernel, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm,
    const std::string& key) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::conv2d::kDef, {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key},
      {&out});
  return out;
}

phi::Tensor& conv2d_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& kernel,
    const std::vector<int>& paddings, const std::vector<int>& dilations,
    const std::vector<int>& strides, int groups, bool subm, const std::string& key) {
  phi::detail::Call(
      op_defs::conv2d::kDef, {&x, &kernel, &paddings, &dilations, &strides, &groups, &subm, &key},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// conv2d_grad(Tensor x, Tensor kernel, Tensor out, Tensor out_grad, int[] paddings = {0}, int[]
// dilations = {1}, int[] strides = {1}, int groups = 1, bool subm = false, str key = "") ->
// Tensor(x_grad), Tensor(kernel_grad)

namespace phi::sparse::op_defs::conv3d_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::conv2d_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& kernel = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& paddings = frame.get<std::vector<int>>(4);
  const auto& dilations = frame.get<std::vector<int>>(5);
  const auto& strides = frame.get<std::vector<int>>(6);
  const auto& groups = frame.get<int>(7);
  const auto& subm = frame.get<bool>(8);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = kernel;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = paddings;
  const std::vector<int>& A4 = dilations;
  const std::vector<int>& A5 = strides;
  const int& A6 = groups;
  const bool& A7 = subm;
  phi::detail::Call(
      phi::sparse::op_defs::conv3d_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1011},
    {.parameter = 1, .reads = 0b1011},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "kernel", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
    {.name = "groups", .type = phi::ArgumentType::kInt},
    {.name = "subm", .type = phi::ArgumentType::kBool},
    {.name = "key", .type = phi::ArgumentType::kString},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "kernel_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.conv2d_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::conv2d::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::conv2d_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor> conv2d_grad(
    const phi::Tensor& x, const phi::Tensor& kernel, const phi::Tensor& out,
    const phi::Tensor& out_grad, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides, int groups, bool subm,
    const std::string& key) {
  phi::Tensor x_grad;
  phi::Tensor kernel_grad;
  phi::detail::Call(
      op_defs::conv2d_grad::kDef,
      {&x, &kernel, &out, &out_grad, &paddings, &dilations, &strides, &groups, &subm, &key},
      {&x_grad, &kernel_grad});
  return {x_grad, kernel_grad};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// maxpool(Tensor x, int[] kernel_sizes, int[] paddings = {0}, int[] dilations = {1}, int[]
// strides = {1}) -> Tensor(out)
// kernel: maxpool_coo

namespace phi::sparse {
void MaxpoolInferMeta(
    const phi::MetaTensor& /*x*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaxpoolCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/,
    const std::vector<int>& /*kernel_sizes*/, const std::vector<int>& /*paddings*/,
    const std::vector<int>& /*dilations*/, const std::vector<int>& /*strides*/,
    phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::maxpool_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::maxpool {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MaxpoolInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MaxpoolCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<std::vector<int>>(1), frame.get<std::vector<int>>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.maxpool",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "For each channel, the greatest value among the sites that a window "
        "covers. x, the lists and the\012sites of the result are as in `conv3d`. "
        "Absent sites take no part, and NaN propagates. Each site\012that ties for "
        "a maximum gets its whole gradient.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::maxpool_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::maxpool

namespace phi::sparse {

phi::Tensor maxpool(
    const phi::Tensor& x, const std::vector<int>& kernel_sizes, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides) {
  phi::Tensor out;
  phi::detail::Call(
      op_defs::maxpool::kDef, {&x, &kernel_sizes, &paddings, &dilations, &strides}, {&out});
  return out;
}

phi::Tensor& maxpool_out(
    phi::Tensor& out, const phi::Tensor& x, const std::vector<int>& kernel_sizes,
    const std::vector<int>& paddings, const std::vector<int>& dilations,
    const std::vector<int>& strides) {
  phi::detail::Call(
      op_defs::maxpool::kDef, {&x, &kernel_sizes, &paddings, &dilations, &strides},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// maxpool_Grad(Tensor x, Tensor out, Tensor out_grad, int[] kernel_sizes, int[] paddings = {0},
// int[] dilations = {1}, int[] strides = {1}) -> Tensor(x_grad)

namespace phi::sparse::op_defs::maxpool_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::maxpool_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& kernel_sizes = frame.get<std::vector<int>>(3);
  const auto& paddings = frame.get<std::vector<int>>(4);
  const auto& dilations = frame.get<std::vector<int>>(5);
  const auto& strides = frame.get<std::vector<int>>(6);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out;
  const phi::Tensor& A2 = out_grad;
  const std::vector<int>& A3 = kernel_sizes;
  const std::vector<int>& A4 = paddings;
  const std::vector<int>& A5 = dilations;
  const std::vector<int>& A6 = strides;
  phi::detail::Call(
      phi::sparse::op_defs::maxpool_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b111},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {.name = "paddings", .type = phi::ArgumentType::kIntList},
    {.name = "dilations", .type = phi::ArgumentType::kIntList},
    {.name = "strides", .type = phi::ArgumentType::kIntList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.maxpool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::maxpool::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::maxpool_Grad

// -------------------------------------------------------------------------------------------------
// maxpool_grad(Tensor x, Tensor out, Tensor out_grad, int[] kernel_sizes, int[] paddings = {0},
// int[] dilations = {1}, int[] strides = {1}) -> Tensor(x_grad)
// kernel: maxpool_coo_grad

namespace phi::sparse {
void MaxpoolGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out*/,
    const phi::MetaTensor& /*out_grad*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MaxpoolCooGradKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::SparseCooTensor& /*out*/,
    const phi::SparseCooTensor& /*out_grad*/, const std::vector<int>& /*kernel_sizes*/,
    const std::vector<int>& /*paddings*/, const std::vector<int>& /*dilations*/,
    const std::vector<int>& /*strides*/, phi::SparseCooTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::maxpool_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::MaxpoolGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<std::vector<int>>(6),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::MaxpoolCooGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::SparseCooTensor>(1), frame.get<phi::SparseCooTensor>(2),
      frame.get<std::vector<int>>(3), frame.get<std::vector<int>>(4),
      frame.get<std::vector<int>>(5), frame.get<std::vector<int>>(6),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::COO, phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "kernel_sizes", .type = phi::ArgumentType::kIntList},
    {
        .name = "paddings", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{0}); }},
    {
        .name = "dilations", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
    {
        .name = "strides", .type = phi::ArgumentType::kIntList,
        .default_value = [] { return phi::Attribute(std::vector<phi::Scalar>{1}); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.maxpool_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::maxpool_grad

namespace phi::sparse {

phi::Tensor maxpool_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::maxpool_grad::kDef,
      {&x, &out, &out_grad, &kernel_sizes, &paddings, &dilations, &strides}, {&x_grad});
  return x_grad;
}

phi::Tensor& maxpool_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad,
    const std::vector<int>& kernel_sizes, const std::vector<int>& paddings,
    const std::vector<int>& dilations, const std::vector<int>& strides) {
  phi::detail::Call(
      op_defs::maxpool_grad::kDef,
      {&x, &out, &out_grad, &kernel_sizes, &paddings, &dilations, &strides},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// batch_norm_(Tensor x, Tensor mean, Tensor variance, Tensor scale, Tensor bias, bool is_test =
// false, float momentum = 0.9, float epsilon = 1e-05, str data_format = "NDHWC", bool
// use_global_stats = false, bool trainable_statistics = false) -> Tensor(out), Tensor(mean_out),
// Tensor(variance_out), Tensor(saved_mean), Tensor(saved_variance)
// kernel: batch_norm_sparse

namespace phi::sparse {
void BatchNormInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*mean*/,
    const phi::MetaTensor& /*variance*/, const phi::MetaTensor& /*scale*/,
    const phi::MetaTensor& /*bias*/, double /*momentum*/, double /*epsilon*/,
    const std::string& /*data_format*/, phi::MetaTensor* /*out*/, phi::MetaTensor* /*mean_out*/,
    phi::MetaTensor* /*variance_out*/, phi::MetaTensor* /*saved_mean*/,
    phi::MetaTensor* /*saved_variance*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void BatchNormSparseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*scale*/,
    const phi::DenseTensor& /*bias*/, bool /*is_test*/, double /*momentum*/, double /*epsilon*/,
    const std::string& /*data_format*/, bool /*use_global_stats*/, bool /*trainable_statistics*/,
    phi::SparseTensor* /*out*/, phi::DenseTensor* /*mean_out*/, phi::DenseTensor* /*variance_out*/,
    phi::DenseTensor* /*saved_mean*/, phi::DenseTensor* /*saved_variance*/);
}

namespace phi::sparse::op_defs::batch_norm_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::batch_norm_ {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<double>(6),
      frame.get<double>(7), frame.get<std::string>(8), frame.output<phi::MetaTensor>(0),
      frame.output<phi::MetaTensor>(1), frame.output<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(3), frame.output<phi::MetaTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4), frame.get<bool>(5),
      frame.get<double>(6), frame.get<double>(7), frame.get<std::string>(8), frame.get<bool>(9),
      frame.get<bool>(10), frame.output<phi::SparseCooTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormSparseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(3), frame.get<phi::DenseTensor>(4), frame.get<bool>(5),
      frame.get<double>(6), frame.get<double>(7), frame.get<std::string>(8), frame.get<bool>(9),
      frame.get<bool>(10), frame.output<phi::SparseCsrTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(3),
      frame.output<phi::DenseTensor>(4));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "momentum", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.9); }},
    {
        .name = "epsilon", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NDHWC"); }},
    {
        .name = "use_global_stats", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "trainable_statistics", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
    {.name = "mean_out", .updates = 1},
    {.name = "variance_out", .updates = 2},
    {.name = "saved_mean", .is_intermediate = true},
    {.name = "saved_variance", .is_intermediate = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.batch_norm_",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "(x - mean) / sqrt(variance + epsilon) * scale + bias for each channel, "
        "on the coalesced pattern\012of x. The channels are the last axis. With "
        "the `data_format` NCHW or NCDHW they are the only\012dense axis, or axis "
        "1 if there is none. The four vectors have the dtype of x.\012\012In training "
        "it uses the mean and the biased variance of each channel's stored "
        "values, and moves\012the running `mean` and `variance` towards those by 1 "
        "- `momentum`, unless the channel has none.\012It uses the running "
        "statistics instead, and leaves them as they are, with "
        "`use_global_stats`,\012or with `is_test` and without "
        "`trainable_statistics`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::batch_norm_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::batch_norm_

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor&, phi::Tensor&> batch_norm_(
    const phi::Tensor& x, phi::Tensor& mean, phi::Tensor& variance, const phi::Tensor& scale,
    const phi::Tensor& bias, bool is_test, double momentum, double epsilon,
    const std::string& data_format, bool use_global_stats, bool trainable_statistics) {
  phi::Tensor out;
  phi::Tensor saved_mean;
  phi::Tensor saved_variance;
  phi::detail::Call(
      op_defs::batch_norm_::kDef,
      {&x, &mean, &variance, &scale, &bias, &is_test, &momentum, &epsilon, &data_format, &use_global_stats, &trainable_statistics},
      {&out, phi::detail::Output::Into(mean, "mean"), phi::detail::Output::Into(variance, "variance"), &saved_mean, &saved_variance});
  return {out, mean, variance};
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// batch_norm_Grad(Tensor x, Tensor mean, Tensor variance, Tensor scale, Tensor bias, Tensor out,
// Tensor mean_out, Tensor variance_out, Tensor saved_mean, Tensor saved_variance, Tensor
// out_grad, Tensor mean_out_grad, Tensor variance_out_grad, bool is_test = false, float momentum
// = 0.9, float epsilon = 1e-05, str data_format = "NDHWC", bool use_global_stats = false, bool
// trainable_statistics = false) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)

namespace phi::sparse::op_defs::batch_norm_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::batch_norm_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& scale = frame.get<phi::Tensor>(3);
  const auto& saved_mean = frame.get<phi::Tensor>(8);
  const auto& saved_variance = frame.get<phi::Tensor>(9);
  const auto& out_grad = frame.get<phi::Tensor>(10);
  const auto& is_test = frame.get<bool>(13);
  const auto& data_format = frame.get<std::string>(16);
  const auto& use_global_stats = frame.get<bool>(17);
  const auto& trainable_statistics = frame.get<bool>(18);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = scale;
  const phi::Tensor& A2 = saved_mean;
  const phi::Tensor& A3 = saved_variance;
  const phi::Tensor& A4 = out_grad;
  const std::string& A5 = data_format;
  const bool& A6 = is_test;
  const bool& A7 = use_global_stats;
  const bool& A8 = trainable_statistics;
  phi::detail::Call(
      phi::sparse::op_defs::batch_norm_grad::kDef, {&A0, &A1, &A2, &A3, &A4, &A5, &A6, &A7, &A8},
      {frame.output<phi::Tensor>(0), frame.output<phi::Tensor>(1), frame.output<phi::Tensor>(2)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b0011100001001},
    {.parameter = 3, .reads = 0b0011100001001},
    {.parameter = 4, .reads = 0b0011100001001},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "mean", .type = phi::ArgumentType::kTensor},
    {.name = "variance", .type = phi::ArgumentType::kTensor},
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "bias", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "mean_out", .type = phi::ArgumentType::kTensor},
    {.name = "variance_out", .type = phi::ArgumentType::kTensor},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "mean_out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "variance_out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "is_test", .type = phi::ArgumentType::kBool},
    {.name = "momentum", .type = phi::ArgumentType::kDouble},
    {.name = "epsilon", .type = phi::ArgumentType::kDouble},
    {.name = "data_format", .type = phi::ArgumentType::kString},
    {.name = "use_global_stats", .type = phi::ArgumentType::kBool},
    {.name = "trainable_statistics", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.batch_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::batch_norm_::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::batch_norm_Grad

// -------------------------------------------------------------------------------------------------
// batch_norm_grad(Tensor x, Tensor scale, Tensor saved_mean, Tensor saved_variance, Tensor
// out_grad, str data_format = "NDHWC", bool is_test = false, bool use_global_stats = false, bool
// trainable_statistics = false) -> Tensor(x_grad), Tensor(scale_grad), Tensor(bias_grad)
// kernel: batch_norm_sparse_grad

namespace phi::sparse {
void BatchNormGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*scale*/,
    const phi::MetaTensor& /*saved_mean*/, const phi::MetaTensor& /*saved_variance*/,
    const phi::MetaTensor& /*out_grad*/, const std::string& /*data_format*/,
    phi::MetaTensor* /*x_grad*/, phi::MetaTensor* /*scale_grad*/, phi::MetaTensor* /*bias_grad*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void BatchNormSparseGradKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, const phi::DenseTensor& /*scale*/,
    const phi::DenseTensor& /*saved_mean*/, const phi::DenseTensor& /*saved_variance*/,
    const phi::SparseTensor& /*out_grad*/, const std::string& /*data_format*/, bool /*is_test*/,
    bool /*use_global_stats*/, bool /*trainable_statistics*/, phi::SparseTensor* /*x_grad*/,
    phi::DenseTensor* /*scale_grad*/, phi::DenseTensor* /*bias_grad*/);
}

namespace phi::sparse::op_defs::batch_norm_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<phi::MetaTensor>(3), frame.get<phi::MetaTensor>(4), frame.get<std::string>(5),
      frame.output<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<phi::SparseCooTensor>(4), frame.get<std::string>(5),
      frame.get<bool>(6), frame.get<bool>(7), frame.get<bool>(8),
      frame.output<phi::SparseCooTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::BatchNormSparseGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.get<phi::DenseTensor>(3), frame.get<phi::SparseCsrTensor>(4), frame.get<std::string>(5),
      frame.get<bool>(6), frame.get<bool>(7), frame.get<bool>(8),
      frame.output<phi::SparseCsrTensor>(0), frame.output<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(2));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::COO}, {phi::Format::COO, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE, phi::Format::CSR}, {phi::Format::CSR, phi::Format::DENSE, phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "scale", .type = phi::ArgumentType::kTensor},
    {.name = "saved_mean", .type = phi::ArgumentType::kTensor},
    {.name = "saved_variance", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {
        .name = "data_format", .type = phi::ArgumentType::kString,
        .default_value = [] { return phi::Attribute("NDHWC"); }},
    {
        .name = "is_test", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "use_global_stats", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
    {
        .name = "trainable_statistics", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "scale_grad"},
    {.name = "bias_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.batch_norm_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The gradient of `batch_norm_`. `saved_mean` is the mean that it used, "
        "and `saved_variance` is\0121 / sqrt(variance + epsilon).",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::batch_norm_grad

namespace phi::sparse {

std::tuple<phi::Tensor, phi::Tensor, phi::Tensor> batch_norm_grad(
    const phi::Tensor& x, const phi::Tensor& scale, const phi::Tensor& saved_mean,
    const phi::Tensor& saved_variance, const phi::Tensor& out_grad, const std::string& data_format,
    bool is_test, bool use_global_stats, bool trainable_statistics) {
  phi::Tensor x_grad;
  phi::Tensor scale_grad;
  phi::Tensor bias_grad;
  phi::detail::Call(
      op_defs::batch_norm_grad::kDef,
      {&x, &scale, &saved_mean, &saved_variance, &out_grad, &data_format, &is_test, &use_global_stats, &trainable_statistics},
      {&x_grad, &scale_grad, &bias_grad});
  return {x_grad, scale_grad, bias_grad};
}

std::tuple<phi::Tensor&, phi::Tensor&, phi::Tensor&> batch_norm_grad_out(
    phi::Tensor& x_grad, phi::Tensor& scale_grad, phi::Tensor& bias_grad, const phi::Tensor& x,
    const phi::Tensor& scale, const phi::Tensor& saved_mean, const phi::Tensor& saved_variance,
    const phi::Tensor& out_grad, const std::string& data_format, bool is_test,
    bool use_global_stats, bool trainable_statistics) {
  phi::detail::Call(
      op_defs::batch_norm_grad::kDef,
      {&x, &scale, &saved_mean, &saved_variance, &out_grad, &data_format, &is_test, &use_global_stats, &trainable_statistics},
      {phi::detail::Output::Into(x_grad, "x_grad"), phi::detail::Output::Into(scale_grad, "scale_grad"), phi::detail::Output::Into(bias_grad, "bias_grad")});
  return {x_grad, scale_grad, bias_grad};
}

}  // namespace phi::sparse
