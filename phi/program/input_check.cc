#include "phi/program/input_check.h"

#include <algorithm>

#include "phi/api/new_tensor.h"
#include "phi/core/fork_safety.h"

namespace phi::program {
namespace {

std::string NamesOf(const Schedule& schedule) {
  std::vector<std::string> names;
  names.reserve(schedule.inputs.size());
  for (const NamedInput& input : schedule.inputs) names.push_back(Concat('\'', input.name, '\''));
  return names.empty() ? "the program has none" : "the program has " + Enumerate(names);
}

std::string DtypesText(DtypeBits dtypes) {
  std::vector<DataType> listed;
  for (size_t i = 0; i < kNumDataTypes; ++i) {
    if ((dtypes >> i & 1U) != 0) listed.push_back(static_cast<DataType>(i));
  }
  return Enumerate(listed, "or");
}

void CheckKind(const NamedInput& input, const Value& value, const Tensor& given) {
  const Tensor& declared = value.meta;
  const auto require = [&](bool holds, const auto&... rule) {
    Require(holds, "the input '", input.name, "' ", rule...);
  };
  require(given.format() == declared.format(), "is ", given.format(), "; it must be ",
          declared.format());
  require((value.dtypes & BitOf(given.dtype())) != 0, "is ", given.dtype(), "; it must be ",
          DtypesText(value.dtypes));
  require(given.place() == declared.place(), "is on ", given.place(), "; it must be on ",
          declared.place());
  require(declared.lod().empty() || given.lod().depth() == declared.lod().depth(),
          "has a LoD of depth ", given.lod().depth(), "; it must have one of depth ",
          declared.lod().depth());
  require(declared.layout() == DataLayout::NCHW || given.layout() == declared.layout(),
          "has the layout ", given.layout(), "; it must have ", declared.layout());
  if (!given.is_sparse()) return;
  require(given.sparse_dim() == declared.sparse_dim(), "has ", given.sparse_dim(),
          " sparse axes; it must have ", declared.sparse_dim());
  require(input.takes_any_index_dtype || given.index_dtype() == declared.index_dtype(), "has ",
          given.index_dtype(), " indices; it must have ", declared.index_dtype(), " ones");
}

// Binds the symbols of `declared`. `shape` is its shape as it stood before any others were bound.
void BindSizes(const Tensor& declared, const std::string& shape, const Tensor& given) {
  Require(given.rank() == declared.rank(), "it must have the shape ", shape);
  for (int axis = 0; axis < given.rank(); ++axis) {
    const Dim size = declared.dims()[axis];
    if (size == given.dims()[axis]) continue;
    Unify(size, given.dims()[axis],
          Concat("it must have the shape ", shape, ", with ", size, " on axis ", axis));
  }
  if (given.is_sparse()) {
    const Dim nnz = declared.sparse().meta().nnz;
    Unify(nnz, given.nnz(), Concat("it has ", given.nnz(), " entries, and must have ", nnz));
  }
}

void BindInputs(const Schedule& schedule, std::span<const Tensor* const> given) {
  std::vector<std::string> shapes;
  shapes.reserve(given.size());
  for (const NamedInput& input : schedule.inputs)
    shapes.push_back(ToString(schedule.values[input.value].meta.dims()));
  for (size_t i = 0; i < given.size(); ++i) {
    if (given[i] == nullptr) continue;
    const NamedInput& input = schedule.inputs[i];
    CheckKind(input, schedule.values[input.value], *given[i]);
    try {
      BindSizes(schedule.values[input.value].meta, shapes[i], *given[i]);
    } catch (const Error& error) {
      Fail("the input '", input.name, "' has shape ", given[i]->dims(), "; ", error.what());
    }
  }
}

}  // namespace

void FindInputs(const Schedule& schedule, const TensorMap& inputs, std::span<const Tensor*> given) {
  size_t count = 0;
  for (size_t i = 0; i < given.size(); ++i) {
    const auto found = inputs.find(schedule.inputs[i].name);
    given[i] = found != inputs.end() ? &found->second : nullptr;
    count += given[i] != nullptr ? 1 : 0;
  }
  for (auto extra = inputs.begin(); count < inputs.size(); ++extra) {
    Require(std::ranges::count(given, &extra->second) > 0, "there is no input '", extra->first,
            "'; ", NamesOf(schedule));
  }
  for (size_t i = 0; i < given.size(); ++i) {
    const NamedInput& input = schedule.inputs[i];
    if (given[i] == nullptr) {
      Require(!schedule.is_needed[input.value], "the input '", input.name, "' is missing");
    } else {
      Require(given[i]->defined() && !given[i]->is_placeholder(), "the input '", input.name,
              "' has no elements");
      Require(!schedule.is_written[input.value] || !given[i]->is_read_only(), "the input '",
              input.name, "' is read-only, and the program writes it");
    }
  }
}

std::vector<std::pair<int, Tensor>> CheckInputs(const Schedule& schedule,
                                                std::span<const Tensor* const> given) {
  const ForkSafeLock lock(schedule.symbols_mutex);
  const SymbolTable::Trial trial(schedule.symbols);
  BindInputs(schedule, given);
  std::vector<std::pair<int, Tensor>> placeholders;
  for (const int number : schedule.captures) {
    const Value& value = schedule.values[number];
    if (!value.captured.is_placeholder()) continue;
    NewTensor sized(value.meta);
    Dims& dims = sized.meta().dims;
    for (int axis = 0; axis < dims.size(); ++axis) dims.set(axis, dims[axis].value());
    sized.meta().dtype = value.dtype();
    placeholders.emplace_back(number, std::move(sized).Finish());
  }
  return placeholders;
}

void CheckResults(const Schedule& schedule, std::span<const Tensor* const> given,
                  const Slots& slots) {
  const ForkSafeLock lock(schedule.symbols_mutex);
  const SymbolTable::Trial trial(schedule.symbols);
  BindInputs(schedule, given);
  for (const int value : schedule.newly_sized) {
    const Tensor& declared = schedule.values[value].meta;
    try {
      BindSizes(declared, ToString(declared.dims()), slots.seen(value));
    } catch (const Error& error) {
      Fail("run: the data has given the result %", value, " the shape ", slots.seen(value).dims(),
           "; ", error.what());
    }
  }
}

}  // namespace phi::program
