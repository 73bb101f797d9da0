// An op that has no GPU kernel for its inputs, run on CPU copies of them.

#include <cstdio>
#include <mutex>
#include <set>

#include "phi/api/invocation.h"
#include "phi/api/machinery.h"

namespace phi {
namespace {

void WarnOnce(const OpDef& op, DataType dtype) {
  struct Warned {
    std::mutex mutex;
    std::set<const OpDef*> ops;
  };
  static auto* const warned = new Warned;  // Never destroyed: global destructors may still run ops.
  const std::lock_guard lock(warned->mutex);
  if (!warned->ops.insert(&op).second) return;
  std::fputs(Concat("phi: warning: ", op.name, " has no gpu kernel for ", dtype,
                    ", and runs on the cpu instead, which is slow\n")
                 .c_str(),
             stderr);
}

}  // namespace

void FallBackToCpu(const Invocation& call, Place place, DataType dtype) {
  if (!call.metadata_only) WarnOnce(call.op, dtype);
  Arguments arguments(call);
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    for (Tensor& input : arguments.tensors(position)) input = input.to(CPUPlace());
    if (call.op.parameters[position].type == ArgumentType::kPlace) {
      arguments[position] = Place(CPUPlace());
    }
  }
  std::vector<PendingResult> results(call.op.results.size());
  const std::vector<Output> outputs = OutputsInto(results, call);
  Execute({call.op, arguments.pointers().data(), outputs.data(), call.metadata_only});
  for (size_t i = 0; i < results.size(); ++i) {
    for (Tensor& result : results[i].tensors(call.op.results[i])) {
      if (result.defined()) result = result.to(place);
    }
  }
  DeliverResults(call, results);
}

}  // namespace phi
