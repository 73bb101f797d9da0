#include "phi/api/invocation.h"

#include <utility>

#include "phi/api/new_tensor.h"
#include "phi/api/target.h"
#include "phi/backends/switches.h"
#include "phi/core/overlap.h"

namespace phi {
namespace {

// "my.sparse.relu" is my::sparse::relu, and "sparse.relu" is phi::sparse::relu.
std::string FunctionName(std::string_view op_name) {
  std::string name = op_name.starts_with("sparse.") ? "phi::" : "";
  for (const char c : op_name) name += c == '.' ? std::string("::") : std::string(1, c);
  return name;
}

// A result on its way into a tensor of the caller's.
struct Delivery {
  Tensor& result;
  Tensor& target;
  const char* name;
};

// Pairs the results with their targets; an error unless each fits.
std::vector<Delivery> PlanDeliveries(const Invocation& call, std::span<PendingResult> results) {
  std::vector<Delivery> deliveries;
  for (size_t i = 0; i < results.size(); ++i) {
    const Output& output = call.outputs[i];
    if (!output.is_target()) continue;
    const std::span<Tensor> made = results[i].tensors(call.op.results[i]);
    const std::span<Tensor> targets = call.targets(i);
    if (made.size() != targets.size()) {
      Fail(output.target_name(), " holds ", targets.size(), " tensors and the result has ",
           made.size());
    }
    for (size_t item = 0; item < made.size(); ++item) {
      if (!made[item].defined()) continue;
      CheckTarget(targets[item], output.target_name(), made[item].meta(), made[item].place());
      deliveries.push_back({made[item], targets[item], output.target_name()});
    }
  }
  return deliveries;
}

// Sees to it that writing the earlier target spoils neither the later result nor its target.
void KeepApart(const Delivery& earlier, const Delivery& later) {
  if (earlier.result.is_sparse()) return;
  const auto& written = earlier.target.as<DenseTensor>();
  if (!later.result.is_sparse()) {
    CheckApart(written, earlier.name, later.target.as<DenseTensor>(), later.name);
  }
  if (MayOverlap(written, later.result.elements())) later.result = later.result.clone();
}

}  // namespace

std::string Invocation::NameOf(size_t position, size_t item) const {
  const Parameter& parameter = op.parameters[position];
  return parameter.type == ArgumentType::kTensorList ? Concat(parameter.name, '[', item, ']')
                                                     : std::string(parameter.name);
}

void Invocation::ForEachOperand(FunctionRef<void(const Tensor&)> visit) const {
  ForEachInput([&](const Tensor& input, size_t /*position*/, size_t /*item*/) { visit(input); });
  for (size_t i = 0; i < op.results.size(); ++i) {
    for (const Tensor& target : targets(i)) visit(target);
  }
}

Place Invocation::CommonPlace() const {
  Place common;
  Place of_unread;
  std::pair<size_t, size_t> first;
  ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    const Place place = input.place();
    if (place == common || !place.defined()) return;
    if (op.parameters[position].metadata_only && !input.is_sparse()) {
      if (!of_unread.defined()) of_unread = place;
    } else if (common.defined()) {
      Fail(NameOf(first.first, first.second), " is on ", common, " and ", NameOf(position, item),
           " is on ", place, "; move one of them with `to`");
    } else {
      common = place;
      first = {position, item};
    }
  });
  return common.defined() ? common : of_unread.defined() ? of_unread : CPUPlace();
}

void Invocation::FailRule(const char* rule) const {
  constexpr size_t kListItemsShown = 8;
  std::vector<std::string> shapes;
  ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    if (item >= kListItemsShown) return;
    shapes.push_back(Concat(NameOf(position, item), " has shape ", input.dims()));
  });
  Fail(Enumerate(shapes), shapes.empty() ? "" : "; ", rule);
}

void Invocation::FailSparseInput() const {
  std::vector<std::string> sparse;
  ForEachInput([&](const Tensor& input, size_t position, size_t item) {
    if (!input.is_sparse()) return;
    sparse.push_back(Concat(NameOf(position, item), " is a sparse ", input.format(), " tensor"));
  });
  const OpDef* namesake = op.sparse_namesake;
  Fail(
      Enumerate(sparse), ", and this op takes dense ones; ",
      namesake ? Concat("call ", FunctionName(namesake->name), " for the stored entries, or ") : "",
      "convert with phi::sparse::to_dense");
}

void Invocation::RequireFallback(Place place, DataType dtype,
                                 FunctionRef<bool(Backend, DataType)> has_kernel) const {
  RequireBackend(place);
  const bool could_fall_back = place.is_gpu() && has_kernel(Backend::CPU, dtype);
  if (could_fall_back && get_cpu_fallback()) return;
  std::vector<std::string> offers;
  for (const Backend offered : {Backend::CPU, Backend::GPU}) {
    std::vector<DataType> dtypes;
    for (size_t i = 0; i < kNumDataTypes; ++i) {
      if (has_kernel(offered, static_cast<DataType>(i))) dtypes.push_back(static_cast<DataType>(i));
    }
    if (!dtypes.empty()) offers.push_back(Concat(offered, " kernels for ", Enumerate(dtypes)));
  }
  Fail("there is no ", place.backend(), " kernel for ", dtype, "; ",
       offers.empty() ? "this build has none for the op" : "there are " + Join(offers, ", and "),
       could_fall_back ? "; set_cpu_fallback lets it run on the cpu" : "");
}

std::vector<Output> OutputsInto(std::span<PendingResult> results, const Invocation& call) {
  std::vector<Output> outputs;
  outputs.reserve(results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    outputs.push_back(!call.outputs[i].is_wanted() ? Output::Unwanted()
                      : call.op.results[i].is_list ? Output(&results[i].list)
                                                   : Output(&results[i].tensor));
  }
  return outputs;
}

void DeliverResults(const Invocation& call, std::span<PendingResult> results) {
  const std::vector<Delivery> deliveries = PlanDeliveries(call, results);
  for (size_t later = 1; later < deliveries.size(); ++later) {
    for (size_t i = 0; i < later; ++i) KeepApart(deliveries[i], deliveries[later]);
  }
  for (const Delivery& delivery : deliveries) Deliver(std::move(delivery.result), delivery.target);
  for (size_t i = 0; i < results.size(); ++i) {
    const Output& output = call.outputs[i];
    if (!output.is_wanted() || output.is_target()) continue;
    if (call.op.results[i].is_list) {
      output.list() = std::move(results[i].list);
    } else {
      output.tensor() = std::move(results[i].tensor);
    }
  }
}

}  // namespace phi
