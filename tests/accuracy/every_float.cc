// usage: every_float [--step N] [OP...]
//
// Runs elementary functions on every float32, or on every Nth, with each ISA, and prints their
// worst errors against the C library in double precision. Fails if one is over the promised limit.

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <limits>
#include <numbers>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "phi/api/context.h"
#include "phi/api/from_memory.h"
#include "phi/api/registry.h"
#include "phi/backends/cpu/isa.h"

namespace {

constexpr double kMostUlps = 4;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

enum class Symmetry : uint8_t { kNone, kOdd, kEven };

struct Function {
  std::string_view op;
  double (*reference)(double);
  Symmetry symmetry = Symmetry::kNone;
};

double Gelu(double x) {
  return x == -kInfinity ? -0.0 : x / 2 * std::erfc(-x / std::numbers::sqrt2);
}

const Function kFunctions[] = {
    {"exp", std::exp},
    {"expm1", std::expm1},
    {"log", std::log},
    {"log2", std::log2},
    {"log10", std::log10},
    {"log1p", std::log1p},
    {"sqrt", std::sqrt},
    {"rsqrt", [](double x) { return 1 / std::sqrt(x); }},
    {"sin", std::sin, Symmetry::kOdd},
    {"cos", std::cos, Symmetry::kEven},
    {"tan", std::tan, Symmetry::kOdd},
    {"asin", std::asin, Symmetry::kOdd},
    {"acos", std::acos},
    {"atan", std::atan, Symmetry::kOdd},
    {"sinh", std::sinh, Symmetry::kOdd},
    {"cosh", std::cosh, Symmetry::kEven},
    {"tanh", std::tanh, Symmetry::kOdd},
    {"asinh", std::asinh, Symmetry::kOdd},
    {"acosh", std::acosh},
    {"atanh", std::atanh, Symmetry::kOdd},
    {"erf", std::erf, Symmetry::kOdd},
    {"sigmoid", [](double x) { return 1 / (1 + std::exp(-x)); }},
    {"gelu", Gelu},
};

// Infinite for a NaN on one side only, and for a zero of the wrong sign.
double Ulps(float seen, double exact) {
  if (std::isnan(seen) || std::isnan(exact)) {
    return std::isnan(seen) == std::isnan(exact) ? 0 : kInfinity;
  }
  if (exact == 0 && seen == 0) return std::signbit(seen) == std::signbit(exact) ? 0 : kInfinity;
  // Infinity counts as the float after the greatest.
  const auto finite = [](double x) { return std::clamp(x, -0x1p128, 0x1p128); };
  const int exponent = static_cast<int>(std::bit_cast<uint64_t>(exact) >> 52 & 0x7FF) - 1023;
  const int last_place = std::clamp(exponent, -126, 127) - 23;
  const auto per_place = std::bit_cast<double>(static_cast<uint64_t>(1023 - last_place) << 52);
  return std::abs(finite(seen) - finite(exact)) * per_place;
}

struct Worst {
  double ulps = 0;
  float input = 0;
};

// `inputs` are pairs of x and -x.
void FillReference(const Function& function, std::span<const float> inputs,
                   std::vector<double>& exact) {
  exact.resize(inputs.size());
  for (size_t i = 0; i < inputs.size(); i += 2) {
    exact[i] = function.reference(inputs[i]);
    exact[i + 1] = function.symmetry == Symmetry::kOdd    ? -exact[i]
                   : function.symmetry == Symmetry::kEven ? exact[i]
                                                          : function.reference(inputs[i + 1]);
  }
}

// One for each of `supported_isas`.
std::vector<Worst> Scan(const Function& function, uint64_t step) {
  constexpr uint64_t kMagnitudes = uint64_t{1} << 31;
  constexpr size_t kBatch = 1 << 14;
  const phi::Op op = phi::find_op(function.op);
  const std::vector<phi::Isa> isas = phi::supported_isas();
  std::vector<Worst> worst(isas.size());
  std::vector<float> inputs;
  std::vector<double> exact;
  for (uint64_t bits = 0; bits < kMagnitudes;) {
    for (inputs.clear(); inputs.size() < kBatch && bits < kMagnitudes; bits += step) {
      inputs.push_back(std::bit_cast<float>(static_cast<uint32_t>(bits)));
      inputs.push_back(-inputs.back());
    }
    FillReference(function, inputs, exact);
    const phi::Tensor x = phi::tensor(inputs);
    for (size_t k = 0; k < isas.size(); ++k) {
      phi::set_isa(isas[k]);
      const phi::Tensor y = op.call({{x}})[0][0];
      const auto* seen = y.data<float>();
      for (size_t i = 0; i < inputs.size(); ++i) {
        const double ulps = Ulps(seen[i], exact[i]);
        if (ulps > worst[k].ulps) worst[k] = {ulps, inputs[i]};
      }
    }
  }
  return worst;
}

bool Report(const Function& function, uint64_t step) {
  const std::vector<Worst> worst = Scan(function, step);
  std::cout << function.op;
  for (size_t k = 0; k < worst.size(); ++k) {
    std::cout << '\t' << ToString(phi::supported_isas()[k]) << ": " << worst[k].ulps << " ULP at "
              << phi::ToString(worst[k].input);
  }
  std::cout << '\n' << std::flush;
  return std::ranges::all_of(worst, [](const Worst& one) { return one.ulps <= kMostUlps; });
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> ops(argv + 1, argv + argc);
  int64_t step = 1;
  if (ops.size() >= 2 && ops[0] == "--step") {
    step = std::stoll(ops[1]);
    ops.erase(ops.begin(), ops.begin() + 2);
  }
  if (step < 1) phi::Fail("the step must be 1 or more");
  if (ops.empty()) {
    for (const Function& function : kFunctions) ops.emplace_back(function.op);
  }

  phi::set_num_threads(1);
  std::cout.precision(3);
  bool within = true;
  for (const std::string& op : ops) {
    const auto* function = std::ranges::find(kFunctions, op, &Function::op);
    if (function == std::end(kFunctions)) phi::Fail("there is no reference for ", op);
    within &= Report(*function, step);
  }
  return within ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << "every_float: " << error.what() << '\n';
  return 2;
}
