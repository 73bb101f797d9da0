// Generated from the op specs. Do not edit.

#include "phi/ops/predicates.h"

#include "phi/api/call.h"

// -------------------------------------------------------------------------------------------------
// isinf(Tensor x) -> Tensor(out)
// formula: x == x and not isfinite(x)

namespace phi::op_defs::isinf {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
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
        "const auto t0 = Equal(at.input(0), at.input(0)); "
        "const auto t1 = Subtract(at.input(0), at.input(0)); "
        "const auto t2 = Equal(t1, at.constant(0)); "
        "const auto t3 = Not(t2); "
        "return And(t0, t3); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "isinf",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether x is infinite, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::isinf

namespace phi {

phi::Tensor isinf(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::isinf::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& isinf_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::isinf::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// isfinite(Tensor x) -> Tensor(out)
// formula: x - x == 0

namespace phi::op_defs::isfinite {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::INT32, phi::DataType::INT64, phi::DataType::FLOAT16, phi::DataType::BFLOAT16,
    phi::DataType::FLOAT32, phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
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
        "const auto t0 = Subtract(at.input(0), at.input(0)); "
        "return Equal(t0, at.constant(0)); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "isfinite",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether x is neither infinite nor NaN, as a bool tensor.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::isfinite

namespace phi {

phi::Tensor isfinite(const phi::Tensor& x) {
  phi::Tensor out;
  phi::detail::Call(op_defs::isfinite::kDef, {&x}, {&out});
  return out;
}

phi::Tensor& isfinite_out(phi::Tensor& out, const phi::Tensor& x) {
  phi::detail::Call(op_defs::isfinite::kDef, {&x}, {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi

// -------------------------------------------------------------------------------------------------
// isclose(Tensor x, Tensor y, Scalar rtol = 1e-05, Scalar atol = 1e-08, bool equal_nan = false)
// -> Tensor(out)
// formula: near = abs(x - y) <= atol + rtol * abs(y) and isfinite(y); near or x == y or equal_nan
// and isnan(x) and isnan(y)

namespace phi::op_defs::isclose {

struct Definition;
struct GpuDefinition;
inline constexpr phi::detail::DataTypeSet kDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};
inline constexpr phi::detail::DataTypeSet kGpuDataTypes = {
    phi::DataType::FLOAT16, phi::DataType::BFLOAT16, phi::DataType::FLOAT32,
    phi::DataType::FLOAT64};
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
        "const auto t0 = Subtract(at.input(0), at.input(1)); "
        "const auto t1 = Abs(t0); "
        "const auto t2 = Abs(at.input(1)); "
        "const auto t3 = Multiply(at.attribute(0), t2); "
        "const auto t4 = Add(at.attribute(1), t3); "
        "const auto t5 = LessEqual(t1, t4); "
        "const auto t6 = Subtract(at.input(1), at.input(1)); "
        "const auto t7 = Equal(t6, at.constant(0)); "
        "const auto t8 = And(t5, t7); "
        "const auto t9 = Equal(at.input(0), at.input(1)); "
        "const auto t10 = Or(t8, t9); "
        "const auto t11 = NotEqual(at.attribute(2), at.constant(0)); "
        "const auto t12 = NotEqual(at.input(0), at.input(0)); "
        "const auto t13 = And(t11, t12); "
        "const auto t14 = NotEqual(at.input(1), at.input(1)); "
        "const auto t15 = And(t13, t14); "
        "return Or(t10, t15); ",
#endif
};
constexpr phi::detail::Parameter kParameters[] = {
    {.name = "x", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {.name = "y", .type = phi::ArgumentType::kTensor, .sets_dtype = true},
    {
        .name = "rtol", .type = phi::ArgumentType::kScalar, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1e-05); }},
    {
        .name = "atol", .type = phi::ArgumentType::kScalar, .sets_dtype = true,
        .default_value = [] { return phi::Attribute(1e-08); }},
    {
        .name = "equal_nan", .type = phi::ArgumentType::kBool,
        .default_value = [] { return phi::Attribute(false); }},
};
constexpr phi::detail::Result kResults[] = {
    {.name = "out"},
};
extern constinit const phi::detail::OpDef kDef = {
    .name = "isclose",
    .parameters = kParameters,
    .results = kResults,
    .implementation = kFormula,
    .doc = "Whether |x - y| is at most `atol` + `rtol` |y|, as a bool tensor. An "
        "infinity is close to itself\012alone, and NaN to NaN if `equal_nan`.",
    .declares_cpu = true,
    .declares_gpu = true,
    .awaits_first_call = true,
};

}  // namespace phi::op_defs::isclose

namespace phi {

phi::Tensor isclose(
    const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol, const phi::Scalar& atol,
    bool equal_nan) {
  phi::Tensor out;
  phi::detail::Call(op_defs::isclose::kDef, {&x, &y, &rtol, &atol, &equal_nan}, {&out});
  return out;
}

phi::Tensor& isclose_out(
    phi::Tensor& out, const phi::Tensor& x, const phi::Tensor& y, const phi::Scalar& rtol,
    const phi::Scalar& atol, bool equal_nan) {
  phi::detail::Call(
      op_defs::isclose::kDef, {&x, &y, &rtol, &atol, &equal_nan},
      {phi::detail::Output::Into(out, "out")});
  return out;
}

}  // namespace phi
