#pragma once

// A computation that is described once, checked before any data exists, and then run many times.

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "phi/api/tensor.h"
#include "phi/core/export.h"
#include "phi/program/plan.h"

namespace phi {

struct InputOptions {
  Format format = Format::DENSE;
  /// How many levels its LoD has. With 0, it may have any.
  int lod_level = 0;
  /// With the default, it may have any.
  DataLayout layout = DataLayout::NCHW;
  Place place = CPUPlace();
  /// Of a sparse input. -1 makes every axis sparse.
  int sparse_dim = -1;
  /// Of a sparse input. Without one, it may have either, and inference takes it for int64.
  DataType index_dtype = DataType::UNDEFINED;
};

struct CompileOptions {
  /// Whether connected pointwise ops run as one kernel. The results are the same, bit for bit.
  bool fuse = true;
};

/// Records each op that is called with one of its symbolic tensors, and every op within a
/// `ProgramScope`. Real tensors are captured by reference. A call that is refused leaves the
/// program as it was. Copies of a program are the same program.
class PHI_API Program {
 public:
  Program();

  /// A size is a number, a name, or `Dim::Unknown()`. An undefined dtype is left open.
  Tensor input(std::string name, const Dims& dims, DataType dtype = DataType::UNDEFINED,
               const InputOptions& options = {});

  /// Records the gradients of `y`, or of its sum, with respect to `xs`: inputs, captured tensors or
  /// results. `y_grad` weighs the elements of `y`. An x that `y` does not depend on gets zeros, and
  /// one that is not floating an undefined tensor.
  std::vector<Tensor> gradients(const Tensor& y, const std::vector<Tensor>& xs,
                                const Tensor& y_grad = {});

  /// The sizes that have neither a number nor a name yet, and the inputs' open dtypes. Sizes that
  /// must be equal count once.
  std::vector<std::string> unknowns() const;
  int64_t num_unknown() const { return std::ssize(unknowns()); }

  /// A plan for the ops that `outputs` need, and for all that write into an input or a captured
  /// tensor. Later changes to the program do not affect it.
  Plan compile(const std::vector<Tensor>& outputs, const CompileOptions& options = {}) const;

  /// In Graphviz's language.
  std::string to_dot() const;

 private:
  friend class ProgramScope;
  friend std::string ToString(const Program& program);

  std::shared_ptr<program::Graph> graph_;
};

/// A line for each input, captured tensor and op.
PHI_API std::string ToString(const Program& program);
PHI_API std::ostream& operator<<(std::ostream& stream, const Program& program);

/// Until the scope ends, the program records all of this thread's calls: those that make tensors,
/// draw random numbers or work on real tensors alone too.
class PHI_API ProgramScope {
 public:
  explicit ProgramScope(Program program);
  ~ProgramScope();
  ProgramScope(const ProgramScope&) = delete;
  ProgramScope& operator=(const ProgramScope&) = delete;

 private:
  Program program_;
  Recorder* outer_;
};

/// Until the scope ends, this thread's calls on real tensors run at once, even in a `ProgramScope`.
class PHI_API EagerScope {
 public:
  EagerScope();
  ~EagerScope();
  EagerScope(const EagerScope&) = delete;
  EagerScope& operator=(const EagerScope&) = delete;

 private:
  Recorder* outer_;
};

}  // namespace phi
