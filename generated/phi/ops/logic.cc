// Generated from the op specs. Do not edit.

#include "phi/ops/logic.h"

#include "phi/api/call.h"
#include "phi/ops/comparison.h"

// -------------------------------------------------------------------------------------------------
// logical_and(Tensor x, Tensor y) -> Tensor(out)
// formula: x and y

namespace phi::op_defs::logical_and {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
    .gives_bool = true,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = NotEqual(at.input(0), at.constant(0)); "
        "const auto t1 = NotEqual(at.input(1), at.constant(0)); "
        "return And(t0, t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logical_and",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether both x and y are other than 0, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logical_and

namespace phi {

phi::Tensor logical_and(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logical_and::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& logical_and_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_and::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& logical_and_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_and::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logical_or(Tensor x, Tensor y) -> Tensor(out)
// formula: x or y

namespace phi::op_defs::logical_or {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
    .gives_bool = true,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = NotEqual(at.input(0), at.constant(0)); "
        "const auto t1 = NotEqual(at.input(1), at.constant(0)); "
        "return Or(t0, t1); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logical_or",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether x or y is other than 0, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logical_or

namespace phi {

phi::Tensor logical_or(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logical_or::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& logical_or_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_or::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& logical_or_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_or::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logical_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: x and not y or y and not x

namespace phi::op_defs::logical_xor {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
    .gives_bool = true,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "const auto t0 = NotEqual(at.input(0), at.constant(0)); "
        "const auto t1 = NotEqual(at.input(1), at.constant(0)); "
        "const auto t2 = Not(t1); "
        "const auto t3 = And(t0, t2); "
        "const auto t4 = Not(t0); "
        "const auto t5 = And(t1, t4); "
        "return Or(t3, t5); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logical_xor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether just one of x and y is other than 0, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logical_xor

namespace phi {

phi::Tensor logical_xor(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logical_xor::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& logical_xor_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_xor::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& logical_xor_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::logical_xor::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// logical_not(Tensor x) -> Tensor(out)
// invoke: x == false

namespace phi::op_defs::logical_not {

static void Body(const phi::detail::Frame& frame) {
  const auto& x = frame.get<phi::Tensor>(0);
  *frame.output<phi::Tensor>(0) = phi::equal(x, phi::detail::ComparandFor(x, phi::Scalar{false}));
}

constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "logical_not",
    .parameters = kParameters,
    .results = kResults,
    .implementation = phi::detail::Composite{&Body},
    .doc = "Whether x is 0, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::logical_not

namespace phi {

phi::Tensor logical_not(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::logical_not::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& logical_not_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::logical_not::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& logical_not_(phi::Tensor& x) {
  phi::detail::Call(op_defs::logical_not::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
