// Generated from the op specs. Do not edit.

#include "phi/ops/sparse/conversion.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// coalesce(Tensor x) -> Tensor(out)
// kernel: coalesce_coo, coalesce_csr

namespace phi::sparse {
void CoalesceInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CoalesceCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CoalesceCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::coalesce_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::coalesce {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::CoalesceInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::CoalesceCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::CoalesceCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.coalesce",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with its entries in row-major order and its duplicates summed. If it "
        "is so already, as a CSR\012tensor always is, the result shares its "
        "values.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::coalesce_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::coalesce

namespace phi::sparse {

phi::Tensor coalesce(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::coalesce::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& coalesce_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::coalesce::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// coalesce_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::coalesce_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.coalesce_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::coalesce::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::coalesce_grad

namespace phi::sparse {

phi::Tensor coalesce_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::coalesce_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_dense(Tensor x) -> Tensor(out)
// kernel: sparse_to_dense

namespace phi {
void UnchangedInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void SparseToDenseKernel(
    const DeviceContext&, const phi::SparseTensor& /*x*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::to_dense_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::to_dense {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::UnchangedInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseToDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::SparseToDenseKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::COO}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_dense",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The dense tensor that x stands for, with its layout.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::to_dense_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_dense

namespace phi::sparse {

phi::Tensor to_dense(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::to_dense::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& to_dense_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::to_dense::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_dense_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::to_dense_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = out_grad;
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_dense_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::to_dense::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_dense_grad

namespace phi::sparse {

phi::Tensor to_dense_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::to_dense_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_sparse_coo(Tensor x, int64_t sparse_dim = -1) -> Tensor(out)
// kernel: dense_to_coo, csr_to_coo, coo_to_coo

namespace phi::sparse {
void ToSparseCooInferMeta(
    const phi::MetaTensor& /*x*/, int64_t /*sparse_dim*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DenseToCooKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CsrToCooKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CooToCooKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCooTensor* /*out*/);
}

namespace phi::sparse::op_defs::to_sparse_coo_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::to_sparse_coo {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::ToSparseCooInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int64_t>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::DenseToCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::CsrToCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::CooToCooKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCooTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO}, {phi::Format::COO}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "sparse_dim", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_sparse_coo",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A coalesced COO copy of x whose first `sparse_dim` axes are sparse; -1 "
        "means all of a dense x, and\012those that a sparse x has. Of a dense x it "
        "stores, under int64 indices, each block that holds\012anything but zeros.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::to_sparse_coo_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_sparse_coo

namespace phi::sparse {

phi::Tensor to_sparse_coo(const phi::Tensor& x, int64_t sparse_dim) {
  phi::Tensor out;
  phi::detail::Call(op_defs::to_sparse_coo::kDef, {&x, &sparse_dim}, {&out});
  return out;
}

phi::Tensor& to_sparse_coo_out(phi::Tensor& out, const phi::Tensor& x, int64_t sparse_dim) {
  phi::detail::Call(
      op_defs::to_sparse_coo::kDef, {&x, &sparse_dim}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_sparse_coo_grad(Tensor x, Tensor out, Tensor out_grad, int64_t sparse_dim = -1) ->
// Tensor(x_grad)

namespace phi::sparse::op_defs::to_sparse_coo_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = (x.is_sparse() ? out_grad : phi::sparse::to_dense(out_grad));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "sparse_dim", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_sparse_coo_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::to_sparse_coo::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_sparse_coo_grad

namespace phi::sparse {

phi::Tensor to_sparse_coo_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int64_t sparse_dim) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::to_sparse_coo_grad::kDef, {&x, &out, &out_grad, &sparse_dim}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_sparse_csr(Tensor x) -> Tensor(out)
// kernel: dense_to_csr, coo_to_csr, csr_to_csr

namespace phi::sparse {
void ToSparseCsrInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void DenseToCsrKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CooToCsrKernel(
    const DeviceContext&, const phi::SparseCooTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse {
template <typename T, typename DeviceContext>
void CsrToCsrKernel(
    const DeviceContext&, const phi::SparseCsrTensor& /*x*/, phi::SparseCsrTensor* /*out*/);
}

namespace phi::sparse::op_defs::to_sparse_csr_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::sparse::op_defs::to_sparse_csr {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::sparse::ToSparseCsrInferMeta(
      frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::sparse::DenseToCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant1(const phi::detail::Frame& frame) {
  ::phi::sparse::CooToCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCooTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant2(const phi::detail::Frame& frame) {
  ::phi::sparse::CsrToCsrKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::SparseCsrTensor>(0),
      frame.output<phi::SparseCsrTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::COO}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant1<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant1<void, phi::GPUContext>},
#endif
  }},
  {{phi::Format::CSR}, {phi::Format::CSR}, {
    {phi::Backend::CPU, phi::DataType::BOOL, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::UINT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT8, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::BOOL, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::UINT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT8, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant2<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant2<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_sparse_csr",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A CSR copy of x, which has rank 2 or 3. Of a dense x it stores, under "
        "int64 indices, all but the\012zeros.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::sparse::op_defs::to_sparse_csr_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_sparse_csr

namespace phi::sparse {

phi::Tensor to_sparse_csr(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::to_sparse_csr::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& to_sparse_csr_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::to_sparse_csr::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi::sparse

// -------------------------------------------------------------------------------------------------
// to_sparse_csr_grad(Tensor x, Tensor out, Tensor out_grad) -> Tensor(x_grad)

namespace phi::sparse::op_defs::to_sparse_csr_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = (x.is_sparse() ? out_grad : phi::sparse::to_dense(out_grad));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "sparse.to_sparse_csr_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::sparse::op_defs::to_sparse_csr::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::sparse::op_defs::to_sparse_csr_grad

namespace phi::sparse {

phi::Tensor to_sparse_csr_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::to_sparse_csr_grad::kDef, {&x, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi::sparse
