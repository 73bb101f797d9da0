// Generated from the op specs. Do not edit.

#include "phi/ops/diagonals.h"

#include "phi/api/call.h"
#include "phi/ops/creation.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// tril(Tensor x, int diagonal = 0) -> Tensor(out)
// kernel: triangle

namespace phi {
void TriangleInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*diagonal*/, bool,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::tril_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::tril {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TriangleInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1), false,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "diagonal", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tril",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each matrix of x with zeros above the diagonal `diagonal`. The main "
        "one is 0, and those above it\012are positive.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::tril_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tril

namespace phi {

phi::Tensor tril(const phi::Tensor& x, int diagonal) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tril::kDef, {&x, &diagonal}, {&out});
  return out;
}

phi::Tensor& tril_out(phi::Tensor& out, const phi::Tensor& x, int diagonal) {
  phi::detail::Call(op_defs::tril::kDef, {&x, &diagonal}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& tril_(phi::Tensor& x, int diagonal) {
  phi::detail::Call(op_defs::tril::kDef, {&x, &diagonal}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tril_grad(Tensor x, Tensor out, Tensor out_grad, int diagonal = 0) -> Tensor(x_grad)

namespace phi::op_defs::tril_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& diagonal = frame.get<int>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::tril(out_grad, diagonal);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "diagonal", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tril_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::tril::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tril_grad

namespace phi {

phi::Tensor tril_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int diagonal) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::tril_grad::kDef, {&x, &out, &out_grad, &diagonal}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// triu(Tensor x, int diagonal = 0) -> Tensor(out)
// kernel: triangle

namespace phi {
void TriangleInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangleKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*diagonal*/, bool,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::triu_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::triu {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TriangleInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangleKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1), true,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "diagonal", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triu",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Each matrix of x with zeros below the diagonal `diagonal`, which "
        "counts as in `tril`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::triu_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triu

namespace phi {

phi::Tensor triu(const phi::Tensor& x, int diagonal) {
  phi::Tensor out;
  phi::detail::Call(op_defs::triu::kDef, {&x, &diagonal}, {&out});
  return out;
}

phi::Tensor& triu_out(phi::Tensor& out, const phi::Tensor& x, int diagonal) {
  phi::detail::Call(op_defs::triu::kDef, {&x, &diagonal}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& triu_(phi::Tensor& x, int diagonal) {
  phi::detail::Call(op_defs::triu::kDef, {&x, &diagonal}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// triu_grad(Tensor x, Tensor out, Tensor out_grad, int diagonal = 0) -> Tensor(x_grad)

namespace phi::op_defs::triu_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& diagonal = frame.get<int>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::triu(out_grad, diagonal);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "diagonal", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triu_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::triu::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triu_grad

namespace phi {

phi::Tensor triu_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int diagonal) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::triu_grad::kDef, {&x, &out, &out_grad, &diagonal}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// tril_indices(int rows, int cols, int offset = 0, DataType dtype = DataType::INT64, Place place
// = Place()) -> Tensor(out)
// kernel: triangle_indices

namespace phi {
void TriangleIndicesInferMeta(
    int /*rows*/, int /*cols*/, int /*offset*/, bool, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangleIndicesKernel(
    const DeviceContext&, int /*rows*/, int /*cols*/, int /*offset*/, bool,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::tril_indices {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TriangleIndicesInferMeta(
      frame.get<int>(0), frame.get<int>(1), frame.get<int>(2), false, frame.get<phi::DataType>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangleIndicesKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<int>(0), frame.get<int>(1), frame.get<int>(2),
      false, frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "rows", .type = phi::ArgumentType::kInt},
    {.name = "cols", .type = phi::ArgumentType::kInt},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "tril_indices",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "The rows, and under them the columns, of the elements that `tril` "
        "keeps of a matrix, in row-major\012order.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::tril_indices

namespace phi {

phi::Tensor tril_indices(
    int rows, int cols, int offset, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::tril_indices::kDef, {&rows, &cols, &offset, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& tril_indices_out(
    phi::Tensor& out, int rows, int cols, int offset, phi::DataType dtype,
    const phi::Place& place) {
  phi::detail::Call(
      op_defs::tril_indices::kDef, {&rows, &cols, &offset, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// triu_indices(int row, int col, int offset = 0, DataType dtype = DataType::INT64, Place place =
// Place()) -> Tensor(out)
// kernel: triangle_indices

namespace phi {
void TriangleIndicesInferMeta(
    int /*row*/, int /*col*/, int /*offset*/, bool, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void TriangleIndicesKernel(
    const DeviceContext&, int /*row*/, int /*col*/, int /*offset*/, bool,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::triu_indices {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::TriangleIndicesInferMeta(
      frame.get<int>(0), frame.get<int>(1), frame.get<int>(2), true, frame.get<phi::DataType>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::TriangleIndicesKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<int>(0), frame.get<int>(1), frame.get<int>(2), true,
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "row", .type = phi::ArgumentType::kInt},
    {.name = "col", .type = phi::ArgumentType::kInt},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::INT64); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "triu_indices",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 4},
    .doc = "The rows, and under them the columns, of the elements that `triu` "
        "keeps of a matrix, in row-major\012order.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::triu_indices

namespace phi {

phi::Tensor triu_indices(
    int row, int col, int offset, phi::DataType dtype, const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::triu_indices::kDef, {&row, &col, &offset, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& triu_indices_out(
    phi::Tensor& out, int row, int col, int offset, phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::triu_indices::kDef, {&row, &col, &offset, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diagonal(Tensor x, int offset = 0, int axis1 = 0, int axis2 = 1) -> Tensor(out)
// kernel: diagonal

namespace phi {
void DiagonalInferMeta(
    const phi::MetaTensor& /*x*/, int /*offset*/, int /*axis1*/, int /*axis2*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DiagonalKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::diagonal {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diagonal_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diagonal {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DiagonalInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2), frame.get<int>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DiagonalKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diagonal",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of the elements of x whose index on `axis2` is that on `axis1` "
        "plus `offset`. The two axes\012are dropped, and a new last one runs along "
        "the diagonal.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::diagonal::kDef,
    .gradient = &phi::op_defs::diagonal_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diagonal

namespace phi {

phi::Tensor diagonal(const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::Tensor out;
  phi::detail::Call(op_defs::diagonal::kDef, {&x, &offset, &axis1, &axis2}, {&out});
  return out;
}

phi::Tensor& diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, int offset, int axis1, int axis2) {
  phi::detail::Call(
      op_defs::diagonal::kDef, {&x, &offset, &axis1, &axis2},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diagonal_Grad(Tensor x, Tensor out, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 =
// 1) -> Tensor(x_grad)

namespace phi::op_defs::diagonal_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diagonal_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& offset = frame.get<int>(3);
  const auto& axis1 = frame.get<int>(4);
  const auto& axis2 = frame.get<int>(5);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  const int& A2 = offset;
  const int& A3 = axis1;
  const int& A4 = axis2;
  phi::detail::Call(
      phi::op_defs::diagonal_grad::kDef, {&A0, &A1, &A2, &A3, &A4}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "offset", .type = phi::ArgumentType::kInt},
    {.name = "axis1", .type = phi::ArgumentType::kInt},
    {.name = "axis2", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diagonal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::diagonal::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diagonal_Grad

// -------------------------------------------------------------------------------------------------
// diagonal_grad(Tensor x, Tensor out_grad, int offset = 0, int axis1 = 0, int axis2 = 1) ->
// Tensor(x_grad)
// kernel: diag_embed

namespace phi {
void DiagonalGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, int /*offset*/,
    int /*axis1*/, int /*axis2*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DiagEmbedKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, int /*offset*/, int /*axis1*/,
    int /*axis2*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::sparse::op_defs::diagonal_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diagonal_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DiagonalGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DiagEmbedKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1), frame.get<int>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::CPUContext>},
    {phi::Backend::CPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::FLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::BFLOAT16, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT32, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::FLOAT64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX64, &RunVariant0<void, phi::GPUContext>},
    {phi::Backend::GPU, phi::DataType::COMPLEX128, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "axis2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diagonal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros in the shape of x, with `out_grad` on the diagonal.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::diagonal_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diagonal_grad

namespace phi {

phi::Tensor diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1, int axis2) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::diagonal_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2}, {&x_grad});
  return x_grad;
}

phi::Tensor& diagonal_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad, int offset, int axis1,
    int axis2) {
  phi::detail::Call(
      op_defs::diagonal_grad::kDef, {&x, &out_grad, &offset, &axis1, &axis2},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diag_embed(Tensor input, int offset = 0, int dim1 = -2, int dim2 = -1) -> Tensor(out)
// kernel: diag_embed

namespace phi {
void DiagEmbedInferMeta(
    const phi::MetaTensor& /*input*/, int /*offset*/, int /*dim1*/, int /*dim2*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DiagEmbedKernel(
    const DeviceContext&, const phi::DenseTensor& /*input*/, int /*offset*/, int /*dim1*/,
    int /*dim2*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::diag_embed_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diag_embed {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DiagEmbedInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.get<int>(2), frame.get<int>(3),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DiagEmbedKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<int>(2), frame.get<int>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dim1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-2); }},
    {
        .name = "dim2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(-1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diag_embed",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Zeros, with square matrices on the axes `dim1` and `dim2`, of which "
        "`input` is the `diagonal`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::diag_embed_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diag_embed

namespace phi {

phi::Tensor diag_embed(const phi::Tensor& input, int offset, int dim1, int dim2) {
  phi::Tensor out;
  phi::detail::Call(op_defs::diag_embed::kDef, {&input, &offset, &dim1, &dim2}, {&out});
  return out;
}

phi::Tensor& diag_embed_out(
    phi::Tensor& out, const phi::Tensor& input, int offset, int dim1, int dim2) {
  phi::detail::Call(
      op_defs::diag_embed::kDef, {&input, &offset, &dim1, &dim2},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diag_embed_grad(Tensor input, Tensor out, Tensor out_grad, int offset = 0, int dim1 = -2, int
// dim2 = -1) -> Tensor(input_grad)

namespace phi::op_defs::diag_embed_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& offset = frame.get<int>(3);
  const auto& dim1 = frame.get<int>(4);
  const auto& dim2 = frame.get<int>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::diagonal(out_grad, offset, dim1, dim2);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "input", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "offset", .type = phi::ArgumentType::kInt},
    {.name = "dim1", .type = phi::ArgumentType::kInt},
    {.name = "dim2", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "input_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diag_embed_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::diag_embed::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diag_embed_grad

namespace phi {

phi::Tensor diag_embed_grad(
    const phi::Tensor& input, const phi::Tensor& out, const phi::Tensor& out_grad, int offset,
    int dim1, int dim2) {
  phi::Tensor input_grad;
  phi::detail::Call(
      op_defs::diag_embed_grad::kDef, {&input, &out, &out_grad, &offset, &dim1, &dim2},
      {&input_grad});
  return input_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diag(Tensor x, int offset = 0, float padding_value = 0.0) -> Tensor(out)
// kernel: diag

namespace phi {
void DiagInferMeta(const phi::MetaTensor& /*x*/, int /*offset*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void DiagKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*offset*/, double /*padding_value*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::diag_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::diag {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::DiagInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::DiagKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
      frame.get<double>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "padding_value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diag",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "Of a matrix, a copy of the diagonal `offset`. Of a vector or a single "
        "number, the square matrix\012with x on that diagonal and `padding_value` "
        "elsewhere.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::diag_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diag

namespace phi {

phi::Tensor diag(const phi::Tensor& x, int offset, double padding_value) {
  phi::Tensor out;
  phi::detail::Call(op_defs::diag::kDef, {&x, &offset, &padding_value}, {&out});
  return out;
}

phi::Tensor& diag_out(phi::Tensor& out, const phi::Tensor& x, int offset, double padding_value) {
  phi::detail::Call(
      op_defs::diag::kDef, {&x, &offset, &padding_value}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// diag_grad(Tensor x, Tensor out, Tensor out_grad, int offset = 0, float padding_value = 0.0) ->
// Tensor(x_grad)

namespace phi::op_defs::diag_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& offset = frame.get<int>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        ((static_cast<int64_t>(x.rank()) == int64_t{2}) ? phi::diagonal_grad(x, out_grad, offset, 0, 1) : phi::reshape_as(phi::diagonal(out_grad, offset, 0, 1), x));
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "offset", .type = phi::ArgumentType::kInt},
    {.name = "padding_value", .type = phi::ArgumentType::kDouble},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "diag_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::diag::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::diag_grad

namespace phi {

phi::Tensor diag_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, int offset,
    double padding_value) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::diag_grad::kDef, {&x, &out, &out_grad, &offset, &padding_value}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// eye(Scalar num_rows, Scalar num_columns = -1, DataType dtype = DataType::FLOAT32, Place place =
// Place()) -> Tensor(out)
// kernel: eye

namespace phi {
void EyeInferMeta(
    const phi::Scalar& /*num_rows*/, const phi::Scalar& /*num_columns*/, phi::DataType /*dtype*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void EyeKernel(const DeviceContext&, phi::DenseTensor* /*out*/);
}

namespace phi::sparse::op_defs::eye {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::eye {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::EyeInferMeta(
      frame.get<phi::Scalar>(0), frame.get<phi::Scalar>(1), frame.get<phi::DataType>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::EyeKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "num_rows", .type = phi::ArgumentType::kScalar},
    {
        .name = "num_columns", .type = phi::ArgumentType::kScalar,
        .default_value = [] { return phi::Attribute(-1); }},
    {
        .name = "dtype", .type = phi::ArgumentType::kDataType, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(phi::DataType::FLOAT32); }},
    {
        .name = "place", .type = phi::ArgumentType::kPlace,
        .default_value = [] { return phi::Attribute(phi::Place()); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "eye",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .place_parameter = 3},
    .doc = "A matrix with ones on its main diagonal and zeros elsewhere. -1 "
        "columns make it square.",
    .declares_cpu = true,
    .declares_gpu = true,
    .sparse_namesake = &phi::sparse::op_defs::eye::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::eye

namespace phi {

phi::Tensor eye(
    const phi::Scalar& num_rows, const phi::Scalar& num_columns, phi::DataType dtype,
    const phi::Place& place) {
  phi::Tensor out;
  phi::detail::Call(op_defs::eye::kDef, {&num_rows, &num_columns, &dtype, &place}, {&out});
  return out;
}

phi::Tensor& eye_out(
    phi::Tensor& out, const phi::Scalar& num_rows, const phi::Scalar& num_columns,
    phi::DataType dtype, const phi::Place& place) {
  phi::detail::Call(
      op_defs::eye::kDef, {&num_rows, &num_columns, &dtype, &place},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fill_diagonal(Tensor x, float value = 0.0, int offset = 0, bool wrap = false) -> Tensor(out)
// kernel: fill_diagonal

namespace phi {
void FillDiagonalInferMeta(const phi::MetaTensor& /*x*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FillDiagonalKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, double /*value*/, int /*offset*/,
    bool /*wrap*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::fill_diagonal_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fill_diagonal {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FillDiagonalInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FillDiagonalKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<double>(1),
      frame.get<int>(2), frame.get<bool>(3), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {
        .name = "value", .type = phi::ArgumentType::kDouble,
        .default_value = [] { return phi::Attribute(0.0); }},
    {
        .name = "offset", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "wrap", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fill_diagonal",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with `value` wherever all indices are equal, but for the last, which "
        "is `offset` greater. Beyond\012rank 2, all sizes must be equal. With "
        "`wrap`, a matrix of n columns starts again every n + 1 rows.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fill_diagonal_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fill_diagonal

namespace phi {

phi::Tensor fill_diagonal(const phi::Tensor& x, double value, int offset, bool wrap) {
  phi::Tensor out;
  phi::detail::Call(op_defs::fill_diagonal::kDef, {&x, &value, &offset, &wrap}, {&out});
  return out;
}

phi::Tensor& fill_diagonal_out(
    phi::Tensor& out, const phi::Tensor& x, double value, int offset, bool wrap) {
  phi::detail::Call(
      op_defs::fill_diagonal::kDef, {&x, &value, &offset, &wrap},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& fill_diagonal_(phi::Tensor& x, double value, int offset, bool wrap) {
  phi::detail::Call(
      op_defs::fill_diagonal::kDef, {&x, &value, &offset, &wrap},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fill_diagonal_grad(Tensor x, Tensor out, Tensor out_grad, float value = 0.0, int offset = 0,
// bool wrap = false) -> Tensor(x_grad)

namespace phi::op_defs::fill_diagonal_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& out_grad = frame.get<phi::Tensor>(2);
  const auto& offset = frame.get<int>(4);
  const auto& wrap = frame.get<bool>(5);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::fill_diagonal(out_grad, 0.0, offset, wrap);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b100},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "value", .type = phi::ArgumentType::kDouble},
    {.name = "offset", .type = phi::ArgumentType::kInt},
    {.name = "wrap", .type = phi::ArgumentType::kBool},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fill_diagonal_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fill_diagonal::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fill_diagonal_grad

namespace phi {

phi::Tensor fill_diagonal_grad(
    const phi::Tensor& x, const phi::Tensor& out, const phi::Tensor& out_grad, double value,
    int offset, bool wrap) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::fill_diagonal_grad::kDef, {&x, &out, &out_grad, &value, &offset, &wrap}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fill_diagonal_tensor(Tensor x, Tensor y, int64_t offset = 0, int dim1 = 0, int dim2 = 1) ->
// Tensor(out)
// kernel: fill_diagonal_tensor

namespace phi {
void FillDiagonalTensorInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*y*/, int64_t /*offset*/, int /*dim1*/,
    int /*dim2*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void FillDiagonalTensorKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*y*/,
    int64_t /*offset*/, int /*dim1*/, int /*dim2*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::fill_diagonal_tensor_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::fill_diagonal_tensor {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::FillDiagonalTensorInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<int64_t>(2),
      frame.get<int>(3), frame.get<int>(4), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::FillDiagonalTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.get<int64_t>(2), frame.get<int>(3), frame.get<int>(4),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .as_is = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .as_is = true},
    {
        .name = "offset", .type = phi::ArgumentType::kInt64,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dim1", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
    {
        .name = "dim2", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(1); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fill_diagonal_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "x with y, cast to its dtype, in place of `diagonal(x, offset, dim1, "
        "dim2)`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::fill_diagonal_tensor_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fill_diagonal_tensor

namespace phi {

phi::Tensor fill_diagonal_tensor(
    const phi::Tensor& x, const phi::Tensor& y, int64_t offset, int dim1, int dim2) {
  phi::Tensor out;
  phi::detail::Call(op_defs::fill_diagonal_tensor::kDef, {&x, &y, &offset, &dim1, &dim2}, {&out});
  return out;
}

phi::Tensor& fill_diagonal_tensor_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, int64_t offset, int dim1,
    int dim2) {
  phi::detail::Call(
      op_defs::fill_diagonal_tensor::kDef, {&x, &y, &offset, &dim1, &dim2},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& fill_diagonal_tensor_(
    phi::Tensor& x, const phi::Tensor& y, int64_t offset, int dim1, int dim2) {
  phi::detail::Call(
      op_defs::fill_diagonal_tensor::kDef, {&x, &y, &offset, &dim1, &dim2},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// fill_diagonal_tensor_grad(Tensor x, Tensor y, Tensor out, Tensor out_grad, int64_t offset = 0,
// int dim1 = 0, int dim2 = 1) -> Tensor(x_grad), Tensor(y_grad)

namespace phi::op_defs::fill_diagonal_tensor_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& y = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const auto& offset = frame.get<int64_t>(4);
  const auto& dim1 = frame.get<int>(5);
  const auto& dim2 = frame.get<int>(6);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted =
        phi::fill_diagonal_tensor(out_grad, phi::zeros_like(y, phi::DataType::UNDEFINED, phi::Place{phi::Place()}), offset, dim1, dim2);
  }
  if (auto* Wanted = frame.output<phi::Tensor>(1)) {
    *Wanted = phi::diagonal(out_grad, phi::detail::Narrow(offset), dim1, dim2);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
    {.parameter = 1, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "y", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "offset", .type = phi::ArgumentType::kInt64},
    {.name = "dim1", .type = phi::ArgumentType::kInt},
    {.name = "dim2", .type = phi::ArgumentType::kInt},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
    {.name = "y_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "fill_diagonal_tensor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::fill_diagonal_tensor::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::fill_diagonal_tensor_grad

namespace phi {

std::tuple<phi::Tensor, phi::Tensor> fill_diagonal_tensor_grad(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Tensor& out, const phi::Tensor& out_grad,
    int64_t offset, int dim1, int dim2) {
  phi::Tensor x_grad;
  phi::Tensor y_grad;
  phi::detail::Call(
      op_defs::fill_diagonal_tensor_grad::kDef, {&x, &y, &out, &out_grad, &offset, &dim1, &dim2},
      {&x_grad, &y_grad});
  return {x_grad, y_grad};
}

}  // namespace phi
