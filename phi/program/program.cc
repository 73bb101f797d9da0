#include "phi/program/program.h"

#include <ostream>
#include <unordered_set>
#include <utility>

#include "phi/api/new_tensor.h"
#include "phi/api/placeholder.h"
#include "phi/program/backward.h"
#include "phi/program/listing.h"
#include "phi/program/schedule.h"

namespace phi {

using program::Graph;

Program::Program() : graph_(std::make_shared<Graph>()) {}

Tensor Program::input(std::string name, const Dims& dims, DataType dtype,
                      const InputOptions& options) try {
  Require(!name.empty(), "the name is empty");
  Require(options.lod_level >= 0, "lod_level is ", options.lod_level, "; it cannot be negative");
  Require(options.lod_level == 0 || (options.format == Format::DENSE && dims.size() > 0),
          "only a dense tensor of rank 1 or more has a LoD");
  const bool takes_any = options.index_dtype == DataType::UNDEFINED;
  const Place place = options.place.defined() ? options.place : CPUPlace();
  RequireBackend(place);
  NewTensor like(placeholder(dims, dtype, options.format, options.sparse_dim,
                             takes_any ? DataType::INT64 : options.index_dtype));
  like.meta().layout = options.layout;
  like.meta().place = place;
  if (!like.is_sparse()) like.dense().mutable_meta().lod = LoD::OfDepth(options.lod_level);
  const Graph::Change change(*graph_);
  return graph_->AddInput({std::move(name), program::kNone, takes_any}, std::move(like).Finish());
} catch (const Error& error) {
  Fail("input: ", error.what());
}

std::vector<Tensor> Program::gradients(const Tensor& y, const std::vector<Tensor>& xs,
                                       const Tensor& y_grad) try {
  const Graph::Change change(*graph_);
  return program::AppendBackward(*graph_, y, xs, y_grad);
} catch (const Error& error) {
  Fail("gradients: ", error.what());
}

std::vector<std::string> Program::unknowns() const {
  const Graph::Change change(*graph_);
  std::vector<std::string> names;
  std::unordered_set<int64_t> counted;
  for (int number = 0; const program::Value& value : graph_->values()) {
    const Dims& dims = value.meta.dims();
    for (int axis = 0; value.is_visible && axis < dims.size(); ++axis) {
      const Dim size = dims[axis];
      if (size.known() || !size.name().empty() ||
          !counted.insert(graph_->symbols().ClassOf(size)).second)
        continue;
      names.push_back(Concat("axis ", axis, " of ", graph_->NameOf(number)));
    }
    if (value.producer == program::kNone && value.dtype() == DataType::UNDEFINED) {
      names.push_back(Concat("the dtype of ", graph_->NameOf(number)));
    }
    ++number;
  }
  return names;
}

Plan Program::compile(const std::vector<Tensor>& outputs, const CompileOptions& options) const try {
  const Graph::Change change(*graph_);
  return Plan(std::make_shared<const program::Schedule>(*graph_, outputs, options.fuse));
} catch (const Error& error) {
  Fail("compile: ", error.what());
}

std::string Program::to_dot() const {
  const Graph::Change change(*graph_);
  return program::DotOf(*graph_);
}

std::string ToString(const Program& program) {
  const Graph::Change change(*program.graph_);
  return program::TextOf(*program.graph_);
}

std::ostream& operator<<(std::ostream& stream, const Program& program) {
  return stream << ToString(program);
}

ProgramScope::ProgramScope(Program program)
    : program_(std::move(program)),
      outer_(std::exchange(thread_state.recorder, program_.graph_.get())) {}

ProgramScope::~ProgramScope() { thread_state.recorder = outer_; }

EagerScope::EagerScope() : outer_(std::exchange(thread_state.recorder, nullptr)) {}

EagerScope::~EagerScope() { thread_state.recorder = outer_; }

}  // namespace phi
