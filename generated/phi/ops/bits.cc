// Generated from the op specs. Do not edit.

#include "phi/ops/bits.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// bitwise_and(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_and(x, y)

namespace phi::op_defs::bitwise_and {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return BitwiseAnd(at.input(0), at.input(1)); ",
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
    .name = "bitwise_and",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The bits that are set in both x and y.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_and

namespace phi {

phi::Tensor bitwise_and(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_and::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& bitwise_and_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_and::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_and_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_and::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bitwise_or(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_or(x, y)

namespace phi::op_defs::bitwise_or {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return BitwiseOr(at.input(0), at.input(1)); ",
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
    .name = "bitwise_or",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The bits that are set in x or y.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_or

namespace phi {

phi::Tensor bitwise_or(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_or::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& bitwise_or_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_or::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_or_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_or::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bitwise_xor(Tensor x, Tensor y) -> Tensor(out)
// formula: bitwise_xor(x, y)

namespace phi::op_defs::bitwise_xor {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return BitwiseXor(at.input(0), at.input(1)); ",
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
    .name = "bitwise_xor",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The bits that are set in just one of x and y.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_xor

namespace phi {

phi::Tensor bitwise_xor(const phi::Tensor& x, const phi::Tensor& y) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_xor::kDef, {&x, &y}, {&out});
  return out;
}

phi::Tensor& bitwise_xor_out(phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_xor::kDef, {&x, &y}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_xor_(phi::Tensor& x, const phi::Tensor& y) {
  phi::detail::Call(op_defs::bitwise_xor::kDef, {&x, &y}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bitwise_not(Tensor x) -> Tensor(out)
// formula: bitwise_xor(x, -1)

namespace phi::op_defs::bitwise_not {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::BOOL, phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16,
    phi::DataType::INT32, phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 1,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return BitwiseXor(at.input(0), at.constant(-1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bitwise_not",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "The bits that are not set in x.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_not

namespace phi {

phi::Tensor bitwise_not(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_not::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& bitwise_not_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::bitwise_not::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_not_(phi::Tensor& x) {
  phi::detail::Call(op_defs::bitwise_not::kDef, {&x}, {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bitwise_left_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_left(x, y)

namespace phi::op_defs::bitwise_left_shift {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 3,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "return ShiftLeft(at.input(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "is_arithmetic", .type = phi::ArgumentType::kBool, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bitwise_left_shift",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x shifted left by y bits, which is the same whether or not it "
        "`is_arithmetic`. A negative y, like\012one that is too large, shifts all "
        "bits out.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_left_shift

namespace phi {

phi::Tensor bitwise_left_shift(const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_left_shift::kDef, {&x, &y, &is_arithmetic}, {&out});
  return out;
}

phi::Tensor& bitwise_left_shift_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::detail::Call(
      op_defs::bitwise_left_shift::kDef, {&x, &y, &is_arithmetic},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_left_shift_(phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::detail::Call(
      op_defs::bitwise_left_shift::kDef, {&x, &y, &is_arithmetic},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// bitwise_right_shift(Tensor x, Tensor y, bool is_arithmetic = true) -> Tensor(out)
// formula: shift_right(x, y) if is_arithmetic else shift_right_logical(x, y)

namespace phi::op_defs::bitwise_right_shift {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::UINT8, phi::DataType::INT8, phi::DataType::INT16, phi::DataType::INT32,
    phi::DataType::INT64};
constexpr phi::detail::Formula kFormula = {
    .find_loop = &phi::cpu::FindFormulaLoop<Definition>,
    .dtypes = kDataTypes,
#ifdef PHI_WITH_CUDA
    .find_launcher = &phi::gpu::FindFormulaLauncher<GpuDefinition>,
    .gpu_dtypes = kGpuDataTypes,
#endif
    .cost = 5,
#ifdef PHI_WITH_CUDA
    .gpu_source =
        "if (at.flag(0)) { "
        "  return ShiftRight(at.input(0), at.input(1)); "
        "} "
        "return ShiftRightLogical(at.input(0), at.input(1)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "is_arithmetic", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(true); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out", .updates = 0},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "bitwise_right_shift",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "x shifted right by y bits, and filled with its sign if "
        "`is_arithmetic`, or else with zeros. A\012negative y, like one that is "
        "too large, shifts all bits out.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::bitwise_right_shift

namespace phi {

phi::Tensor bitwise_right_shift(const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::Tensor out;
  phi::detail::Call(op_defs::bitwise_right_shift::kDef, {&x, &y, &is_arithmetic}, {&out});
  return out;
}

phi::Tensor& bitwise_right_shift_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::detail::Call(
      op_defs::bitwise_right_shift::kDef, {&x, &y, &is_arithmetic},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

phi::Tensor& bitwise_right_shift_(phi::Tensor& x, const phi::Tensor& y, bool is_arithmetic) {
  phi::detail::Call(
      op_defs::bitwise_right_shift::kDef, {&x, &y, &is_arithmetic},
      {phi::detail::Output::Into(x, "x")});
  return x;
}

}  // namespace phi
