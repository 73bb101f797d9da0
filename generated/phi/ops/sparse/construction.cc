// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/construction.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// sparse_coo_tensor(Tensor values, Tensor indices, int64_t[] shape = {}) -> Tensor(out)
// kernel: sparse_coo_tensor

namespace phi::sparse {
void SparseCooTensorInferMeta(
    const phi::MetaTensor& /*values*/, const phi::MetaTensor& /*indices*/,
    const std::vector<int64_t>& /*shape*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseCooTensorKernel(
    const DeviceContext&, const phi::DenseTensor& /*values*/, const phi::DenseTensor& /*indices*/,
    const std::vector<int64_t>& /*shape*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::sparse_coo_tensor {

static void InferMeta(const phi::Frame& frame) {
  ::phi::sparse::SparseCooTensorInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.get<std::vector<int64_t>>(2), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::sparse::SparseCooTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<std::vector<int64_t>>(2),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<bool, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "indices", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.sparse_coo_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::sparse::op_defs::sparse_coo_tensor

namespace phi::sparse {

phi::Tensor sparse_coo_tensor(
    const phi::Tensor& values, const phi::Tensor& indices, const std::vector<int64_t>& shape) {
  phi::Tensor out;
  phi::Call(op_defs::sparse_coo_tensor::kDef, {&values, &indices, &shape}, {&out});
  return out;
}

phi::Tensor& sparse_coo_tensor_out(
    phi::Tensor& out, const phi::Tensor& values, const phi::Tensor& indices,
    const std::vector<int64_t>& shape) {
  phi::Call(
      op_defs::sparse_coo_tensor::kDef, {&values, &indices, &shape},
      {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// sparse_csr_tensor(Tensor crows, Tensor cols, Tensor values, int64_t[] shape) -> Tensor(out)
// kernel: sparse_csr_tensor

namespace phi::sparse {
void SparseCsrTensorInferMeta(
    const phi::MetaTensor& /*crows*/, const phi::MetaTensor& /*cols*/,
    const phi::MetaTensor& /*values*/, const std::vector<int64_t>& /*shape*/,
    phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseCsrTensorKernel(
    const DeviceContext&, const phi::DenseTensor& /*crows*/, const phi::DenseTensor& /*cols*/,
    const phi::DenseTensor& /*values*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::sparse_csr_tensor {

static void InferMeta(const phi::Frame& frame) {
  ::phi::sparse::SparseCsrTensorInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.get<std::vector<int64_t>>(3), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::sparse::SparseCsrTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<phi::DenseTensor>(2),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<bool, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "crows", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "cols", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "shape", .type = phi::ArgumentType::kInt64List},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.sparse_csr_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::sparse::op_defs::sparse_csr_tensor

namespace phi::sparse {

phi::Tensor sparse_csr_tensor(
    const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape) {
  phi::Tensor out;
  phi::Call(op_defs::sparse_csr_tensor::kDef, {&crows, &cols, &values, &shape}, {&out});
  return out;
}

phi::Tensor& sparse_csr_tensor_out(
    phi::Tensor& out, const phi::Tensor& crows, const phi::Tensor& cols, const phi::Tensor& values,
    const std::vector<int64_t>& shape) {
  phi::Call(
      op_defs::sparse_csr_tensor::kDef, {&crows, &cols, &values, &shape},
      {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// with_values(Tensor x, Tensor values) -> Tensor(out)
// kernel: with_values_coo, with_values_csr

namespace phi::sparse {
void WithValuesInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*values*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void WithValuesCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, const phi::DenseTensor& /*values*/,
    phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void WithValuesCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, const phi::DenseTensor& /*values*/,
    phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::with_values {

static void InferMeta(const phi::Frame& frame) {
  ::phi::sparse::WithValuesInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::Frame& frame) {
  ::phi::sparse::WithValuesCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::Frame& frame) {
  ::phi::sparse::WithValuesCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::Variant kVariants[] = {
  {{phi::Format::COO, phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<bool, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<phi::complex128, phi::CPUContext>},
  }},
  {{phi::Format::CSR, phi::Format::DENSE}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<bool, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<uint8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<int8_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<int16_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<int32_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<int64_t, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<phi::float16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<phi::bfloat16, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<float, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<double, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<phi::complex64, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<phi::complex128, phi::CPUContext>},
  }},
};
constexpr phi::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .as_is = true},
    {.name = "values", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::OpDef kDef = {
    .name = "sparse.with_values",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
};

}  // namespace phi::sparse::op_defs::with_values

namespace phi::sparse {

phi::Tensor with_values(const phi::Tensor& x, const phi::Tensor& values) {
  phi::Tensor out;
  phi::Call(op_defs::with_values::kDef, {&x, &values}, {&out});
  return out;
}

phi::Tensor& with_values_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& values) {
  phi::Call(op_defs::with_values::kDef, {&x, &values}, {phi::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse
