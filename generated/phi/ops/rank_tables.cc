// Generated from the op specs. Do not edit.

#include "phi/ops/rank_tables.h"

#include "phi/api/call.h"
#include "phi/ops/shape.h"

// -------------------------------------------------------------------------------------------------
// lod_rank_table(Tensor x, int level = 0) -> Tensor(out)
// kernel: lod_rank_table

namespace phi {
void LodRankTableInferMeta(const phi::MetaTensor& /*x*/, int /*level*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LodRankTableKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int /*level*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::lod_rank_table {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LodRankTableInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int>(1), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LodRankTableKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int>(1),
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true, .metadata_only = true},
    {
        .name = "level", .type = phi::ArgumentType::kInt,
        .default_value = [] { return phi::Attribute(0); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lod_rank_table",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The sequences of a level of the LoD of x, from the longest to the "
        "shortest, as an int64 matrix\012with a row (index, length) for each. "
        "Equally long ones keep their order. A length counts entries\012of the "
        "next level.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lod_rank_table

namespace phi {

phi::Tensor lod_rank_table(const phi::Tensor& x, int level) {
  phi::Tensor out;
  phi::detail::Call(op_defs::lod_rank_table::kDef, {&x, &level}, {&out});
  return out;
}

phi::Tensor& lod_rank_table_out(phi::Tensor& out, const phi::Tensor& x, int level) {
  phi::detail::Call(
      op_defs::lod_rank_table::kDef, {&x, &level}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// max_sequence_len(Tensor rank_table) -> Tensor(out)
// kernel: max_sequence_len

namespace phi {
void MaxSequenceLenInferMeta(const phi::MetaTensor& /*rank_table*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void MaxSequenceLenKernel(
    const DeviceContext&, const phi::DenseTensor& /*rank_table*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::max_sequence_len {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::MaxSequenceLenInferMeta(frame.get<phi::MetaTensor>(0), frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::MaxSequenceLenKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE}, {phi::Format::DENSE}, {
    {phi::Backend::CPU, phi::DataType::INT64, &RunVariant0<void, phi::CPUContext>},
#ifdef PHI_WITH_CUDA
    {phi::Backend::GPU, phi::DataType::INT64, &RunVariant0<void, phi::GPUContext>},
#endif
  }},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "rank_table", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "max_sequence_len",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The greatest length in a rank table, or 0 if it is empty, as a tensor "
        "of rank 0.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::max_sequence_len

namespace phi {

phi::Tensor max_sequence_len(const phi::Tensor& rank_table) {
  phi::Tensor out;
  phi::detail::Call(op_defs::max_sequence_len::kDef, {&rank_table}, {&out});
  return out;
}

phi::Tensor& max_sequence_len_out(phi::Tensor& out, const phi::Tensor& rank_table) {
  phi::detail::Call(
      op_defs::max_sequence_len::kDef, {&rank_table}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reorder_lod_tensor_by_rank(Tensor x, Tensor rank_table) -> Tensor(out)
// kernel: reorder_by_rank

namespace phi {
void ReorderByRankInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*rank_table*/, phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReorderByRankKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*rank_table*/,
    phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::reorder_lod_tensor_by_rank_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reorder_lod_tensor_by_rank {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReorderByRankInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReorderByRankKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reorder_lod_tensor_by_rank",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "The outermost sequences of x in the order of the indices of "
        "`rank_table`, each with its lower\012levels. Without a LoD, each row is a "
        "sequence. The table may be another tensor's, but must list\012each "
        "sequence of x once.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::reorder_lod_tensor_by_rank_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reorder_lod_tensor_by_rank

namespace phi {

phi::Tensor reorder_lod_tensor_by_rank(const phi::Tensor& x, const phi::Tensor& rank_table) {
  phi::Tensor out;
  phi::detail::Call(op_defs::reorder_lod_tensor_by_rank::kDef, {&x, &rank_table}, {&out});
  return out;
}

phi::Tensor& reorder_lod_tensor_by_rank_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& rank_table) {
  phi::detail::Call(
      op_defs::reorder_lod_tensor_by_rank::kDef, {&x, &rank_table},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// reorder_lod_tensor_by_rank_Grad(Tensor x, Tensor rank_table, Tensor out, Tensor out_grad) ->
// Tensor(x_grad)

namespace phi::op_defs::reorder_lod_tensor_by_rank_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::reorder_lod_tensor_by_rank_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& rank_table = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = rank_table;
  const phi::Tensor& A2 = out_grad;
  phi::detail::Call(
      phi::op_defs::reorder_lod_tensor_by_rank_grad::kDef, {&A0, &A1, &A2},
      {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reorder_lod_tensor_by_rank_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::reorder_lod_tensor_by_rank::kDef, .inputs = kInputs,
        .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reorder_lod_tensor_by_rank_Grad

// -------------------------------------------------------------------------------------------------
// reorder_lod_tensor_by_rank_grad(Tensor x, Tensor rank_table, Tensor out_grad) -> Tensor(x_grad)
// kernel: reorder_by_rank_grad

namespace phi {
void ReorderByRankGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*rank_table*/,
    const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ReorderByRankGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*rank_table*/,
    const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::reorder_lod_tensor_by_rank_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ReorderByRankGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ReorderByRankGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.get<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "reorder_lod_tensor_by_rank_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad` in the order of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::reorder_lod_tensor_by_rank_grad

namespace phi {

phi::Tensor reorder_lod_tensor_by_rank_grad(
    const phi::Tensor& x, const phi::Tensor& rank_table, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::reorder_lod_tensor_by_rank_grad::kDef, {&x, &rank_table, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& reorder_lod_tensor_by_rank_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& rank_table,
    const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::reorder_lod_tensor_by_rank_grad::kDef, {&x, &rank_table, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lod_tensor_to_array(Tensor x, Tensor rank_table) -> Tensor[](out)
// kernel: lod_tensor_to_array

namespace phi {
void LodTensorToArrayInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*rank_table*/,
    phi::MetaTensorList* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void LodTensorToArrayKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, const phi::DenseTensor& /*rank_table*/,
    std::vector<phi::DenseTensor*> /*out*/);
}

namespace phi::op_defs::lod_tensor_to_array_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::lod_tensor_to_array {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::LodTensorToArrayInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensorList>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::LodTensorToArrayKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0),
      frame.get<phi::DenseTensor>(1), *frame.output<std::vector<phi::DenseTensor*>>(0));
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
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lod_tensor_to_array",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A tensor for each time step: tensor t holds entry t of each outermost "
        "sequence that is longer\012than t, in rank order. Lower levels move with "
        "their entry. `rank_table` is that of level 0 of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::lod_tensor_to_array_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lod_tensor_to_array

namespace phi {

std::vector<phi::Tensor> lod_tensor_to_array(const phi::Tensor& x, const phi::Tensor& rank_table) {
  std::vector<phi::Tensor> out;
  phi::detail::Call(op_defs::lod_tensor_to_array::kDef, {&x, &rank_table}, {&out});
  return out;
}

std::vector<phi::Tensor>& lod_tensor_to_array_out(
    std::vector<phi::Tensor>& out, const phi::Tensor& x, const phi::Tensor& rank_table) {
  phi::detail::Call(
      op_defs::lod_tensor_to_array::kDef, {&x, &rank_table},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// lod_tensor_to_array_grad(Tensor x, Tensor rank_table, Tensor[] out, Tensor[] out_grad) ->
// Tensor(x_grad)

namespace phi::op_defs::lod_tensor_to_array_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& rank_table = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<std::vector<phi::Tensor>>(3);
  if (auto* Wanted = frame.output<phi::Tensor>(0)) {
    *Wanted = phi::reshape_as(phi::array_to_lod_tensor(out_grad, rank_table), x);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensorList},
    {.name = "out_grad", .type = phi::ArgumentType::kTensorList},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "lod_tensor_to_array_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::lod_tensor_to_array::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::lod_tensor_to_array_grad

namespace phi {

phi::Tensor lod_tensor_to_array_grad(
    const phi::Tensor& x, const phi::Tensor& rank_table, const std::vector<phi::Tensor>& out,
    const std::vector<phi::Tensor>& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(
      op_defs::lod_tensor_to_array_grad::kDef, {&x, &rank_table, &out, &out_grad}, {&x_grad});
  return x_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// array_to_lod_tensor(Tensor[] xs, Tensor rank_table) -> Tensor(out)
// kernel: array_to_lod_tensor

namespace phi {
void ArrayToLodTensorInferMeta(
    const std::vector<phi::MetaTensor>& /*xs*/, const phi::MetaTensor& /*rank_table*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ArrayToLodTensorKernel(
    const DeviceContext&, const std::vector<const phi::DenseTensor*>& /*xs*/,
    const phi::DenseTensor& /*rank_table*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::array_to_lod_tensor_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::array_to_lod_tensor {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ArrayToLodTensorInferMeta(
      frame.get<std::vector<phi::MetaTensor>>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ArrayToLodTensorKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<std::vector<const phi::DenseTensor*>>(0),
      frame.get<phi::DenseTensor>(1), frame.output<phi::DenseTensor>(0));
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
    {.name = "xs", .type = phi::ArgumentType::kTensorList, .sets_dtype = true},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "array_to_lod_tensor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{
        .infer_meta = &InferMeta, .variants = kVariants, .default_dtype = phi::DataType::FLOAT32},
    .doc = "The inverse of `lod_tensor_to_array`: the sequences whose time steps "
        "are `xs`, in their original\012order. If all sequences are empty, so is "
        "the list, and the result is a float32 vector.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::array_to_lod_tensor_grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::array_to_lod_tensor

namespace phi {

phi::Tensor array_to_lod_tensor(const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table) {
  phi::Tensor out;
  phi::detail::Call(op_defs::array_to_lod_tensor::kDef, {&xs, &rank_table}, {&out});
  return out;
}

phi::Tensor& array_to_lod_tensor_out(
    phi::Tensor& out, const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table) {
  phi::detail::Call(
      op_defs::array_to_lod_tensor::kDef, {&xs, &rank_table},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// array_to_lod_tensor_grad(Tensor[] xs, Tensor rank_table, Tensor out, Tensor out_grad) ->
// Tensor[](xs_grad)

namespace phi::op_defs::array_to_lod_tensor_grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& rank_table = frame.get<phi::Tensor>(1);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  if (auto* Wanted = frame.output<std::vector<phi::Tensor>>(0)) {
    *Wanted = phi::lod_tensor_to_array(out_grad, rank_table);
  }
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1010},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "xs", .type = phi::ArgumentType::kTensorList},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "xs_grad", .is_list = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "array_to_lod_tensor_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::array_to_lod_tensor::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::array_to_lod_tensor_grad

namespace phi {

std::vector<phi::Tensor> array_to_lod_tensor_grad(
    const std::vector<phi::Tensor>& xs, const phi::Tensor& rank_table, const phi::Tensor& out,
    const phi::Tensor& out_grad) {
  std::vector<phi::Tensor> xs_grad;
  phi::detail::Call(
      op_defs::array_to_lod_tensor_grad::kDef, {&xs, &rank_table, &out, &out_grad}, {&xs_grad});
  return xs_grad;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shrink_rnn_memory(Tensor x, int64_t step, Tensor rank_table) -> Tensor(out)
// kernel: shrink_rnn_memory

namespace phi {
void ShrinkRnnMemoryInferMeta(
    const phi::MetaTensor& /*x*/, int64_t /*step*/, const phi::MetaTensor& /*rank_table*/,
    phi::MetaTensor* /*out*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShrinkRnnMemoryKernel(
    const DeviceContext&, const phi::DenseTensor& /*x*/, int64_t /*step*/,
    const phi::DenseTensor& /*rank_table*/, phi::DenseTensor* /*out*/);
}

namespace phi::op_defs::shrink_rnn_memory_Grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::shrink_rnn_memory {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ShrinkRnnMemoryInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<int64_t>(1), frame.get<phi::MetaTensor>(2),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ShrinkRnnMemoryKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(0), frame.get<int64_t>(1),
      frame.get<phi::DenseTensor>(2), frame.output<phi::DenseTensor>(0));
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
    {.name = "step", .type = phi::ArgumentType::kInt64},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .is_view = true},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shrink_rnn_memory",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "A view of the first k rows of x, where k sequences of `rank_table` are "
        "longer than `step`. If x\012has a LoD, it is of the first k outermost "
        "sequences.",
    .declares_cpu = true,
    .declares_gpu = true,
    .gradient = &phi::op_defs::shrink_rnn_memory_Grad::kDef,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shrink_rnn_memory

namespace phi {

phi::Tensor shrink_rnn_memory(const phi::Tensor& x, int64_t step, const phi::Tensor& rank_table) {
  phi::Tensor out;
  phi::detail::Call(op_defs::shrink_rnn_memory::kDef, {&x, &step, &rank_table}, {&out});
  return out;
}

phi::Tensor& shrink_rnn_memory_out(
    phi::Tensor& out, const phi::Tensor& x, int64_t step, const phi::Tensor& rank_table) {
  phi::detail::Call(
      op_defs::shrink_rnn_memory::kDef, {&x, &step, &rank_table},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// shrink_rnn_memory_Grad(Tensor x, Tensor rank_table, Tensor out, Tensor out_grad, int64_t step)
// -> Tensor(x_grad)

namespace phi::op_defs::shrink_rnn_memory_grad {
extern const phi::detail::OpDef kDef;
}

namespace phi::op_defs::shrink_rnn_memory_Grad {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  const auto& out_grad = frame.get<phi::Tensor>(3);
  const phi::Tensor& A0 = x;
  const phi::Tensor& A1 = out_grad;
  phi::detail::Call(
      phi::op_defs::shrink_rnn_memory_grad::kDef, {&A0, &A1}, {frame.output<phi::Tensor>(0)});
}

constexpr phi::detail::InputGradient kInputs[] = {
    {.parameter = 0, .reads = 0b1000},
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
    {.name = "rank_table", .type = phi::ArgumentType::kTensor},
    {.name = "out", .type = phi::ArgumentType::kTensor},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor},
    {.name = "step", .type = phi::ArgumentType::kInt64},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shrink_rnn_memory_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Gradient{
        .forward = &phi::op_defs::shrink_rnn_memory::kDef, .inputs = kInputs, .body = &Body},
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shrink_rnn_memory_Grad

// -------------------------------------------------------------------------------------------------
// shrink_rnn_memory_grad(Tensor x, Tensor out_grad) -> Tensor(x_grad)
// kernel: shrink_rnn_memory_grad

namespace phi {
void ShrinkRnnMemoryGradInferMeta(
    const phi::MetaTensor& /*x*/, const phi::MetaTensor& /*out_grad*/, phi::MetaTensor* /*x_grad*/);
}

namespace phi {
template <typename T, typename DeviceContext>
void ShrinkRnnMemoryGradKernel(
    const DeviceContext&, const phi::DenseTensor& /*out_grad*/, phi::DenseTensor* /*x_grad*/);
}

namespace phi::op_defs::shrink_rnn_memory_grad {

static void InferMeta(const phi::detail::Frame& frame) {
  ::phi::ShrinkRnnMemoryGradInferMeta(
      frame.get<phi::MetaTensor>(0), frame.get<phi::MetaTensor>(1),
      frame.output<phi::MetaTensor>(0));
}

template <typename T, typename DeviceContext>
static void RunVariant0(const phi::detail::Frame& frame) {
  ::phi::ShrinkRnnMemoryGradKernel<T, DeviceContext>(
      frame.context<DeviceContext>(), frame.get<phi::DenseTensor>(1),
      frame.output<phi::DenseTensor>(0));
}

constexpr phi::detail::Variant kVariants[] = {
  {{phi::Format::DENSE, phi::Format::DENSE}, {phi::Format::DENSE}, {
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
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .metadata_only = true},
    {.name = "out_grad", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "x_grad"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "shrink_rnn_memory_grad",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::WrittenKernels{.infer_meta = &InferMeta, .variants = kVariants},
    .doc = "`out_grad`, and then zeros up to the shape of x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::shrink_rnn_memory_grad

namespace phi {

phi::Tensor shrink_rnn_memory_grad(const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::Tensor x_grad;
  phi::detail::Call(op_defs::shrink_rnn_memory_grad::kDef, {&x, &out_grad}, {&x_grad});
  return x_grad;
}

phi::Tensor& shrink_rnn_memory_grad_out(
    phi::Tensor& x_grad, const phi::Tensor& x, const phi::Tensor& out_grad) {
  phi::detail::Call(
      op_defs::shrink_rnn_memory_grad::kDef, {&x, &out_grad},
      {phi::detail::Output::Into(x_grad, "x_grad")});
  return x_grad;
}

}  // namespace phi
