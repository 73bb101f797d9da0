// Fused kernels against the same ops one by one. On the emulator, the real NVRTC must also compile
// each kernel for sm_90 without spills.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pack/api.h"
#include "phi/core/sanitizer.h"
#include "phi/program/gpu/disk_cache.h"
#include "phi/program/gpu/nvrtc.h"
#include "tests/gpu/fusion_fixture.h"
#include "tests/samples.h"

namespace phi::test {
namespace {

using program::NumCompilations;
using Tensors = std::vector<Tensor>;
using Function = std::function<Tensors(const Tensors&)>;

// The compiler chooses the sign and payload of a NaN. All other bits count.
testing::AssertionResult Agree(const Tensor& a, const Tensor& b) {
  const Tensor x = a.to(CPUPlace());
  const Tensor y = b.to(CPUPlace());
  const testing::AssertionResult same = SameBits(x, y);
  if (same || KindOf(x.dtype()) < NumberKind::kFloating || x.dtype() != y.dtype()) return same;
  const auto equal = [](double p, double q) {
    return std::isnan(p) ? std::isnan(q) : p == q && std::signbit(p) == std::signbit(q);
  };
  const auto equal_parts = [&](Number p, Number q) {
    return equal(p.real(), q.real()) && equal(p.imag(), q.imag());
  };
  return std::ranges::equal(NumbersOf(x), NumbersOf(y), equal_parts) ? testing::AssertionSuccess()
                                                                     : same;
}

// A function as a plan for any sizes.
class Compiled {
 public:
  Compiled(const Function& function, const Tensors& like, bool fuse = true)
      : plan_([&] {
          Program program;
          Tensors inputs;
          for (const Tensor& x : like) {
            Dims dims;
            for (int axis = 0; axis < x.shape().size(); ++axis) dims.push_back(Dim::Unknown());
            inputs.push_back(
                program.input(Concat('x', inputs.size()), dims, x.dtype(), {.place = kGpu}));
          }
          return program.compile(function(inputs), {.fuse = fuse});
        }()) {}

  Tensors operator()(const Tensors& inputs) const {
    TensorMap named;
    for (const Tensor& x : inputs) named.emplace(Concat('x', named.size()), x);
    return plan_.run(named);
  }

 private:
  Plan plan_;
};

void ExpectAgreement(const Tensors& results, const Tensors& expected) {
  ASSERT_EQ(results.size(), expected.size());
  for (size_t i = 0; i < results.size(); ++i) {
    EXPECT_TRUE(Agree(results[i], expected[i])) << "result " << i;
  }
}

// Only a kernel that was compiled and loaded gets an entry on disk.
int64_t NumKernels() {
  return std::distance(std::filesystem::directory_iterator(program::DiskCache::DefaultFolder()),
                       {});
}

// Returns the fused results, and fails unless a new kernel gave them.
Tensors Fused(const Function& function, const Tensors& inputs) {
  const int64_t before = NumKernels();
  Tensors results = Compiled(function, inputs)(inputs);
  EXPECT_GT(NumKernels(), before);
  ExpectAgreement(results, function(inputs));
  ExpectAgreement(results, Compiled(function, inputs, false)(inputs));
  return results;
}

// Ordinary values and hard ones, in a length that leaves a rest after any pack. No integer is 0.
Tensor Values(DataType dtype, unsigned seed) {
  Numbers values = NumbersOf(Noise({51}, COMPLEX128, seed));
  if (KindOf(dtype) < NumberKind::kFloating) {
    for (Number& value : values)
      value = std::trunc(value.real() * 126) + (value.real() < 0 ? -1 : 1);
  } else {
    for (size_t i = seed;
         const double hard : {0.0, -0.0, 1.0, 2.0, -3.0, 400.0, 1e-40, kInf, kNan}) {
      values[i += seed] = hard;
    }
  }
  return Make({51}, values, dtype).to(kGpu);
}

class Fusion : public WithKernelCache {
#ifndef PHI_ADDRESS_SANITIZER  // That build would only repeat the work.
  ScopedVariable nvrtc_{"PHI_EMULATOR_NVRTC", "real"};
#endif
};

// phi's own, and those of another project.
std::vector<Op> Formulas(DataType dtype) {
  pack::register_ops();
  std::vector<Op> ops;
  for (const std::string& name : op_names()) {
    const Op op = find_op(name);
    const auto* formula = std::get_if<detail::Formula>(&op.definition().implementation);
    if (formula != nullptr && formula->Has(Backend::GPU, dtype)) ops.push_back(op);
  }
  return ops;
}

Tensor Apply(const Op& op, const Tensor& x, const Tensor& y) {
  TensorLists inputs;
  Attributes attributes;
  for (size_t i = 0; i < op.schema().args.size(); ++i) {
    const ArgumentSchema& argument = op.schema().args[i];
    if (!argument.is_tensor()) {
      if (argument.type == ArgumentType::kBool) continue;
      attributes.emplace(argument.name, attributes.size() + 3);
    } else if (op.definition().parameters[i].sets_dtype) {
      inputs.push_back({inputs.size() % 2 == 0 ? x : y});
    } else {
      inputs.push_back({equal(x, y)});
    }
  }
  return op.call(inputs, attributes)[0][0];
}

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how a fixture gets a parameter.
class FusionOf : public Fusion, public testing::WithParamInterface<DataType> {};

INSTANTIATE_TEST_SUITE_P(, FusionOf, testing::ValuesIn(kDataTypes),
                         [](const auto& test) { return std::string(ToString(test.param)); });

TEST_P(FusionOf, EveryFormulaAndCast) {
  const DataType dtype = GetParam();
  std::vector<std::function<Tensor(const Tensor&, const Tensor&)>> calls;
  for (const Op& op : Formulas(dtype)) calls.emplace_back(std::bind_front(Apply, op));
  ASSERT_GT(calls.size(), 2);
  for (const DataType to : kDataTypes) {
    calls.emplace_back([to](const Tensor& x, const Tensor&) { return cast(x, to); });
  }
  constexpr size_t kPerKernel = 40;
  const Tensor all = full({51}, true, BOOL, kGpu);
  for (size_t first = 0; first < calls.size(); first += kPerKernel) {
    const auto function = [&](const Tensors& in) {
      const Tensor x = where(in[2], in[0], in[1]);  // It connects the ops.
      Tensors results;
      for (size_t i = first; i < std::min(first + kPerKernel, calls.size()); ++i) {
        results.push_back(calls[i](x, in[1]));
      }
      return results;
    };
    Fused(function, {Values(dtype, 1), Values(dtype, 2), all});
  }
}

TEST_F(Fusion, EveryGradient) {
  const Tensor x = Values(FLOAT32, 1);
  const Tensor y = Values(FLOAT32, 2);
  std::vector<Op> ops = Formulas(FLOAT32);
  std::erase_if(ops, [](const Op& op) { return !op.schema().has_grad; });
  constexpr size_t kPerProgram = 12;
  for (size_t first = 0; first < ops.size(); first += kPerProgram) {
    Program program;
    const Tensor a = -program.input("x", {51}, FLOAT32, {.place = kGpu});
    const Tensor b = a - program.input("y", {51}, FLOAT32, {.place = kGpu});
    Tensors gradients;
    for (size_t i = first; i < std::min(first + kPerProgram, ops.size()); ++i) {
      const Tensor own = -b;
      for (Tensor& gradient : program.gradients(Apply(ops[i], a, own), {own, a}, b)) {
        gradients.push_back(std::move(gradient));
      }
    }
    const int64_t before = NumKernels();
    ExpectAgreement(program.compile(gradients).run({{"x", x}, {"y", y}}),
                    program.compile(gradients, {.fuse = false}).run({{"x", x}, {"y", y}}));
    EXPECT_GT(NumKernels(), before);
  }
}

TEST_F(Fusion, RoundsAfterEachOp) {
  const auto square_over = [](const Tensors& in) { return Tensors{in[0] * in[0] / in[0]}; };
  EXPECT_TRUE(HoldsOnGpu(Fused(square_over, {Make({1}, {400}, FLOAT16).to(kGpu)})[0], {1}, {kInf},
                         FLOAT16));
  const auto function = [](const Tensors& in) {
    return Tensors{cast(cast(in[0] * in[0] + in[1], FLOAT16), FLOAT32)};
  };
  const Tensors inputs = {Make({2}, {1 + 0x1p-12, 0}).to(kGpu),
                          Make({2}, {-(1 + 0x1p-11), 2049}).to(kGpu)};
  EXPECT_TRUE(HoldsOnGpu(Fused(function, inputs)[0], {2}, {0, 2048}));
}

TEST_F(Fusion, PromotesAndUsesExactNumbers) {
  const auto function = [](const Tensors& in) {
    const Tensor small = (in[0] + 1) / 300 + in[0] * 1000;
    return Tensors{small, (small * in[1] + 0.1) * 70000, small + in[2] * in[1]};
  };
  Fused(function, {Values(INT8, 1), Values(FLOAT16, 2), Values(BFLOAT16, 3)});
}

TEST_F(Fusion, OneKernelTakesAnyStridesAndAlignment) {
  const Function function = [](const Tensors& in) {
    const Tensor product = in[0] * in[1];
    return Tensors{product - in[0], greater_than(product, in[1])};
  };
  const Tensor memory = Noise({2000}).to(kGpu);
  const Tensor halves = Noise({2000}, FLOAT16, 2).to(kGpu);
  struct Layout {
    Shape shape, strides;
    int64_t offset = 0;
  };
  const int64_t before = NumCompilations();
  const Compiled fused(function,
                       {View(memory, {1, 1, 1}, {1, 1, 1}), View(halves, {1, 1, 1}, {1, 1, 1})});
  for (const int64_t n : {8, 7}) {
    const std::vector<Layout> layouts = {
        {{3, 5, n}, {5 * n, n, 1}},      {{3, 5, n}, {5 * n, n, 1}, 1}, {{3, 5, n}, {1, 3, 15}},
        {{3, 5, n}, {80, 12, 1}},        {{3, 5, n}, {80, 10, 1}},      {{3, 5, n}, {82, 12, 1}},
        {{3, 5, n}, {-80, -12, 1}, 400}, {{3, 5, n}, {80, 16, -1}, 16}, {{1, 1, n}, {n, n, 1}},
        {{3, 1, n}, {n, n, 1}},          {{3, 5, 1}, {5, 1, 1}, 3},     {{1, 1, 1}, {1, 1, 1}, 5}};
    for (const Layout& a : layouts) {
      for (const Layout& b : layouts) {
        const Tensors inputs = {View(memory, a.shape, a.strides, a.offset),
                                View(halves, b.shape, b.strides, b.offset)};
        ExpectAgreement(fused(inputs), function(inputs));
      }
    }
  }
  // More elements than the emulator's grid has threads.
  const Tensors large = {Noise({1, 1, 500'003}).to(kGpu), View(halves, {1, 1, 1}, {1, 1, 1})};
  ExpectAgreement(fused(large), function(large));
  EXPECT_EQ(NumKernels(), 1);
  EXPECT_EQ(NumCompilations(), before + 1);
}

TEST_F(Fusion, NewNumbersAndLengthsCompileNothing) {
  for (const DataType dtype : {FLOAT32, FLOAT16}) {
    const int64_t before = NumCompilations();
    for (int i = 1; i <= 200; ++i) {
      const double s = i / 10.0;  // A half holds only some of these.
      const Function function = [s](const Tensors& in) { return Tensors{relu(in[0] * s + 1)}; };
      const Tensors inputs = {Noise({i}, dtype).to(kGpu)};
      ExpectAgreement(Compiled(function, inputs)(inputs), function(inputs));
    }
    EXPECT_EQ(NumCompilations(), before + 1);
  }
  EXPECT_EQ(NumKernels(), 2);
}

TEST_F(Fusion, ADivisionByZeroNamesItsOp) {
  const Function function = [](const Tensors& in) {
    return Tensors{in[0] / (in[0] - in[1]) + in[1]};
  };
  const Tensor x = Make({5}, {8, 8, 8, 8, 8}, INT32).to(kGpu);
  const Tensors good = {x, Make({5}, {0, 4, 6, 7, 9}, INT32).to(kGpu)};
  EXPECT_TRUE(HoldsOnGpu(Fused(function, good)[0], {5}, {1, 6, 10, 15, 1}, INT32));
  const Compiled fused(function, good);
  for (const Numbers& y : {Numbers{0, 8, 0, 0, 0}, Numbers{0, 0, 0, 0, 8}}) {
    const Tensors bad = {x, Make({5}, y, INT32).to(kGpu)};
    EXPECT_REFUSED((fused(bad), synchronize()), "divide: integer division by zero");
  }
  ExpectAgreement(fused(good), function(good));
}

TEST_F(Fusion, ALoopTooLargeForOneKernelRunsOpByOp) {
  const Function long_chain = [](const Tensors& in) {
    Tensor x = in[0];
    for (int i = 0; i < 300; ++i) x = x + in[0];
    return Tensors{x};
  };
  const Function sum = [](const Tensors& in) {
    return Tensors{std::accumulate(in.begin() + 1, in.end(), in[0])};
  };
  const Tensor x = Make({2}, {1, -2}).to(kGpu);
  const int64_t before = NumCompilations();
  EXPECT_TRUE(HoldsOnGpu(Compiled(long_chain, {x})({x})[0], {2}, {301, -602}));
  EXPECT_TRUE(HoldsOnGpu(Compiled(sum, Tensors(64, x))(Tensors(64, x))[0], {2}, {64, -128}));
  EXPECT_EQ(NumCompilations(), before);
  Fused(sum, Tensors(63, Noise({9}).to(kGpu)));
}

TEST_F(Fusion, IfNvrtcFailsTheOpsRunOneByOne) {
  if (!program::CompilationKey("", 90).starts_with("0.0")) GTEST_SKIP() << "it needs the emulator";
  const ScopedVariable broken("PHI_EMULATOR_NVRTC", "broken");
  const Function function = [](const Tensors& in) { return Tensors{abs(in[0] - in[0] * in[0])}; };
  const Compiled fused(function, {Make({1}, {0})});
  const int64_t before = NumCompilations();
  testing::internal::CaptureStderr();
  EXPECT_TRUE(HoldsOnGpu(fused({Make({2}, {3, -1}).to(kGpu)})[0], {2}, {6, 2}));
  EXPECT_TRUE(HoldsOnGpu(fused({Make({1}, {4}).to(kGpu)})[0], {1}, {12}));
  EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("run one by one"));
  EXPECT_EQ(NumCompilations(), before + 1);
}

}  // namespace
}  // namespace phi::test
