#include "phi/api/invocation.h"

#include <utility>

#include "phi/api/target.h"
#include "phi/core/overlap.h"

namespace phi {
namespace {

// "my.sparse.relu" is my::sparse::relu, and "sparse.relu" is phi::sparse::relu.
std::string FunctionName(std::string_view op_name) {
  std::string name = op_name.starts_with("sparse.") ? "phi::" : "";
  for (const char c : op_name) name += c == '.' ? std::string("::") : std::string(1, c);
  return name;
}

std::span<Tensor> TensorsOf(const Output& output, bool is_list) {
  return is_list ? std::span(output.list()) : std::span(&output.tensor(), 1);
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
    const std::span<Tensor> targets = TensorsOf(output, call.op.results[i].is_list);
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

void Invocation::FailNoKernel(Backend backend, DataType dtype,
                              FunctionRef<bool(Backend, DataType)> has_kernel) const {
  std::vector<std::string> offers;
  for (const Backend offered : {Backend::CPU, Backend::GPU}) {
    std::vector<DataType> dtypes;
    for (size_t i = 0; i < kNumDataTypes; ++i) {
      if (has_kernel(offered, static_cast<DataType>(i))) dtypes.push_back(static_cast<DataType>(i));
    }
    if (!dtypes.empty()) offers.push_back(Concat(offered, " kernels for ", Enumerate(dtypes)));
  }
  Fail("there is no ", backend, " kernel for ", dtype, "; ",
       offers.empty() ? "this build has none for the op" : "there are " + Join(offers, ", and "));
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
