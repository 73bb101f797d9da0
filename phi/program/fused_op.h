#pragma once

#include <memory>
#include <string>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/core/export.h"

namespace phi {
namespace program {
struct Schedule;
struct Step;
}  // namespace program

/// Pointwise ops of a plan that run as one.
class PHI_API FusedOp {
 public:
  /// Placeholders for what goes in and what comes out.
  struct Signature {
    std::vector<Tensor> inputs;
    std::vector<Tensor> outputs;

    /// Whether a size has neither a number nor a name, or a dtype is open.
    bool has_unknown() const;
  };

  /// The names of its ops, in the order that they run.
  std::vector<std::string> ops() const;

  /// What was known when the program was compiled.
  Signature signature() const;

  /// All that follows from `known` through its ops, forwards and backwards. Sizes and dtypes may be
  /// open, and the outputs may be left out. A contradiction is an error.
  Signature infer(const Signature& known) const;

 private:
  friend class Plan;

  FusedOp(std::shared_ptr<const program::Schedule> schedule, const program::Step& step)
      : schedule_(std::move(schedule)), step_(&step) {}

  std::shared_ptr<const program::Schedule> schedule_;
  const program::Step* step_;
};

}  // namespace phi
