#include "phi/api/registry.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

#include "phi/api/machinery.h"
#include "phi/api/recorder.h"
#include "phi/core/fork_safety.h"

namespace phi {

// Generated. Naming it here is what keeps the ops in a static link.
OpDefinitions AllOps();

namespace {

Schema SchemaOf(const OpDef& op) {
  Schema schema{std::string(op.name), std::string(op.doc), {}, {}, {}, op.gradient != nullptr};
  for (const Parameter& parameter : op.parameters) {
    const bool has_default = parameter.default_value != nullptr;
    schema.args.push_back({std::string(parameter.name), parameter.type,
                           has_default ? std::optional(parameter.default_value()) : std::nullopt,
                           has_default || parameter.is_optional, false});
  }
  if (op.gradient != nullptr) {
    for (const InputGradient& input : std::get<Gradient>(op.gradient->implementation).inputs) {
      schema.args[input.parameter].has_grad = true;
    }
  }
  for (const Result& result : op.results) {
    if (result.is_intermediate) continue;
    schema.outputs.push_back({std::string(result.name), result.is_list, result.is_optional,
                              result.updates < 0 ? "" : schema.args[result.updates].name});
  }
  if (op.declares_cpu) schema.backends.push_back(Backend::CPU);
  if (op.declares_gpu) schema.backends.push_back(Backend::GPU);
  return schema;
}

// Levenshtein's.
size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

class MetadataRecorder final : public Recorder {
 public:
  void Record(const Invocation& call) override {
    Execute({call.op, call.arguments, call.outputs, /*metadata_only=*/true});
  }
};

}  // namespace

class Registry {
 public:
  // Never destroyed, so that handles stay valid in global destructors.
  static Registry& Get() {
    static auto* const registry = new Registry;
    return *registry;
  }

  void Add(std::span<const OpDef* const> ops) {
    const ForkSafeLock lock(mutex_);
    for (const OpDef* op : ops) {
      const auto taken = entries_.find(op->name);
      if (taken != entries_.end() && taken->second.definition != op) {
        Fail("another op is already registered as '", op->name, "'");
      }
    }
    for (const OpDef* op : ops) entries_.try_emplace(op->name, Entry{op, SchemaOf(*op)});
  }

  std::optional<Op> Find(std::string_view name) {
    const ForkSafeLock lock(mutex_);
    const auto found = entries_.find(name);
    if (found == entries_.end()) return std::nullopt;
    return Op(*found->second.definition, found->second.schema);
  }

  std::vector<std::string> Names() {
    const ForkSafeLock lock(mutex_);
    std::vector<std::string> names;
    names.reserve(entries_.size());
    for (const auto& [name, entry] : entries_) names.emplace_back(name);
    return names;
  }

 private:
  struct Entry {
    const OpDef* definition;
    Schema schema;
  };

  Registry() { Add(AllOps()); }

  std::mutex mutex_;
  std::map<std::string_view, Entry> entries_;
};

TensorLists Op::call(const TensorLists& inputs, const Attributes& attributes) const {
  const Arguments arguments(*definition_, inputs, attributes);
  TensorLists targets;
  for (const Result& result : definition_->results) {
    std::span<const Tensor> updated;
    if (definition_->only_in_place() && result.updates >= 0)
      updated = arguments.tensors(result.updates);
    targets.emplace_back(updated.begin(), updated.end());
  }
  return Returned(*definition_, Run(arguments, std::move(targets)));
}

void Op::call_out(TensorLists& outputs, const TensorLists& inputs,
                  const Attributes& attributes) const {
  if (definition_->only_in_place()) Fail(name(), ": the op works in place, and has no _out form");
  if (outputs.size() != schema_->outputs.size()) {
    Fail(name(), ": ", outputs.size(), " lists of outputs were given, and the op has ",
         schema_->outputs.size());
  }
  TensorLists targets;
  auto given = outputs.begin();
  for (const Result& result : definition_->results) {
    targets.push_back(result.is_intermediate ? std::vector<Tensor>() : *given++);
  }
  outputs = Returned(*definition_, Run({*definition_, inputs, attributes}, std::move(targets)));
}

TensorLists Op::infer(const TensorLists& inputs, const Attributes& attributes) const {
  MetadataRecorder recorder;
  const RecorderScope scope(&recorder);
  return Returned(*definition_, Run({*definition_, inputs, attributes}));
}

std::vector<std::string> op_names() { return Registry::Get().Names(); }

bool has_op(std::string_view name) { return Registry::Get().Find(name).has_value(); }

Op find_op(std::string_view name) {
  if (const std::optional<Op> op = Registry::Get().Find(name)) return *op;
  constexpr size_t kLongestCompared = 100;
  std::string hint;
  size_t nearest = name.size() / 3 + 2;
  for (const std::string& known : op_names()) {
    const size_t distance = EditDistance(name.substr(0, kLongestCompared), known);
    if (distance >= nearest || name.size() > kLongestCompared) continue;
    nearest = distance;
    hint = Concat(" (did you mean '", known, "'?)");
  }
  Fail("there is no op named '", name, "'", hint);
}

void detail::RegisterOps(std::span<const OpDef* const> ops) { Registry::Get().Add(ops); }

}  // namespace phi
