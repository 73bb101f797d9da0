#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/core/export.h"
#include "phi/program/fused_op.h"
#include "phi/program/profile.h"

namespace phi {
namespace program {
class Graph;
}

using TensorMap = std::map<std::string, Tensor, std::less<>>;

/// A compiled program. Copies share it, and any number of threads may run it at once.
class PHI_API Plan {
 public:
  /// Runs the ops with the calling thread's context, and returns the outputs, which no later run
  /// touches. Inputs that no output needs may be left out.
  std::vector<Tensor> run(const TensorMap& inputs = {}) const;

  /// A run that is timed. It waits for the GPU after each kernel.
  Profile profile(const TensorMap& inputs = {}) const;

  /// How many ops a run has. A fused op counts once.
  int64_t num_kernels() const;

  /// In all runs so far. An op is inferred again only if the metadata of its inputs has changed.
  int64_t num_infer_meta_calls() const;

  std::vector<FusedOp> fused_ops() const;

 private:
  friend class Program;
  friend std::string ToString(const Plan& plan);
  class Workspaces;

  explicit Plan(std::shared_ptr<const program::Schedule> schedule);

  std::shared_ptr<const program::Schedule> schedule_;
  std::shared_ptr<Workspaces> workspaces_;
};

/// A line for each op, in the order that they run, with those of a fused op set in.
PHI_API std::string ToString(const Plan& plan);
PHI_API std::ostream& operator<<(std::ostream& stream, const Plan& plan);

}  // namespace phi
