// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/products.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// matmul(Tensor x, Tensor y, bool transpose_x = false, bool transpose_y = false) -> Tensor(out)
// kernel: matmul_csr_dense, matmul_coo_dense

namespace phi::sparse {
void MatmulInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, bool /*transpose_x*/,
    bool /*transpose_y*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulCsrDenseKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MatmulCooDenseKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*y*/,
    bool /*transpose_x*/, bool /*transpose_y*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::matmul {

static void InferMeta(const phi::Frame& frame) {
  ::phi::sparse::MatmulInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<bool>(2),
      frame.get<bool>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::sparse::MatmulCsrDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::Frame& frame) {
  ::phi::sparse::MatmulCooDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<bool>(2), frame.get<bool>(3),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "transpose_x", .type = phi::ArgumentType::kBool},
    {.name = "transpose_y", .type = phi::ArgumentType::kBool},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.matmul",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .same_as_dense = true,
};

}  // namespace phi::sparse::op_defs::matmul

namespace phi::sparse {

phi::Tensor matmul(const phi::Tensor& x, const phi::Tensor& y, bool transpose_x, bool transpose_y) {
  phi::Tensor out;
  phi::Call(op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y}, {&out});
  return out;
}

phi::Tensor& matmul_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool transpose_x,
    bool transpose_y) {
  phi::Call(
      op_defs::matmul::kDef, {&x, &y, &transpose_x, &transpose_y}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// mv(Tensor x, Tensor vec) -> Tensor(out)
// kernel: mv_csr, mv_coo

namespace phi::sparse {
void MvInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*vec*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MvCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*vec*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void MvCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*vec*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::mv {

static void InferMeta(const phi::Frame& frame) {
  ::phi::sparse::MvInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::sparse::MvCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::Frame& frame) {
  ::phi::sparse::MvCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
  }},
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "vec", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.mv",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::sparse::op_defs::mv

namespace phi::sparse {

phi::Tensor mv(const phi::Tensor& x, const phi::Tensor& vec) {
  phi::Tensor out;
  phi::Call(op_defs::mv::kDef, {&x, &vec}, {&out});
  return out;
}

phi::Tensor& mv_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& vec) {
  phi::Call(op_defs::mv::kDef, {&x, &vec}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse
