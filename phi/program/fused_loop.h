#pragma once

// Formulas and casts over one shape, as a back end is asked to run them in a single pass.

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "phi/api/machinery.h"
#include "phi/core/dense_tensor.h"
#include "phi/core/scalar.h"

namespace phi::program {

struct FusedLoop {
  struct Input {
    /// It has no storage. Its dims broadcast to those of the loop, under any strides.
    DenseTensor like;
    /// If set, it stands for the input's one element in a formula. See `FormulaInput`.
    std::optional<Scalar> number;
  };

  /// It must give the bits that the op gives when it is called, so its result is rounded to
  /// `result_type` even if it is never stored.
  struct Instruction {
    const OpDef* op;         // For errors, and to tell the conditions among the operands.
    const Formula* formula;  // Null for a cast, which converts its one operand to `result_type`.
    /// One for each tensor parameter: an input or, counting on from the last, an earlier
    /// instruction.
    std::vector<int> operands;
    std::vector<Scalar> attributes;
    DataType dtype;  // What the operands promote to.
    DataType compute_type;
    DataType result_type;
  };

  Shape dims;  // None is 0.
  std::vector<Input> inputs;
  std::vector<Instruction> instructions;
  /// The instructions whose results are stored, each to a contiguous tensor of its own.
  std::vector<int> outputs;
};

/// A loop that is ready to run, for one caller at a time.
class LoopRunner {
 public:
  virtual ~LoopRunner() = default;

  /// `tensors` has the first element of each input, and then of each output.
  virtual void Run(const ContextBase& ctx, std::span<std::byte* const> tensors) = 0;
};

std::unique_ptr<LoopRunner> MakeRunner(const CPUContext& ctx, const FusedLoop& loop);

/// Null if no kernel can be had, and the ops must run one by one.
std::unique_ptr<LoopRunner> MakeRunner(const GPUContext& ctx, const FusedLoop& loop);

}  // namespace phi::program
