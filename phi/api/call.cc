#include "phi/api/call.h"

#include <new>

#include "phi/api/context.h"
#include "phi/api/invocation.h"

namespace phi {
namespace {

// Returns whether any input is sparse.
bool CheckInputs(const Invocation& call) {
  bool any_sparse = false;
  for (size_t position = 0; position < call.op.parameters.size(); ++position) {
    const std::span<const Tensor> given = call.tensors(position);
    for (size_t item = 0; item < given.size(); ++item) {
      if (!given[item].defined()) Fail(call.NameOf(position, item), " is undefined");
      any_sparse |= given[item].is_sparse();
    }
  }
  return any_sparse;
}

Tensor RankZero(const Scalar& number, DataType dtype) {
  const CPUContext& ctx = Context::current().cpu();
  DenseTensor tensor = ctx.Empty({}, dtype);
  VisitDataType(dtype, [&]<typename T>(T) { *tensor.data<T>() = number.to<T>(); });
  return Tensor(std::move(tensor));
}

}  // namespace

void Call(const OpDef& op, const void* const* arguments, const Output* outputs) {
  try {
    const Invocation call{op, arguments, outputs};
    const auto* formula = std::get_if<Formula>(&op.implementation);
    if (formula != nullptr && TryRunSmallFormula(call, *formula)) return;
    const bool any_sparse = CheckInputs(call);
    const OpDef* namesake = op.sparse_namesake;
    if (!any_sparse || namesake == nullptr || !namesake->same_as_dense) {
      if (formula != nullptr) {
        if (any_sparse) call.FailSparseInput();
        return RunFormula(call, *formula);
      }
      if (const auto* kernels = std::get_if<WrittenKernels>(&op.implementation)) {
        return RunKernel(call, *kernels);
      }
      return RunComposite(call, std::get<Composite>(op.implementation));
    }
  } catch (const Error& error) {
    Fail(op.name, ": ", error.what());
  } catch (const std::bad_alloc&) {
    Fail(op.name, ": out of memory");
  }
  Call(*op.sparse_namesake, arguments, outputs);
}

void RunComposite(const Invocation& call, const Composite& composite) {
  std::vector<PendingResult> results(call.op.results.size());
  std::vector<void*> handles;
  for (size_t i = 0; i < results.size(); ++i) {
    handles.push_back(call.op.results[i].is_list ? static_cast<void*>(&results[i].list)
                                                 : &results[i].tensor);
  }
  composite.body({call.arguments, handles.data()});
  DeliverResults(call, results);
}

const Tensor& Given(const std::optional<Tensor>& tensor, const char* name) {
  if (!tensor) Fail(name, " is needed here, and was not given");
  return *tensor;
}

Tensor NumberFor(const Tensor& partner, const Scalar& number) {
  return RankZero(number, PromoteTypes(partner.dtype(), number.kind()));
}

Tensor ComparandFor(const Tensor& partner, const Scalar& number) {
  const DataType dtype = PromoteTypes(partner.dtype(), number.kind());
  const bool wraps =
      KindOf(dtype) == NumberKind::kInteger && VisitDataType(dtype, [&]<typename T>(T) {
        return Convert<int64_t>(number.to<T>()) != number.to<int64_t>();
      });
  return RankZero(number, wraps ? DataType::INT64 : dtype);
}

}  // namespace phi
